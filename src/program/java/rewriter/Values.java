package rectree.rewriter;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** What the text tells of values: which cannot change, and what a function can go by. */
final class Values {
    private static final String IMMUTABLE =
        "java\\.lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)";

    private Values() { }

    static boolean isImmutable(TypeMirror type) {
        return type.getKind().isPrimitive() || type.toString().matches(IMMUTABLE);
    }

    /** Whether it goes by its arguments alone, which are numbers: see RT_SELF_CONTAINED. */
    static boolean isSelfContained(Program program, CallGraph graph, Function function) {
        return Stream.concat(Stream.of(function), graph.reach(function).stream()).allMatch(
            f -> !f.hasReceiver() && !f.isConstructor()
                && f.element().getParameters().stream()
                    .allMatch(parameter -> parameter.asType().getKind().isPrimitive())
                && f.parts().stream().allMatch(part -> isPredictable(program, graph, part)));
    }

    private static boolean isPredictable(Program program, CallGraph graph, TreePath part) {
        if (part.getLeaf() instanceof TryTree || part.getLeaf() instanceof NewClassTree) {
            return false;
        }
        Element named = program.element(part);
        if (named instanceof VariableElement variable && variable.getKind().isField()) {
            return variable.getConstantValue() != null
                || part.getLeaf() instanceof MemberSelectTree && isStandardOutput(program, part);
        }
        if (!Syntax.isCall(part) || !graph.targets(part).isEmpty()) {
            return true;
        }
        String method = named instanceof ExecutableElement
            ? named.getEnclosingElement() + "." + named.getSimpleName() : "";
        return method.matches(
            "java\\.io\\.PrintStream\\.print.*|java\\.lang\\.Math\\.(?!random).*");
    }

    /** Whether it is System.out, or the FileDescriptor under that. */
    static boolean isStandardOutput(Program program, TreePath path) {
        return Syntax.name(path.getLeaf()).equals("out")
            && program.element(path) instanceof VariableElement field
            && field.getEnclosingElement().toString()
                .matches("java\\.lang\\.System|java\\.io\\.FileDescriptor");
    }
}

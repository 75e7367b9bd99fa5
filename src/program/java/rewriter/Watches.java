package rectree.rewriter;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import rectree.rewriter.Prober.Wrapping;

/**
 * The probes that notice a recursion which the call graph cannot see. It has to pass through code
 * that is called by way of an interface or by the library: a lambda, a method that is referred to
 * as in {@code Main::f}, or an instance method that is public or protected.
 */
final class Watches {
    private final Program program;
    private final CallGraph graph;
    private final List<String> remarks;
    private final Set<Function> referredTo;

    /** What to say of each body, if it does recurse, is added to the {@code remarks}. */
    Watches(Program program, CallGraph graph, List<String> remarks) {
        this.program = program;
        this.graph = graph;
        this.remarks = remarks;
        referredTo = program.units().stream()
            .flatMap(unit -> Syntax.allParts(new TreePath(unit)).stream())
            .filter(part -> part.getLeaf() instanceof MemberReferenceTree)
            .flatMap(part -> graph.targets(part).stream()).collect(Collectors.toSet());
    }

    Wrapping wrap(TreePath body) {
        String remark = remarkOn(body);
        if (remark == null || Syntax.ownParts(body).stream().noneMatch(this::mayCallBack)) {
            return Wrapping.NONE;
        }
        int index = remarks.size();
        remarks.add(remark);
        String watch =
            "{try (var rectree$watch" + index + " = " + Prober.PROBES + ".watch(" + index + ")) ";
        if (body.getLeaf() instanceof BlockTree) {
            return new Wrapping(watch, "}");
        }
        return new Wrapping(watch + (program.givesNothing(body.getParentPath()) ? "{" : "{return "),
                            ";}}");
    }

    /** Joining a string to an object calls its toString. */
    private boolean mayCallBack(TreePath part) {
        return Syntax.isCall(part) || graph.madeIntoStrings(part).stream().map(program::type)
            .anyMatch(type -> type != null && !Values.isImmutable(type));
    }

    /** Null if the tree is not the body of what needs watching. */
    private String remarkOn(TreePath body) {
        TreePath holder = body.getParentPath();
        if (holder == null) {
            return null;
        }
        if (holder.getLeaf() instanceof LambdaExpressionTree lambda
            && lambda.getBody() == body.getLeaf()) {
            return "The lambda at " + placeOf(holder) + " recursed too, but only methods are "
                + "recorded; to see its calls, write it as a method.";
        }
        Function f = graph.declaredBy(holder);
        if (f == null || f.tree().getBody() != body.getLeaf() || !mayBeCalledUnseen(f)) {
            return null;
        }
        return "The method " + f.nameWithClass() + " at " + placeOf(holder) + " recursed too, by "
            + "way of an interface or the library; to see its calls, give --function "
            + f.nameWithClass() + ".";
    }

    private boolean mayBeCalledUnseen(Function f) {
        Set<Modifier> modifiers = f.element().getModifiers();
        return !f.isConstructor() && referredTo.contains(f) || f.hasReceiver()
            && (modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED));
    }

    private String placeOf(TreePath path) {
        return "line " + path.getCompilationUnit().getLineMap().getLineNumber(program.start(path))
            + " of " + program.file(path).path().getFileName();
    }
}

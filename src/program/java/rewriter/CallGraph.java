package rectree.rewriter;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** The user's functions, and who may call whom. A lambda counts as part of its function. */
final class CallGraph {
    /** The library's methods that ask their argument for its toString. */
    private static final Set<String> CALLING_TO_STRING =
        Set.of("print", "println", "printf", "format", "append", "valueOf", "toString");

    private final Program program;
    private final Map<Element, Function> functions = new LinkedHashMap<>();
    private final List<TypeElement> classes = new ArrayList<>();
    private final Map<Tree, List<Function>> targets = new HashMap<>();
    private final Map<Function, Set<Function>> callees = new HashMap<>();
    private final Map<Function, Set<Function>> reaches = new HashMap<>();

    CallGraph(Program program) {
        this.program = program;
        for (CompilationUnitTree unit : program.units()) {
            Syntax.allParts(new TreePath(unit)).forEach(this::note);
        }
    }

    private void note(TreePath path) {
        if (path.getLeaf() instanceof ClassTree) {
            classes.add((TypeElement) program.element(path));
        } else if (path.getLeaf() instanceof MethodTree method && method.getBody() != null
                   && program.isWritten(path)) {
            ExecutableElement element = (ExecutableElement) program.element(path);
            functions.put(element, new Function(path, element, functions.size()));
        }
    }

    List<Function> functions() {
        return List.copyOf(functions.values());
    }

    /** Null if it is not the declaration of one. */
    Function declaredBy(TreePath path) {
        return path.getLeaf() instanceof MethodTree ? functions.get(program.element(path)) : null;
    }

    /** The functions that a call or a method reference may run. Any other tree has none. */
    List<Function> targets(TreePath path) {
        if (!Syntax.isCall(path) && !(path.getLeaf() instanceof MemberReferenceTree)) {
            return List.of();
        }
        return targets.computeIfAbsent(path.getLeaf(), tree -> findTargets(path));
    }

    private List<Function> findTargets(TreePath path) {
        if (!(program.element(path) instanceof ExecutableElement method)) {
            return List.of();
        }
        TreePath receiver = path.getLeaf() instanceof MemberReferenceTree reference
            ? Syntax.child(path, reference.getQualifierExpression()) : Syntax.receiver(path);
        if (receiver != null && Syntax.name(receiver.getLeaf()).equals("super")) {
            return functions.containsKey(method) ? List.of(functions.get(method)) : List.of();
        }
        return withOverriders(method, receiver == null ? method.getEnclosingElement().asType()
                        : program.type(receiver));
    }

    /**
     * The method and those that override it, for an object of that type. One that is only known as
     * a List or an Object is taken to be the library's.
     */
    private List<Function> withOverriders(ExecutableElement method, TypeMirror receiver) {
        boolean isUsers =
            classes.contains(program.types().asElement(program.types().erasure(receiver)));
        return functions.values().stream().filter(f -> f.element().equals(method)
            || isUsers && f.element().getSimpleName().equals(method.getSimpleName())
                && classes.stream().anyMatch(type -> program.isKindOf(type.asType(), receiver)
                    && program.isKindOf(type.asType(), f.owner().asType())
                    && program.elements().overrides(f.element(), method, type))).toList();
    }

    /** With those that the library calls for it: a toString, and an anonymous class's methods. */
    List<Function> mayRun(TreePath path) {
        List<Function> all = new ArrayList<>(targets(path));
        if (path.getLeaf() instanceof NewClassTree creation && creation.getClassBody() != null) {
            Syntax.children(Syntax.child(path, creation.getClassBody())).stream()
                .map(this::declaredBy).filter(f -> f != null).forEach(all::add);
        }
        for (TreePath part : madeIntoStrings(path)) {
            TypeMirror type = program.type(part);
            if (type != null && type.getKind() == TypeKind.DECLARED) {
                all.addAll(withOverriders(toStringOfObject(), type));
            }
        }
        return all;
    }

    List<TreePath> madeIntoStrings(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof MethodInvocationTree call && targets(path).isEmpty()
            && CALLING_TO_STRING.contains(Syntax.name(call.getMethodSelect()))) {
            return Syntax.arguments(path);
        }
        boolean joins = tree instanceof BinaryTree && tree.getKind() == Tree.Kind.PLUS
            || tree instanceof CompoundAssignmentTree;
        return joins ? Syntax.children(path) : List.of();
    }

    private ExecutableElement toStringOfObject() {
        return ElementFilter.methodsIn(
                program.elements().getTypeElement("java.lang.Object").getEnclosedElements())
            .stream().filter(method -> method.getSimpleName().contentEquals("toString"))
            .findFirst().orElseThrow();
    }

    private Set<Function> callees(Function caller) {
        return callees.computeIfAbsent(caller, f -> new LinkedHashSet<>(
            f.parts().stream().flatMap(part -> mayRun(part).stream()).toList()));
    }

    /** All that a call of this function may lead to. */
    Set<Function> reach(Function from) {
        return reaches.computeIfAbsent(from, f -> {
            Set<Function> reached = new LinkedHashSet<>(callees(f));
            List<Function> waiting = new ArrayList<>(reached);
            while (!waiting.isEmpty()) {
                callees(waiting.remove(waiting.size() - 1)).stream().filter(reached::add)
                    .forEach(waiting::add);
            }
            return reached;
        });
    }

    boolean recurses(Function f) {
        return reach(f).contains(f);
    }

    /** Whether the tree is a call that is sure to make a frame, if it runs one of the functions. */
    boolean makesFrame(TreePath path) {
        return Syntax.isCall(path) && !Syntax.isChaining(path.getLeaf())
            && !targets(path).isEmpty() && targets(path).stream().allMatch(Function::isRecorded);
    }
}

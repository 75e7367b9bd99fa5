package rectree.rewriter;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;

/** Chooses the functions to record: those that are named, or those that recurse, or else all. */
record Selection(Request request, Program program, CallGraph graph) {
    void choose(Function entry) throws Refusal {
        for (String name : request.functions()) {
            chooseNamed(name);
        }
        if (!request.functions().isEmpty()) {
            return;
        }
        List<Function> candidates = graph.functions().stream()
            .filter(f -> !entry.isCall() || graph.reach(entry).contains(f)).toList();
        candidates.stream().filter(graph::recurses).forEach(this::chooseRecursive);
        if (candidates.stream().noneMatch(Function::isRecorded)) {
            refuseRecursiveLambda(null);
            candidates.stream().filter(f -> !f.isConstructor()).forEach(Function::setRecorded);
        }
        if (candidates.stream().noneMatch(Function::isRecorded)) {
            throw new Refusal("the --call calls no method that " + request.file()
                              + " defines; name one");
        }
    }

    /** Where Sum.value() recurses through Term.value(), Number.value() is its base case. */
    private void chooseRecursive(Function f) {
        f.setRecorded();
        for (TreePath part : f.parts()) {
            List<Function> versions = graph.mayRun(part);
            List<String> leadingBack = versions.stream()
                .filter(other -> graph.reach(other).contains(f)).map(Function::name).toList();
            versions.stream().filter(other -> leadingBack.contains(other.name()))
                .forEach(Function::setRecorded);
        }
    }

    private void chooseNamed(String name) throws Refusal {
        List<Function> own = graph.functions().stream().filter(f -> !f.isCall()).toList();
        List<Function> named = own.stream()
            .filter(f -> name.equals(f.name()) || name.equals(f.nameWithClass())).toList();
        if (named.isEmpty()) {
            refuseRecursiveLambda(name);
            throw new Refusal(request.file() + " defines no method \"" + name
                              + "\"; give --function one of: " + own.stream().map(Function::name)
                                  .distinct().collect(Collectors.joining(", ")));
        }
        named.forEach(Function::setRecorded);
    }

    /** One of that name, or with null any. */
    private void refuseRecursiveLambda(String name) throws Refusal {
        for (CompilationUnitTree unit : program.units()) {
            for (TreePath path : Syntax.allParts(new TreePath(unit))) {
                Element variable = variableOfLambda(path);
                if (variable != null && (name == null || variable.toString().equals(name))
                    && Syntax.allParts(path).stream().anyMatch(p -> isCallOn(p, variable))) {
                    throw new Refusal("the lambda " + variable + " of " + program.file(path).path()
                                      + " calls itself, and rectree records only methods; write it"
                                      + " as a method");
                }
            }
        }
    }

    /** What the tree is assigned to, if it is a lambda; or null. */
    private Element variableOfLambda(TreePath path) {
        if (!(path.getLeaf() instanceof LambdaExpressionTree)) {
            return null;
        }
        TreePath holder = path.getParentPath();
        if (holder.getLeaf() instanceof AssignmentTree) {
            return variableIn(Syntax.assigned(holder));
        }
        return holder.getLeaf() instanceof VariableTree ? program.element(holder) : null;
    }

    private boolean isCallOn(TreePath path, Element variable) {
        return Syntax.isCall(path) && Syntax.receiver(path) != null
            && variable.equals(variableIn(Syntax.receiver(path)));
    }

    /** An array of one is the usual way to let a local lambda see itself: {@code f[0]}. */
    private Element variableIn(TreePath path) {
        Element named = program.element(path);
        List<TreePath> parts = Syntax.children(path);
        return named != null || parts.isEmpty() ? named : program.element(parts.get(0));
    }
}

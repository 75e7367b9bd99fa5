package rectree.rewriter;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import rectree.rewriter.Prober.Wrapping;
import rectree.rewriter.Rewriter.Scope;
import rectree.runtime.Definitions;

/**
 * The probes that announce calls. None touches a call's arguments or its type, so the compiler
 * chooses the same overload and infers the same types as it did without them.
 */
record CallProbes(Program program, CallGraph graph, Definitions defined) {
    /** The scope is null where the tree runs in no frame of its own. */
    Wrapping wrap(TreePath path, Scope scope) {
        Tree holder = path.getParentPath() == null ? null : path.getParentPath().getLeaf();
        if (path.getLeaf() instanceof ExpressionStatementTree statement) {
            TreePath call = Syntax.child(path, statement.getExpression());
            if (!isAnnounced(call)) {
                return Wrapping.NONE;
            }
            boolean isInHead =
                holder instanceof ForLoopTree loop && loop.getStatement() != statement;
            return isInHead ? new Wrapping(announce(call, scope) + ", ", "")
                : new Wrapping("{" + announce(call, scope) + ";", "}");
        }
        if (holder instanceof ExpressionStatementTree || !isAnnounced(path)) {
            return Wrapping.NONE;
        }
        if (holder instanceof LambdaExpressionTree && program.givesNothing(path.getParentPath())) {
            return new Wrapping("{" + announce(path, scope) + ";", ";}");
        }
        return new Wrapping("(switch (" + announce(path, scope) + ") { default -> ", "; })");
    }

    /** A method reference among the arguments might be called first, and be taken for this call. */
    private boolean isAnnounced(TreePath call) {
        return Syntax.isCall(call) && !Syntax.isChaining(call.getLeaf()) && !isEnumConstant(call)
            && graph.targets(call).stream().anyMatch(Function::isRecorded)
            && Syntax.allParts(call).stream().noneMatch(
                part -> part.getLeaf() instanceof MemberReferenceTree
                    && graph.targets(part).stream().anyMatch(graph.targets(call)::contains));
    }

    private boolean isEnumConstant(TreePath call) {
        return call.getLeaf() instanceof NewClassTree
            && program.element(call).getEnclosingElement().getKind() == ElementKind.ENUM;
    }

    private String announce(TreePath call, Scope scope) {
        List<Integer> turn = scope == null ? List.of() : scope.locals().turn(call);
        List<String> turnNames = turn.stream().map(at -> scope.locals().names().get(at)).toList();
        Map<Integer, Integer> sites = new HashMap<>();
        List<Function> callees = graph.targets(call);
        for (Function callee : callees.stream().filter(Function::isRecorded).toList()) {
            sites.put(callee.index(), defined.sites().size());
            defined.sites().add(new Definitions.Site(
                callee.index(), scope == null ? 0 : scope.exits().operand(call),
                scope != null && scope.exits().isTail(call), turnNames, sourcesOf(call, callee)));
        }
        defined.calls().add(new Definitions.Call(
            lineOf(call), scope == null ? null : scope.definition(), turn, sites));
        return Prober.PROBES + ".calling(" + (defined.calls().size() - 1) + ")";
    }

    /** That of the method's name, as in a stack trace. */
    private int lineOf(TreePath call) {
        return call.getLeaf() instanceof MethodInvocationTree invocation
            ? program.lastLine(Syntax.child(call, invocation.getMethodSelect()))
            : program.firstLine(call);
    }

    private List<String> sourcesOf(TreePath call, Function callee) {
        List<String> sources = new ArrayList<>();
        if (Syntax.isInCall(call)) {
            return sources; // a judge's arguments are not as the user wrote them
        }
        if (defined.functions().get(callee.index()).parameters().contains("this")) {
            TreePath receiver = Syntax.receiver(call);
            sources.add(receiver == null ? "this" : program.text(receiver));
        }
        List<TreePath> arguments = Syntax.arguments(call);
        int arity = callee.element().getParameters().size();
        boolean isGathered = callee.element().isVarArgs() && (arguments.size() != arity
            || program.type(arguments.get(arity - 1)).getKind() != TypeKind.ARRAY);
        arguments.stream().limit(isGathered ? arity - 1 : arity).map(program::text)
            .forEach(sources::add);
        return sources;
    }
}

package rectree.rewriter;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import rectree.rewriter.Prober.Wrapping;
import rectree.rewriter.Rewriter.Scope;

/** The probes that tell a frame of its line, its locals and its exit. */
record FrameProbes(Program program, Scope scope) {
    private static final String RESULT = "rectree$result";

    /** Outermost first. */
    List<Wrapping> wrap(TreePath path) {
        if (path.getLeaf() instanceof StatementTree) {
            return List.of(wrapStatement(path), wrapLastIf(path), wrapDeclaration(path),
                           wrapReturn(path));
        }
        return List.of(wrapArm(path), wrapTest(path), wrapAssignment(path));
    }

    private static String probe(String method, Object... arguments) {
        return Prober.FRAME + "." + method + "("
            + List.of(arguments).stream().map(String::valueOf).collect(Collectors.joining(", "))
            + ")";
    }

    /** One that stands alone, as the body of an {@code if} or a loop may, needs braces. */
    private Wrapping wrapStatement(TreePath path) {
        Tree holder = path.getParentPath().getLeaf();
        if (holder instanceof BlockTree
            || holder instanceof CaseTree arm && arm.getBody() == null) {
            boolean isQuiet = path.getLeaf() instanceof ClassTree || sharesStatement(path, -1);
            return isQuiet ? Wrapping.NONE : new Wrapping(beginning(path), "");
        }
        if (holder instanceof IfTree || holder instanceof CaseTree
            || Locals.bodyOf(holder) == path.getLeaf()) {
            return new Wrapping("{" + onEntering(path) + beginning(path), "}");
        }
        return Wrapping.NONE;
    }

    private String beginning(TreePath path) {
        Tree tree = path.getLeaf();
        while (tree instanceof LabeledStatementTree labeled) {
            tree = labeled.getStatement();
        }
        return tree instanceof BlockTree ? "" : probe("at", program.firstLine(path)) + ";";
    }

    /** What a branch tells of the exit, and what a loop's head has set. */
    private String onEntering(TreePath body) {
        TreePath holder = body.getParentPath();
        if (holder.getLeaf() instanceof IfTree choice && scope.exits().isReasonToEnd(holder)) {
            return endsBy(holder, body.getLeaf() == choice.getThenStatement());
        }
        if (holder.getLeaf() instanceof EnhancedForLoopTree loop) {
            return stored(Syntax.child(holder, loop.getVariable()));
        }
        if (holder.getLeaf() instanceof ForLoopTree loop) {
            return loop.getInitializer().stream().filter(FrameProbes::isInitialized)
                .map(variable -> stored(Syntax.child(holder, variable)))
                .collect(Collectors.joining());
        }
        return "";
    }

    /** Without an else, there is no branch in which to say that the test did not hold. */
    private Wrapping wrapLastIf(TreePath path) {
        boolean lacksElse = path.getLeaf() instanceof IfTree choice
            && choice.getElseStatement() == null && scope.exits().isReasonToEnd(path);
        return lacksElse ? new Wrapping(endsBy(path, false), "") : Wrapping.NONE;
    }

    private String endsBy(TreePath choice, boolean held) {
        TreePath test = Syntax.child(choice, ((IfTree) choice.getLeaf()).getCondition());
        return probe("takes", scope.exits().addEnd(test, held)) + ";";
    }

    private static boolean isInitialized(Tree tree) {
        return tree instanceof VariableTree variable && variable.getInitializer() != null;
    }

    private String stored(TreePath declaration) {
        Element variable = program.element(declaration);
        return scope.locals().has(variable)
            ? probe("set", scope.locals().place(variable), variable) + ";" : "";
    }

    /** In {@code int a = 1, b = 2;} each variable is a tree, and both start at the type. */
    private boolean sharesStatement(TreePath path, int direction) {
        if (!(path.getLeaf() instanceof VariableTree)) {
            return false;
        }
        List<TreePath> all = Syntax.children(path.getParentPath());
        int other =
            all.stream().map(TreePath::getLeaf).toList().indexOf(path.getLeaf()) + direction;
        return other >= 0 && other < all.size()
            && program.start(all.get(other)) == program.start(path);
    }

    private Wrapping wrapDeclaration(TreePath path) {
        Tree holder = path.getParentPath().getLeaf();
        if (!(path.getLeaf() instanceof VariableTree) || sharesStatement(path, 1)
            || !(holder instanceof BlockTree || holder instanceof CaseTree)) {
            return Wrapping.NONE;
        }
        return new Wrapping("", Syntax.children(path.getParentPath()).stream()
            .filter(other -> program.start(other) == program.start(path)
                    && isInitialized(other.getLeaf()))
            .map(this::stored).collect(Collectors.joining()));
    }

    private Wrapping wrapAssignment(TreePath path) {
        Element variable = scope.locals().changedBy(path);
        if (!scope.locals().has(variable)) {
            return Wrapping.NONE;
        }
        return new Wrapping(Prober.PROBES + ".first(",
                            ", " + probe("set", scope.locals().place(variable), variable) + ")");
    }

    private Wrapping wrapReturn(TreePath path) {
        if (!(path.getLeaf() instanceof ReturnTree statement)) {
            return Wrapping.NONE;
        }
        boolean hasValue = statement.getExpression() != null;
        int exit = scope.exits()
            .addReturn(hasValue ? Syntax.child(path, statement.getExpression()) : path);
        return new Wrapping("{" + probe("takes", exit) + ";",
                            hasValue ? probe("gives", RESULT) + "; return " + RESULT + ";}" : "}");
    }

    /** A variable of the function's type takes a value just as a return does. */
    void replaceKeyword(TreePath path) {
        if (path.getLeaf() instanceof ReturnTree statement && statement.getExpression() != null) {
            int start = program.start(path);
            program.file(path).replace(
                start, start + "return".length(),
                Program.oneLine(scope.function().tree().getReturnType().toString()) + " " + RESULT
                + " = ");
        }
    }

    /** Each arm of a returned switch is an exit of its own. */
    private Wrapping wrapArm(TreePath path) {
        if (!(path.getParentPath().getLeaf() instanceof CaseTree) || !Exits.isReturned(path)) {
            return Wrapping.NONE;
        }
        return new Wrapping("switch (" + probe("takes", scope.exits().addReturn(path))
                            + " ? 0 : 0) { default -> ", "; }");
    }

    /**
     * So is each arm of a returned {@code a ? b : c}. The test keeps what it declares or assigns
     * when it is true, as {@code x instanceof Leaf leaf} does; or if it is a denial, when false.
     */
    private Wrapping wrapTest(TreePath path) {
        TreePath holder = path.getParentPath();
        if (!(holder.getLeaf() instanceof ConditionalExpressionTree choice)
            || choice.getCondition() != path.getLeaf() || !Exits.isReturned(holder)) {
            return Wrapping.NONE;
        }
        Exits exits = scope.exits();
        String first =
            probe("takes", exits.addReturn(Syntax.child(holder, choice.getTrueExpression())));
        String second =
            probe("takes", exits.addReturn(Syntax.child(holder, choice.getFalseExpression())));
        Tree.Kind kind = Syntax.withoutBrackets(path).getLeaf().getKind();
        return kind == Tree.Kind.LOGICAL_COMPLEMENT || kind == Tree.Kind.CONDITIONAL_OR
            ? new Wrapping("!" + first + " || (", ") || !" + second)
            : new Wrapping(second + " && (", ") && " + first);
    }
}

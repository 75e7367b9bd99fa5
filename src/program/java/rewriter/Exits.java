package rectree.rewriter;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeMirror;
import rectree.runtime.Definitions.Exit;

/** The ways out of a recorded function, each with the test that leads to it; and its tail calls. */
final class Exits {
    private final Program program;
    private final CallGraph graph;
    private final Function function;
    private final Formula formula;
    private final List<Exit> all;
    private final Map<Tree, Integer> operands = new HashMap<>();

    /** They are added to those of {@code all} the functions. */
    Exits(Program program, CallGraph graph, Function function, Locals locals, List<Exit> all) {
        this.program = program;
        this.graph = graph;
        this.function = function;
        this.all = all;
        formula = new Formula(program, graph, function, locals);
    }

    /** Adds the exit at the end of the body, with the test of an {@code if} or with none. */
    int addEnd(TreePath test, boolean held) {
        return add(program.lastLine(function.path()), test, held, "");
    }

    /** Adds the exit of a return without a value, of the returned value, or of an arm of that. */
    int addReturn(TreePath path) {
        int line = program.firstLine(path.getParentPath().getLeaf() instanceof ReturnTree
                                     ? path.getParentPath() : path);
        String text = path.getLeaf() instanceof ReturnTree || hasArms(path) ? ""
            : formula.of(path, operands);
        for (TreePath part : Syntax.enclosing(path)) {
            TreePath holder = part.getParentPath();
            if (holder.getLeaf() instanceof IfTree choice) {
                return add(line, Syntax.child(holder, choice.getCondition()),
                           part.getLeaf() == choice.getThenStatement(), text);
            }
            if (holder.getLeaf() instanceof ConditionalExpressionTree choice) {
                return add(line, Syntax.child(holder, choice.getCondition()),
                           part.getLeaf() == choice.getTrueExpression(), text);
            }
        }
        return add(line, null, false, text);
    }

    private int add(int line, TreePath test, boolean held, String text) {
        all.add(new Exit(function.index(), line,
                         test == null ? "" : program.text(Syntax.withoutBrackets(test)), held,
                         text));
        return all.size() - 1;
    }

    private static boolean hasArms(TreePath path) {
        Tree value = Syntax.withoutBrackets(path).getLeaf();
        return value instanceof ConditionalExpressionTree || value instanceof SwitchExpressionTree;
    }

    /** Which operand of its return's formula the call is, or 0. */
    int operand(TreePath call) {
        return operands.getOrDefault(call.getLeaf(), 0);
    }

    /** Whether the expression is what a return gives, or one of the arms of that. */
    static boolean isReturned(TreePath path) {
        TreePath holder = path.getParentPath();
        if (holder.getLeaf() instanceof CaseTree arm) {
            return arm.getBody() == path.getLeaf() && path.getLeaf() instanceof ExpressionTree
                && isReturned(holder.getParentPath());
        }
        boolean isArm = holder.getLeaf() instanceof ConditionalExpressionTree choice
            && choice.getCondition() != path.getLeaf();
        return isArm || holder.getLeaf() instanceof ParenthesizedTree ? isReturned(holder)
            : holder.getLeaf() instanceof ReturnTree;
    }

    /** The body ends either way, so its last {@code if} is a reason only if a call hangs on it. */
    boolean isReasonToEnd(TreePath choice) {
        return isLast(choice) && Syntax.children(choice).stream().skip(1)
            .flatMap(branch -> Syntax.allParts(branch).stream())
            .anyMatch(part -> graph.targets(part).stream().anyMatch(Function::isRecorded));
    }

    /** Whether the function has nothing to do after this statement. */
    private static boolean isLast(TreePath statement) {
        TreePath holder = statement.getParentPath();
        if (holder.getLeaf() instanceof BlockTree block) {
            int next = block.getStatements().indexOf(statement.getLeaf()) + 1;
            if (next < block.getStatements().size()) {
                return block.getStatements().get(next) instanceof ReturnTree bare
                    && bare.getExpression() == null;
            }
        }
        return holder.getLeaf() instanceof MethodTree
            || (holder.getLeaf() instanceof BlockTree || holder.getLeaf() instanceof IfTree
                || holder.getLeaf() instanceof LabeledStatementTree) && isLast(holder);
    }

    boolean isTail(TreePath call) {
        TypeMirror given = program.type(call);
        TypeMirror wanted = function.element().getReturnType();
        boolean isConverted = (given.getKind().isPrimitive() || wanted.getKind().isPrimitive())
            && given.getKind() != wanted.getKind();
        if (isConverted || Syntax.enclosing(call).stream().map(TreePath::getLeaf)
                .anyMatch(tree -> tree instanceof TryTree || tree instanceof SynchronizedTree)) {
            return false;
        }
        TreePath holder = call.getParentPath();
        if (holder.getLeaf() instanceof ExpressionStatementTree) {
            return given.getKind() == wanted.getKind() && isLast(holder);
        }
        boolean endsTest = holder.getLeaf() instanceof BinaryTree both
            && (both.getKind() == Tree.Kind.CONDITIONAL_AND
                || both.getKind() == Tree.Kind.CONDITIONAL_OR)
            && both.getRightOperand() == call.getLeaf();
        return isReturned(endsTest ? holder : call);
    }
}

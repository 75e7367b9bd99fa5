package rectree.rewriter;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** Makes the formula of a return: {@code return n * f(n - 1);} gives "{n} * {1}". See rt_exit. */
record Formula(Program program, CallGraph graph, Function function, Locals locals) {
    private static final int MOST_OPERANDS = 9;

    /** It also gives each call that is an operand its number. */
    String of(TreePath returned, Map<Tree, Integer> operands) {
        TreePath value = withoutAssignment(returned);
        if (Syntax.allParts(value).stream().anyMatch(Formula::isUnfit)) {
            return "";
        }
        List<TreePath> parts =
            Syntax.parts(value, part -> Syntax.runsApart(part) || graph.makesFrame(part));
        boolean hasOperands = parts.stream().filter(graph::makesFrame).count() <= MOST_OPERANDS;
        StringBuilder formula = new StringBuilder();
        int copied = program.start(value);
        int count = 0;
        for (TreePath part : parts) {
            boolean isOperand = hasOperands && graph.makesFrame(part);
            if (isOperand) {
                count++;
                operands.put(part.getLeaf(), count);
            }
            if (isOperand || isHole(part, returned)) {
                formula.append(plain(value, copied, program.start(part)))
                    .append('{').append(isOperand ? count : part.getLeaf()).append('}');
                copied = program.end(part);
            }
        }
        return Program.oneLine(formula + plain(value, copied, program.end(value)));
    }

    /** Of {@code memo[n] = a + b}, only {@code a + b} is kept. */
    private static TreePath withoutAssignment(TreePath path) {
        TreePath value = Syntax.withoutBrackets(path);
        return value.getLeaf() instanceof AssignmentTree assignment
            ? withoutAssignment(Syntax.child(value, assignment.getExpression())) : value;
    }

    /** An = would be taken for one of the working's, and a switch may hold whole statements. */
    private static boolean isUnfit(TreePath path) {
        Tree tree = path.getLeaf();
        return tree instanceof AssignmentTree || tree instanceof CompoundAssignmentTree
            || tree instanceof SwitchExpressionTree;
    }

    private String plain(TreePath in, int start, int end) {
        return program.file(in).text().substring(start, end).replace("{", "{{");
    }

    /** Whether it names a number or a string which the log has, with the value that was used. */
    private boolean isHole(TreePath part, TreePath returned) {
        if (!(part.getLeaf() instanceof IdentifierTree) || !program.isWritten(part)) {
            return false;
        }
        Element variable = program.element(part);
        return (locals.has(variable) || function.element().getParameters().contains(variable))
            && Values.isImmutable(variable.asType()) && variable.asType().getKind() != TypeKind.CHAR
            && !locals.changedIn(returned).contains(variable)
            && Syntax.enclosing(returned).stream().noneMatch(
                holder -> holder.getLeaf() instanceof TryTree t && t.getFinallyBlock() != null);
    }
}

package rectree.rewriter;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/**
 * A function's locals, with each parameter to which it assigns; and the turns of its loops. Locals
 * of one name share a place, since no two of them are in scope at once.
 */
final class Locals {
    private final Program program;
    private final Set<Element> known = new HashSet<>();
    private final List<String> names = new ArrayList<>();

    Locals(Program program, Function function) {
        this.program = program;
        for (TreePath part : Syntax.ownParts(function.body())) {
            Element changed = changedBy(part);
            if (changed != null && function.element().getParameters().contains(changed)) {
                add(changed);
            } else if (part.getLeaf() instanceof VariableTree && isDeclaredPlainly(part)) {
                add(program.element(part));
            }
        }
    }

    /** Not by a catch, as a resource or in a pattern. */
    private static boolean isDeclaredPlainly(TreePath variable) {
        Tree holder = variable.getParentPath().getLeaf();
        return holder instanceof BlockTree || holder instanceof CaseTree
            || holder instanceof ForLoopTree || holder instanceof EnhancedForLoopTree;
    }

    private void add(Element variable) {
        String name = variable.getSimpleName().toString();
        if (!name.isEmpty() && known.add(variable) && !names.contains(name)) { // _ has no name
            names.add(name);
        }
    }

    List<String> names() {
        return names;
    }

    boolean has(Element variable) {
        return known.contains(variable);
    }

    int place(Element variable) {
        return names.indexOf(variable.getSimpleName().toString());
    }

    /** The variable that the tree assigns to, or null. */
    Element changedBy(TreePath path) {
        TreePath target = Syntax.assigned(path);
        return target == null ? null : program.element(target);
    }

    List<Element> changedIn(TreePath path) {
        return Syntax.ownParts(path).stream().map(this::changedBy).filter(this::has).toList();
    }

    /** The places of the variables that the loops round a call step, outermost first. */
    List<Integer> turn(TreePath call) {
        List<Element> stepped = new ArrayList<>();
        for (TreePath part : Syntax.enclosing(call)) {
            if (part.getLeaf() == bodyOf(part.getParentPath().getLeaf())) {
                stepped.addAll(0, steppedBy(part.getParentPath()));
            }
        }
        return stepped.stream().filter(this::has).map(this::place).distinct().toList();
    }

    /** Null if it is no loop. */
    static Tree bodyOf(Tree tree) {
        if (tree instanceof ForLoopTree loop) {
            return loop.getStatement();
        }
        if (tree instanceof EnhancedForLoopTree loop) {
            return loop.getStatement();
        }
        if (tree instanceof WhileLoopTree loop) {
            return loop.getStatement();
        }
        return tree instanceof DoWhileLoopTree loop ? loop.getStatement() : null;
    }

    /** What a for changes in its third part; else the variables of the test that it changes. */
    private List<Element> steppedBy(TreePath path) {
        Tree test;
        if (path.getLeaf() instanceof EnhancedForLoopTree loop) {
            return List.of(program.element(Syntax.child(path, loop.getVariable())));
        } else if (path.getLeaf() instanceof ForLoopTree loop) {
            if (!loop.getUpdate().isEmpty() || loop.getCondition() == null) {
                return loop.getUpdate().stream()
                    .flatMap(step -> changedIn(Syntax.child(path, step)).stream()).toList();
            }
            test = loop.getCondition();
        } else {
            test = path.getLeaf() instanceof WhileLoopTree loop ? loop.getCondition()
                : ((DoWhileLoopTree) path.getLeaf()).getCondition();
        }
        List<Element> changed = changedIn(path);
        return Syntax.ownParts(Syntax.child(path, test)).stream().map(program::element)
            .filter(variable -> variable != null && changed.contains(variable)).toList();
    }
}

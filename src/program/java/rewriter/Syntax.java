package rectree.rewriter;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import rectree.runtime.Run;

/** Ways about a syntax tree. */
final class Syntax {
    private static final Set<Tree.Kind> STEPS =
        Set.of(Tree.Kind.PREFIX_INCREMENT, Tree.Kind.PREFIX_DECREMENT, Tree.Kind.POSTFIX_INCREMENT,
               Tree.Kind.POSTFIX_DECREMENT);

    private Syntax() { }

    static List<TreePath> children(TreePath path) {
        List<TreePath> children = new ArrayList<>();
        path.getLeaf().accept(new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree child, Void unused) {
                if (child != null) {
                    children.add(new TreePath(path, child));
                }
                return null;
            }
        }, null);
        return children;
    }

    /** The tree and its parts, in the order of the text, without the insides of some. */
    static List<TreePath> parts(TreePath path, Predicate<TreePath> isClosed) {
        List<TreePath> parts = new ArrayList<>();
        addParts(path, isClosed, parts);
        return parts;
    }

    private static void addParts(TreePath path, Predicate<TreePath> isClosed, List<TreePath> all) {
        all.add(path);
        if (!isClosed.test(path)) {
            children(path).forEach(child -> addParts(child, isClosed, all));
        }
    }

    static List<TreePath> allParts(TreePath path) {
        return parts(path, part -> false);
    }

    /** Those that run in the same frame as the tree itself. */
    static List<TreePath> ownParts(TreePath path) {
        return parts(path, Syntax::runsApart);
    }

    static boolean runsApart(TreePath path) {
        return path.getLeaf() instanceof ClassTree
            || path.getLeaf() instanceof LambdaExpressionTree;
    }

    static TreePath child(TreePath parent, Tree child) {
        return new TreePath(parent, child);
    }

    static TreePath withoutBrackets(TreePath path) {
        return path.getLeaf() instanceof ParenthesizedTree bracketed
            ? withoutBrackets(child(path, bracketed.getExpression())) : path;
    }

    /** The trees round this one, innermost first, as far as its method. */
    static List<TreePath> enclosing(TreePath path) {
        List<TreePath> holders = new ArrayList<>();
        for (TreePath at = path; at != null && !(at.getLeaf() instanceof MethodTree);
             at = at.getParentPath()) {
            holders.add(at);
        }
        return holders;
    }

    /** What an assignment or a step such as {@code i++} changes; null for any other tree. */
    static TreePath assigned(TreePath path) {
        Tree tree = path.getLeaf();
        Tree target = null;
        if (tree instanceof AssignmentTree assignment) {
            target = assignment.getVariable();
        } else if (tree instanceof CompoundAssignmentTree assignment) {
            target = assignment.getVariable();
        } else if (STEPS.contains(tree.getKind())) {
            target = ((UnaryTree) tree).getExpression();
        }
        return target == null ? null : withoutBrackets(child(path, target));
    }

    static boolean isCall(TreePath path) {
        return path.getLeaf() instanceof MethodInvocationTree
            || path.getLeaf() instanceof NewClassTree;
    }

    static List<TreePath> arguments(TreePath call) {
        List<? extends Tree> arguments = call.getLeaf() instanceof NewClassTree creation
            ? creation.getArguments() : ((MethodInvocationTree) call.getLeaf()).getArguments();
        return arguments.stream().map(argument -> child(call, argument)).toList();
    }

    /** What stands before the dot of a call or a field, or null. */
    static TreePath receiver(TreePath path) {
        if (path.getLeaf() instanceof MethodInvocationTree call) {
            return receiver(child(path, call.getMethodSelect()));
        }
        return path.getLeaf() instanceof MemberSelectTree select
            ? child(path, select.getExpression()) : null;
    }

    /** The name that a tree is, or ends with; or "". */
    static String name(Tree tree) {
        if (tree instanceof MemberSelectTree select) {
            return select.getIdentifier().toString();
        }
        return tree instanceof IdentifierTree identifier ? identifier.getName().toString() : "";
    }

    static boolean isSelf(Tree tree) {
        return name(tree).equals("this") || name(tree).equals("super");
    }

    /** Whether a call or a field is of this object, or of one that encloses it. */
    static boolean isOnSelf(TreePath path) {
        return receiver(path) == null || isSelf(receiver(path).getLeaf());
    }

    /** Whether it is {@code this(…)} or {@code super(…)}. */
    static boolean isChaining(Tree tree) {
        return tree instanceof MethodInvocationTree call && isSelf(call.getMethodSelect());
    }

    static boolean isInCall(TreePath path) {
        for (Tree holder : path) {
            if (holder instanceof MethodTree m && m.getName().contentEquals(Run.CALL_METHOD)) {
                return true;
            }
        }
        return false;
    }
}

package rectree.rewriter;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import rectree.runtime.Outer;

/**
 * The outer variables of a recorded function: the static fields, the fields of its own object and
 * the variables of enclosing methods that it uses, and the fields that its unrecorded helpers use.
 */
final class Outers {
    private final Program program;
    private final CallGraph graph;
    private final Function function;
    private final List<String> given;
    private final Set<String> taken;
    private final Map<VariableElement, Outer> found = new LinkedHashMap<>();
    private final Set<Function> visited = new HashSet<>();

    /**
     * The expressions that the function's first probe has {@code given} are its parameters, and are
     * added to here. The names of those and of its {@code locals} cannot be used again.
     */
    Outers(Program program, CallGraph graph, Function function, List<String> given,
           List<String> locals) {
        this.program = program;
        this.graph = graph;
        this.function = function;
        this.given = given;
        taken = new HashSet<>(given);
        taken.addAll(locals);
        findIn(function, function.hasReceiver() ? function.owner() : null);
    }

    List<Outer> list() {
        return new ArrayList<>(found.values());
    }

    Set<VariableElement> variables() {
        return found.keySet();
    }

    /** The user's own object is ours, of the class {@code self}; or with null is not known. */
    private void findIn(Function user, TypeElement self) {
        for (TreePath part : user.parts()) {
            Tree tree = part.getLeaf();
            if ((tree instanceof IdentifierTree || tree instanceof MemberSelectTree)
                && program.element(part) instanceof VariableElement variable
                && !found.containsKey(variable) && !Syntax.isSelf(tree)) {
                note(user, self, part, variable);
            }
            for (Function helper : graph.targets(part)) {
                if (!helper.isRecorded() && visited.add(helper)) {
                    boolean isOnSelf = Syntax.isCall(part) && Syntax.isOnSelf(part)
                        && helper.hasReceiver();
                    findIn(helper, isOnSelf ? holderOf(user, self, part, helper.element()) : null);
                }
            }
        }
    }

    private void note(Function user, TypeElement self, TreePath use, VariableElement variable) {
        Element owner = variable.getEnclosingElement();
        if (!variable.getKind().isField()) {
            if (user == function && isCaptured(variable)) {
                add(variable, Outer.captured(variable.toString(), give(variable.toString())));
            }
        } else if (variable.getKind() == ElementKind.FIELD && program.declaration(owner) != null) {
            if (variable.getModifiers().contains(Modifier.STATIC)) {
                noteStatic(user, variable);
            } else if (Syntax.isOnSelf(use)) {
                noteField(variable, holderOf(user, self, use, variable));
            }
        }
    }

    private boolean isCaptured(VariableElement variable) {
        TreePath declaration = program.declaration(variable);
        return function.hasReceiver() && declaration != null && program.isWritten(declaration)
            && (program.start(declaration) < program.start(function.path())
                || program.start(declaration) > program.end(function.path()))
            && !taken.contains(variable.toString());
    }

    private void noteStatic(Function user, VariableElement field) {
        Element owner = field.getEnclosingElement();
        String prefix = owner.getSimpleName().toString();
        if (field.getConstantValue() == null) {
            add(field, Outer.staticField(nameFor(field, prefix), program.binaryName(owner),
                                         field.toString()));
        } else if (user == function) {
            add(field, Outer.constant(nameFor(field, prefix), field.getConstantValue()));
        }
    }

    private void noteField(VariableElement field, TypeElement holder) {
        boolean isOwn = function.owner().equals(holder);
        if (isOwn || holder != null && !holder.getSimpleName().isEmpty()) {
            int place = give(isOwn ? "this" : holder.getSimpleName() + ".this");
            add(field, Outer.instanceField(nameFor(field, "this"), place,
                                           program.binaryName(field.getEnclosingElement()),
                                           field.toString()));
        }
    }

    /** The class round the function whose object has the member, where it is used so; or null. */
    private TypeElement holderOf(Function user, TypeElement self, TreePath use, Element member) {
        if (self == null) {
            return null;
        }
        TreePath receiver = Syntax.receiver(use);
        TreePath qualifier = receiver == null ? null : Syntax.receiver(receiver); // Tree.this
        for (TreePath at = user.path(); at != null; at = at.getParentPath()) {
            if (at.getLeaf() instanceof ClassTree && program.element(at) instanceof TypeElement type
                && (qualifier == null ? hasMember(type, member)
                    : type.equals(program.element(qualifier)))) {
                boolean isShared = user.owner().equals(self) && encloses(type);
                return type.equals(user.owner()) ? self : isShared ? type : null;
            }
        }
        return null;
    }

    private boolean encloses(TypeElement type) {
        Element holder = function.owner();
        while (holder != null && !holder.equals(type)) {
            holder = holder.getEnclosingElement();
        }
        return holder != null;
    }

    private boolean hasMember(TypeElement type, Element member) {
        Element owner = member.getEnclosingElement();
        return member.getModifiers().contains(Modifier.PRIVATE) ? type.equals(owner)
            : program.isKindOf(type.asType(), owner.asType());
    }

    private int give(String expression) {
        if (!given.contains(expression)) {
            given.add(expression);
        }
        return given.indexOf(expression);
    }

    private String nameFor(VariableElement variable, String prefix) {
        return taken.contains(variable.toString()) ? prefix + "." + variable : variable.toString();
    }

    private void add(VariableElement variable, Outer outer) {
        if (taken.add(outer.name())) {
            found.put(variable, outer);
        }
    }
}

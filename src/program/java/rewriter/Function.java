package rectree.rewriter;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import rectree.runtime.Run;

/** One of the user's methods or constructors that has a body. */
final class Function {
    private final TreePath path;
    private final ExecutableElement element;
    private final int index;
    private final List<TreePath> parts;
    private boolean recorded;

    Function(TreePath path, ExecutableElement element, int index) {
        this.path = path;
        this.element = element;
        this.index = index;
        parts = Syntax.parts(body(), part -> part.getLeaf() instanceof ClassTree);
    }

    TreePath path() {
        return path;
    }

    MethodTree tree() {
        return (MethodTree) path.getLeaf();
    }

    TreePath body() {
        return Syntax.child(path, tree().getBody());
    }

    /** Of its body, with its lambdas but without its classes. */
    List<TreePath> parts() {
        return parts;
    }

    ExecutableElement element() {
        return element;
    }

    TypeElement owner() {
        return (TypeElement) element.getEnclosingElement();
    }

    int index() {
        return index;
    }

    String className() {
        return owner().getSimpleName().toString();
    }

    String name() {
        return isConstructor() ? className() : element.getSimpleName().toString();
    }

    String nameWithClass() {
        return className().isEmpty() || isConstructor() ? name() : className() + "." + name();
    }

    boolean isConstructor() {
        return element.getKind() == ElementKind.CONSTRUCTOR;
    }

    /** Whether it has an object that is ready when it is called. */
    boolean hasReceiver() {
        return !isConstructor() && !element.getModifiers().contains(Modifier.STATIC);
    }

    /** Whether it is the method that we added for the --call. */
    boolean isCall() {
        return name().equals(Run.CALL_METHOD);
    }

    boolean isRecorded() {
        return recorded;
    }

    void setRecorded() {
        recorded = true;
    }
}

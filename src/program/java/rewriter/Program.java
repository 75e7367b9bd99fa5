package rectree.rewriter;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The user's files as the compiler has read them: what a part of one means, and where it is. */
final class Program {
    /** A pattern for a string or a character, as one group. */
    static final String LITERAL = "(\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')";

    /** A literal, or else a stretch of spaces and comments. */
    private static final Pattern LITERAL_OR_GAP =
        Pattern.compile(LITERAL + "|(?:\\s|//[^\n]*|/\\*.*?\\*/)++", Pattern.DOTALL);

    private final Folder folder;
    private final JavacTask task;
    private final Trees trees;
    private final List<CompilationUnitTree> units;

    Program(JavacTask task, List<CompilationUnitTree> units, Folder folder) {
        this.folder = folder;
        this.task = task;
        this.units = units;
        trees = Trees.instance(task);
        int lines = 0;
        for (SourceFile file : files()) {
            lines = file.follow(lines);
        }
    }

    /** The main file's is the first. */
    List<CompilationUnitTree> units() {
        return units;
    }

    List<SourceFile> files() {
        return units.stream().map(unit -> folder.known(unit.getSourceFile())).toList();
    }

    Types types() {
        return task.getTypes();
    }

    Elements elements() {
        return task.getElements();
    }

    Element element(TreePath path) {
        return trees.getElement(path);
    }

    TypeMirror type(TreePath path) {
        return trees.getTypeMirror(path);
    }

    /** Null for what the library declares. */
    TreePath declaration(Element element) {
        return trees.getPath(element);
    }

    String binaryName(Element type) {
        return elements().getBinaryName((TypeElement) type).toString();
    }

    boolean isKindOf(TypeMirror type, TypeMirror general) {
        return types().isSubtype(types().erasure(type), types().erasure(general));
    }

    /** Whether the method that the lambda stands for is void. */
    boolean givesNothing(TreePath lambda) {
        TypeMirror type = type(lambda);
        List<? extends TypeMirror> interfaces =
            type instanceof IntersectionType all && type.getKind() == TypeKind.INTERSECTION
                ? all.getBounds() : List.of(type);
        return interfaces.stream().map(one -> (TypeElement) types().asElement(one))
            .flatMap(one -> ElementFilter.methodsIn(elements().getAllMembers(one)).stream())
            .anyMatch(method -> method.getModifiers().contains(Modifier.ABSTRACT)
                      && method.getReturnType().getKind() == TypeKind.VOID);
    }

    SourceFile file(TreePath path) {
        return folder.known(path.getCompilationUnit().getSourceFile());
    }

    int start(TreePath path) {
        return (int) trees.getSourcePositions()
            .getStartPosition(path.getCompilationUnit(), path.getLeaf());
    }

    int end(TreePath path) {
        return (int) trees.getSourcePositions()
            .getEndPosition(path.getCompilationUnit(), path.getLeaf());
    }

    /** False for what the compiler has added, such as a default constructor. */
    boolean isWritten(TreePath path) {
        return end(path) > start(path);
    }

    /** Where another member may go. Since Java 25, a class need have no closing brace. */
    static int afterMembers(Trees trees, CompilationUnitTree unit, ClassTree type) {
        long end = 0;
        for (Tree member : type.getMembers()) {
            end = Math.max(end, trees.getSourcePositions().getEndPosition(unit, member));
        }
        return (int) end;
    }

    int afterMembers(TreePath type) {
        return afterMembers(trees, type.getCompilationUnit(), (ClassTree) type.getLeaf());
    }

    /** As the log counts it. The --call is on no line. */
    int line(TreePath path, int place) {
        return Syntax.isInCall(path) ? 0
            : file(path).linesBefore()
                + (int) path.getCompilationUnit().getLineMap().getLineNumber(place);
    }

    int firstLine(TreePath path) {
        return line(path, start(path));
    }

    int lastLine(TreePath path) {
        return line(path, end(path) - 1);
    }

    /** As written, but on one line. */
    String text(TreePath path) {
        return oneLine(file(path).text().substring(start(path), end(path)));
    }

    static String oneLine(String code) {
        return LITERAL_OR_GAP.matcher(code)
            .replaceAll(found -> Matcher.quoteReplacement(found.start(1) < 0 ? " " : found.group()))
            .replaceAll("\\p{Cntrl}+", " ");
    }
}

package rectree.rewriter;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import rectree.rewriter.Rewriter.Scope;
import rectree.runtime.Definitions;

/**
 * Puts probes into the program's text, each on the line of what it watches. In outline,
 *
 * <pre>
 * int f(int n) { return n * f(n - 1); }
 * </pre>
 *
 * becomes
 *
 * <pre>
 * int f(int n) {
 *     Frame frame = Probes.enter(0, n);
 *     try {
 *         frame.at(1);
 *         frame.takes(1);
 *         int result = n * switch (Probes.calling(0)) { default -> f(n - 1); };
 *         frame.gives(result);
 *         return result;
 *     } catch (Throwable thrown) { frame.thrown = thrown; throw thrown; }
 *     finally { frame.leave(); }
 * }
 * </pre>
 */
final class Prober {
    static final String PROBES = "rectree.runtime.Probes";
    static final String FRAME = "rectree$frame";

    /** What goes before a tree, and after it. */
    record Wrapping(String before, String after) {
        static final Wrapping NONE = new Wrapping("", "");
    }

    private final Program program;
    private final CallGraph graph;
    private final Map<Function, Scope> scopes;
    private final CallProbes calls;
    private final Watches watches;

    /** The watches are null if the user has chosen the functions. */
    Prober(Program program, CallGraph graph, Map<Function, Scope> scopes, Definitions defined,
           Watches watches) {
        this.program = program;
        this.graph = graph;
        this.scopes = scopes;
        this.watches = watches;
        calls = new CallProbes(program, graph, defined);
    }

    /** The scope is that of the recorded function in whose frame the tree runs, or null. */
    void probe(TreePath path, Scope scope) {
        Function declared = graph.declaredBy(path);
        if (declared != null && declared.isRecorded()) {
            probeBody(scopes.get(declared));
            return;
        }
        List<Wrapping> wrappings = new ArrayList<>(); // outermost first
        if (program.isWritten(path)) {
            if (watches != null) {
                wrappings.add(watches.wrap(path));
            }
            if (scope != null) {
                wrappings.addAll(new FrameProbes(program, scope).wrap(path));
            }
            wrappings.add(calls.wrap(path, scope));
            wrappings.add(wrapWriter(path));
        }
        wrappings.removeIf(Wrapping.NONE::equals);
        SourceFile file = program.file(path);
        wrappings.forEach(wrapping -> file.insert(program.start(path), wrapping.before));
        if (scope != null) {
            new FrameProbes(program, scope).replaceKeyword(path);
        }
        for (TreePath child : Syntax.children(path)) {
            probe(child, Syntax.runsApart(path) ? null : scope);
        }
        for (int i = wrappings.size() - 1; i >= 0; i--) {
            file.insert(program.end(path), wrappings.get(i).after);
        }
    }

    /** In a constructor, the frame begins after {@code this(…)} or {@code super(…)}. */
    private void probeBody(Scope scope) {
        TreePath body = scope.function().body();
        List<TreePath> statements = Syntax.children(body);
        int first = statements.size();
        while (first > 0 && !isChaining(statements.get(first - 1))) {
            first--;
        }
        statements.subList(0, first).forEach(statement -> probe(statement, null));
        boolean isChained = first > 0 && program.isWritten(statements.get(first - 1));
        program.file(body).insert(
            isChained ? program.end(statements.get(first - 1)) : program.start(body) + 1,
            "rectree.runtime.Frame " + FRAME + " = " + PROBES + ".enter(" + scope.function().index()
            + ", new java.lang.Object[] {" + String.join(", ", scope.given()) + "}); try {");
        statements.subList(first, statements.size()).forEach(statement -> probe(statement, scope));
        program.file(body).insert(
            program.end(body) - 1,
            "} catch (java.lang.Throwable rectree$thrown) {" + FRAME + ".thrown = rectree$thrown; "
            + "throw rectree$thrown;} finally {" + FRAME + ".leave();}");
    }

    private static boolean isChaining(TreePath statement) {
        return statement.getLeaf() instanceof ExpressionStatementTree plain
            && Syntax.isChaining(plain.getExpression());
    }

    /** Such as {@code new PrintWriter(new BufferedOutputStream(System.out))}. */
    private Wrapping wrapWriter(TreePath path) {
        return isWriter(path) && !isWriter(path.getParentPath())
            ? new Wrapping(PROBES + ".buffering(", ")") : Wrapping.NONE;
    }

    private boolean isWriter(TreePath path) {
        if (!(path.getLeaf() instanceof NewClassTree creation) || creation.getArguments().isEmpty()
            || !program.type(path).toString().matches("java\\.io\\.\\w+(Writer|Stream)")) {
            return false;
        }
        TreePath inner = Syntax.arguments(path).get(0);
        return isWriter(inner) || Values.isStandardOutput(program, inner);
    }

    /** Has a class say when its static fields may be read. An interface can hold only a field. */
    void probeInitializer(Element type) {
        TreePath path = program.declaration(type);
        program.file(path).insert(program.afterMembers(path),
                                  ";static final boolean rectree$initialized = " + PROBES
                                  + ".initialized(\"" + program.binaryName(type) + "\");");
    }
}

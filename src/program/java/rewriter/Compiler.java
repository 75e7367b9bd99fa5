package rectree.rewriter;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler: on the program as it is, and then with the probes in it. */
final class Compiler {
    private static final int ERRORS_SHOWN = 5;

    private final Request request;
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final Folder folder;
    private final SourceFile mainFile;
    /** With -g, a NullPointerException names the variable that was null. */
    private final List<String> options =
        new ArrayList<>(List.of("-g", "-proc:none", "-Xlint:none", "-Xprefer:source"));
    private DiagnosticCollector<JavaFileObject> diagnostics;
    private Entry.Span call = new Entry.Span(0, 0);

    Compiler(Request request) throws IOException, Refusal {
        this.request = request;
        StandardJavaFileManager standard = javac.getStandardFileManager(null, null, null);
        folder = new Folder(standard, request.file());
        mainFile = folder.source(request.file());
        standard.setLocation(StandardLocation.CLASS_PATH, List.of());
        try {
            for (Iterator<String> flags = request.flags().iterator(); flags.hasNext();) {
                String flag = flags.next();
                if (!standard.handleOption(flag, flags)) {
                    options.add(flag);
                }
            }
            taskFor(List.of());
        } catch (IllegalArgumentException error) {
            throw new Refusal("javac does not take those --flags: " + error.getMessage());
        }
        List<Path> classPath = new ArrayList<>();
        classPath.add(Path.of(System.getProperty("java.class.path"))); // the probes
        standard.getLocationAsPaths(StandardLocation.CLASS_PATH).forEach(classPath::add);
        standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    }

    /** The main file and all that it needs, with each name resolved. */
    Program read() throws IOException, Refusal {
        if (request.hasCall()) {
            JavacTask task = taskFor(List.of(mainFile));
            CompilationUnitTree unit = task.parse().iterator().next();
            refuseErrors(" does not compile:");
            call = Entry.addCall(request, mainFile, unit, Trees.instance(task));
        }
        Program program = analyzeAll();
        CompilationUnitTree unit = program.units().get(0);
        if (lacksNames() && unit.getPackage() == null && Judge.of(unit).isPresent()) {
            mainFile.insert(0, Judge.IMPORTS);
            mainFile.applyEdits();
            call = call.movedBy(Judge.IMPORTS.length());
            program = analyzeAll();
        }
        refuseErrors(" does not compile:");
        return program;
    }

    private boolean lacksNames() {
        return errors().stream().anyMatch(Compiler::isUnknownName);
    }

    private static boolean isUnknownName(Diagnostic<?> error) {
        return error.getCode().startsWith("compiler.err.cant.resolve");
    }

    private Program analyzeAll() throws IOException {
        List<SourceFile> files = new ArrayList<>(List.of(mainFile));
        Program program = analyze(files);
        while (!errors().isEmpty() && addFilesWithMissingClasses(files, program)) {
            program = analyze(files);
        }
        return program;
    }

    private Program analyze(List<SourceFile> files) throws IOException {
        JavacTask task = taskFor(files);
        List<CompilationUnitTree> units = new ArrayList<>();
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    units.add(event.getCompilationUnit());
                }
            }
        });
        task.parse();
        folder.setHomePackage(packageOf(units.get(0)));
        if (errors().isEmpty()) {
            task.analyze();
        }
        return new Program(task, units, folder);
    }

    private static String packageOf(CompilationUnitTree unit) {
        return unit.getPackageName() == null ? "" : unit.getPackageName().toString();
    }

    /**
     * The compiler finds a class only in a file of its name, where {@code javac *.java} would find
     * it in any. Returns whether there was such a file.
     */
    private boolean addFilesWithMissingClasses(List<SourceFile> files, Program program)
        throws IOException {
        List<String> missing = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : errors()) {
            if (isUnknownName(error) && error.getSource() instanceof SourceFile file) {
                missing.add(file.text().substring((int) error.getStartPosition(),
                                                  (int) error.getEndPosition()));
            }
        }
        for (SourceFile file : folder.sourcesOf(packageOf(program.units().get(0)))) {
            if (!program.files().contains(file) && declaresAny(file, missing)) {
                return files.add(file);
            }
        }
        return false;
    }

    private boolean declaresAny(SourceFile file, List<String> names) throws IOException {
        if (names.stream().noneMatch(file.getCharContent(true).toString()::contains)) {
            return false;
        }
        JavacTask task = (JavacTask) javac.getTask(Writer.nullWriter(), folder, ignored -> { },
                                                   options, null, List.of(file));
        return task.parse().iterator().next().getTypeDecls().stream().anyMatch(
            tree -> tree instanceof ClassTree type
                && names.contains(type.getSimpleName().toString()));
    }

    ClassLoader compileAgain(Program program) throws IOException, Refusal {
        program.files().forEach(SourceFile::applyEdits);
        call = new Entry.Span(0, 0);
        taskFor(program.files()).call();
        if (!errors().isEmpty()) {
            Diagnostic<? extends JavaFileObject> first = errors().get(0);
            throw new Refusal(first.getSource().getName() + " compiles, but not with rectree's "
                              + "probes in line " + first.getLineNumber() + ": "
                              + first.getMessage(null).lines().findFirst().orElse("")
                              + "; write that line another way, or choose with --function");
        }
        return folder.loader();
    }

    /** For each class by name, how many lines come before its file. */
    Map<String, Integer> linesBeforeClasses() {
        return folder.linesBeforeClasses();
    }

    private JavacTask taskFor(List<SourceFile> files) {
        diagnostics = new DiagnosticCollector<>();
        return (JavacTask) javac.getTask(Writer.nullWriter(), folder, diagnostics, options, null,
                                         files);
    }

    private List<Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.getDiagnostics().stream()
            .filter(found -> found.getKind() == Diagnostic.Kind.ERROR).toList();
    }

    private void refuseErrors(String trouble) throws Refusal {
        if (errors().isEmpty()) {
            return;
        }
        Diagnostic<? extends JavaFileObject> first = errors().get(0);
        if (first.getSource() == mainFile && call.holds(first.getPosition())) {
            throw new Refusal("the --call" + trouble + "\n" + first.getMessage(null)
                              + "\nWrite one call in Java, as in: --call 'f(new int[] {1, 2})'");
        }
        StringBuilder message = new StringBuilder(request.file() + trouble);
        errors().stream().limit(ERRORS_SHOWN).forEach(error -> message.append('\n').append(error));
        if (errors().stream().anyMatch(e -> e.getCode().equals("compiler.err.doesnt.exist"))) {
            message.append("\nIf a library has that package, add --flags '-cp LIBRARY.jar', or for "
                           + "its sources --flags '-sourcepath FOLDER'.");
        }
        throw new Refusal(message.toString().replaceAll("[\\p{Cntrl}&&[^\n]]", " "));
    }
}

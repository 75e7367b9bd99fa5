package rectree.rewriter;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;
import rectree.runtime.Definitions;
import rectree.runtime.Log;
import rectree.runtime.Run;

/**
 * Traces a Java program. The JDK's compiler reads it, probes go into its text, and it is compiled
 * again, in memory. It then runs in this same virtual machine, which saves starting another.
 */
public final class Main {
    private Main() { }

    public static void main(String[] words) throws Throwable {
        Log log = new Log();
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            log.refuse("this java has no compiler; install a JDK, such as default-jdk-headless");
        }
        Request request = Request.of(List.of(words));
        Method start = null;
        try {
            start = prepare(request, log);
        } catch (Refusal refusal) {
            log.refuse(refusal.getMessage());
        } catch (IOException | ReflectiveOperationException | RuntimeException fault) {
            log.refuse("cannot put probes into " + request.file() + ": " + fault + ", at "
                       + fault.getStackTrace()[0]);
        }
        Run.start(start, request.arguments());
    }

    /** Returns the method with which the program starts. */
    private static Method prepare(Request request, Log log)
        throws Refusal, IOException, ReflectiveOperationException {
        Compiler compiler = new Compiler(request);
        Program program = compiler.read();
        CallGraph graph = new CallGraph(program);
        Function entry = Entry.find(request, program, graph);
        new Selection(request, program, graph).choose(entry);
        Definitions defined =
            new Rewriter(program, graph).addProbes(entry, !request.functions().isEmpty());
        Class<?> type = compiler.compileAgain(program).loadClass(program.binaryName(entry.owner()));
        Run.prepare(log, defined, compiler.linesBeforeClasses(), request.arguments());
        String name = entry.element().getSimpleName().toString();
        return entry.element().getParameters().isEmpty() ? type.getDeclaredMethod(name)
            : type.getDeclaredMethod(name, String[].class);
    }
}

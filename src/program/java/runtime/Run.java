package rectree.runtime;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Runs a program that has its probes, as the java command would. */
public final class Run {
    /** The method that the rewriter adds to make the --call. */
    public static final String CALL_METHOD = "rectree$call";

    private Run() { }

    /** For {@code linesBefore}, see Failures. */
    public static void prepare(Log log, Definitions defined, Map<String, Integer> linesBefore,
                               List<String> arguments)
        throws IOException, ReflectiveOperationException {
        Input input = new Input();
        Output output = new Output();
        Failures failures = new Failures(log, linesBefore, new Advice(input, arguments));
        Probes.recorder = new Recorder(log, defined, output, failures);
        defined.write(log);
        Probes.watches = new Watches(log, defined.watched());
        System.setIn(input);
        System.setOut(new PrintStream(output, false, StandardCharsets.UTF_8));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> failures.conclude(error));
        stopAtFileSizeLimit();
        new Clock(log, Probes.recorder, failures).start();
    }

    /**
     * Java ignores the signal, which would make rectree's limit the program's IOException. The
     * classes are named in strings because javac warns of any other use of them.
     */
    private static void stopAtFileSizeLimit() throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handler = Class.forName("sun.misc.SignalHandler");
        signal.getMethod("handle", signal, handler)
            .invoke(null, signal.getConstructor(String.class).newInstance("XFSZ"),
                    handler.getField("SIG_DFL").get(null));
    }

    /**
     * Calls the main method, or what stands for it. A method handle, unlike reflection, lets an
     * exception through as it is, and adds nothing to its stack trace.
     */
    public static void start(Method main, List<String> arguments) throws Throwable {
        Class<?> type = main.getDeclaringClass();
        Thread.currentThread().setContextClassLoader(type.getClassLoader());
        main.setAccessible(true);
        MethodHandle handle = MethodHandles.lookup().unreflect(main).asFixedArity();
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            Object receiver = MethodHandles.lookup().unreflectConstructor(constructor).invoke();
            handle = handle.bindTo(receiver);
        }
        if (main.getParameterCount() == 0) {
            handle.invokeExact();
        } else {
            handle.invokeExact(arguments.toArray(new String[0]));
        }
    }
}

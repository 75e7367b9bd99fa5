package rectree.runtime;

import java.io.Flushable;

/** The probes that need no frame; the others are Frame's. See rewriter/Prober.java. */
public final class Probes {
    static Recorder recorder;
    static Watches watches;

    private Probes() { }

    /** Announces a call, before its arguments are worked out. Gives 0, for a switch to go by. */
    public static int calling(int call) {
        recorder.announce(call);
        return 0;
    }

    public static Frame enter(int function, Object[] given) {
        return recorder.enter(function, given);
    }

    /** A body that is not recorded begins, and ends when the result is closed. */
    public static Watches.Watch watch(int body) {
        return watches.begin(body, recorder.innermost());
    }

    /** The static fields of this class have their first values. */
    public static boolean initialized(String name) {
        try {
            ClassLoader loader = Thread.currentThread().getContextClassLoader();
            Outer.INITIALIZED.put(name, Class.forName(name, false, loader));
            return true;
        } catch (ClassNotFoundException otherLoader) {
            return false;
        }
    }

    /** The program has put this writer in front of standard output. */
    public static <T extends Flushable> T buffering(T writer) {
        recorder.output().watch(writer);
        return writer;
    }

    /**
     * Lets a probe follow an expression: {@code i++} becomes {@code first(i++, frame.set(0, i))}.
     * There is one for each type, so that the expression keeps its own.
     */
    public static <T> T first(T value, boolean probe) {
        return value;
    }

    public static boolean first(boolean value, boolean probe) {
        return value;
    }

    public static char first(char value, boolean probe) {
        return value;
    }

    public static byte first(byte value, boolean probe) {
        return value;
    }

    public static short first(short value, boolean probe) {
        return value;
    }

    public static int first(int value, boolean probe) {
        return value;
    }

    public static long first(long value, boolean probe) {
        return value;
    }

    public static float first(float value, boolean probe) {
        return value;
    }

    public static double first(double value, boolean probe) {
        return value;
    }
}

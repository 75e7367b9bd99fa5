package rectree.runtime;

import java.time.Duration;
import rectree.runtime.Log.End;
import rectree.runtime.Log.Header;

/** Stops the program at the limit of processor time, and says on which line it was. */
final class Clock extends Thread {
    private static final Duration TICK = Duration.ofMillis(250);

    private final Log log;
    private final Recorder recorder;
    private final Failures failures;
    private final Thread main = Thread.currentThread();
    private final Duration compiling = used();

    /** It stands with the system's threads, so that the program does not count it among its own. */
    Clock(Log log, Recorder recorder, Failures failures) throws ReflectiveOperationException {
        super(Thread.currentThread().getThreadGroup().getParent(), "rectree clock");
        this.log = log;
        this.recorder = recorder;
        this.failures = failures;
        setDaemon(true);
        log.set(Header.EXCUSED, (int) compiling.toSeconds() + 1);
        ignoreSystemsLimit();
    }

    @Override
    public void run() {
        Duration limit = compiling.plusSeconds(log.get(Header.MOST_SECONDS));
        try {
            do {
                Thread.sleep(TICK.toMillis());
            } while (used().compareTo(limit) < 0);
        } catch (InterruptedException stopped) {
            return;
        }
        Thread running = recorder.thread() == null ? main : recorder.thread();
        log.set(Header.LINE, failures.innermostLine(running.getStackTrace()));
        log.stop(End.TIME, "");
    }

    private static Duration used() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** That limit counts the compiler's time too. javac warns of any plain use of these classes. */
    private static void ignoreSystemsLimit() throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handler = Class.forName("sun.misc.SignalHandler");
        signal.getMethod("handle", signal, handler).invoke(
            null, signal.getConstructor(String.class).newInstance("XCPU"),
            handler.getField("SIG_IGN").get(null));
    }
}

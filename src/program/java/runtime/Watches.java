package rectree.runtime;

import java.util.List;

/**
 * Notices when a body that is not recorded is entered again, with no recorded call in between. The
 * remark on each is in the log from the start, so that any thread can set it off with one word.
 */
public final class Watches {
    /** One run of a body. */
    public record Watch(Object[] running, int body, Object before) implements AutoCloseable {
        @Override
        public void close() {
            running[body] = before;
        }
    }

    private final Log log;
    private final int[] remarkAt;
    /** For each body that a thread is in, what stood for the innermost frame when it began. */
    private final ThreadLocal<Object[]> running;

    Watches(Log log, List<String> remarks) {
        this.log = log;
        remarkAt = new int[remarks.size()];
        running = ThreadLocal.withInitial(() -> new Object[remarks.size()]);
        for (int i = 0; i < remarkAt.length; i++) {
            remarkAt[i] = log.used();
            log.put(Log.withText(Tag.REMARK.with(0), remarks.get(i)));
        }
        log.commit();
    }

    /** The frame is null outside the recorded functions. */
    Watch begin(int body, Frame innermost) {
        Object[] bodies = running.get();
        Watch watch = new Watch(bodies, body, bodies[body]);
        bodies[body] = innermost == null ? this : innermost;
        if (bodies[body] == watch.before) {
            log.replace(remarkAt[body], Tag.REMARK.with(1));
        }
        return watch;
    }
}

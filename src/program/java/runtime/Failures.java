package rectree.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import rectree.runtime.Log.End;
import rectree.runtime.Log.Header;

/** Logs the exceptions that leave frames, and says how an uncaught one ended the program. */
final class Failures {
    private final Log log;
    private final Map<String, Integer> linesBefore;
    private final Advice advice;
    private Throwable tooDeep;

    // Of the latest exception to leave a frame, and of the first frame that it left.
    private Throwable latest;
    private String description;
    private int endingAt;
    private int raiseAt;
    private int raiseLine;

    /** For each of the program's classes, the map has the number of lines before its file. */
    Failures(Log log, Map<String, Integer> linesBefore, Advice advice) {
        this.log = log;
        this.linesBefore = linesBefore;
        this.advice = advice;
    }

    /** The real stack ends at another depth in each run, and maybe in the middle of a probe. */
    StackOverflowError tooDeep() {
        StackOverflowError error = new StackOverflowError();
        tooDeep = error;
        return error;
    }

    boolean isOutOfStack(Throwable thrown) {
        return thrown instanceof StackOverflowError && thrown != tooDeep;
    }

    /** The error is null if the program has caught it. */
    void stopOutOfStack(Throwable error) {
        if (error == null) {
            log.stop(End.STACK, StackOverflowError.class.getSimpleName());
        }
        log.set(Header.LINE, innermostLine(error.getStackTrace()));
        log.stop(End.STACK, explain(error));
    }

    /** The heap's size is rectree's limit, which a program may not get round by a catch. */
    void stopIfOutOfMemory(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError && "Java heap space".equals(thrown.getMessage())) {
            log.stop(End.MEMORY, "");
        }
    }

    /** The frame's ending began at {@code start} in the log. */
    void putRaise(Frame frame, int start) {
        int line = frame.line;
        if (frame.thrown != latest) {
            latest = frame.thrown;
            description = describe(latest, false);
            line = latest == tooDeep ? line : exactLine(frame);
            endingAt = start;
            raiseAt = log.used();
            raiseLine = line;
        }
        log.put(Log.withText(Tag.RAISE.with(line), description));
    }

    /** Probes know the statement. The stack trace knows its line, or that it was a loop's test. */
    private int exactLine(Frame frame) {
        for (StackTraceElement place : frame.thrown.getStackTrace()) {
            int line = lineOf(place);
            if (line >= frame.function.firstLine() && line <= frame.function.lastLine()) {
                return line;
            }
        }
        return frame.line;
    }

    void conclude(Throwable uncaught) {
        stopIfOutOfMemory(uncaught);
        Throwable error = uncaught;
        while (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        log.set(Header.PRINTED, Constants.OUTPUT_BYTES); // what comes from now on is no frame's
        log.set(Header.LINE, error == tooDeep ? raiseLine : innermostLine(error.getStackTrace()));
        if (error == tooDeep && error == latest) {
            log.set(Header.USED, endingAt); // the frames never returned
            log.set(Header.FRAME_LINE, raiseLine);
            log.stop(End.STACK, explain(error));
        }
        if (error == latest) {
            log.replace(raiseAt, Tag.FATAL_RAISE.with(raiseLine));
        }
        log.stop(End.EXCEPTION, explain(error));
    }

    private String explain(Throwable uncaught) {
        String more = advice.on(uncaught, usersPlaces(uncaught.getStackTrace()));
        return describe(uncaught, true) + (more.isEmpty() ? "" : ". " + more);
    }

    private List<StackTraceElement> usersPlaces(StackTraceElement[] stack) {
        return Arrays.stream(stack).filter(place -> lineOf(place) > 0).toList();
    }

    /** The line that the program's own innermost method is on, or 0. */
    int innermostLine(StackTraceElement[] stack) {
        List<StackTraceElement> places = usersPlaces(stack);
        return places.isEmpty() ? 0 : lineOf(places.get(0));
    }

    private int lineOf(StackTraceElement place) {
        Integer before = linesBefore.get(place.getClassName());
        boolean isOurs = place.getMethodName().equals(Run.CALL_METHOD);
        boolean hasLine = place.getLineNumber() > 0 && !isOurs;
        return before != null && hasLine ? before + place.getLineNumber() : 0;
    }

    /** Java itself asks only an uncaught exception for a message that the user's code makes. */
    private static String describe(Throwable error, boolean mayRunCode) {
        String message = mayRunCode || hasPlainMessage(error) ? error.getMessage() : null;
        String name = Form.nameOf(error.getClass());
        return Snapshot.clip(message == null || message.isBlank() ? name
                             : name + ": " + String.join(" ", message.strip().split("\\s+")));
    }

    private static boolean hasPlainMessage(Throwable error) {
        try {
            return Form.isLibrarys(error.getClass().getMethod("getMessage").getDeclaringClass());
        } catch (NoSuchMethodException impossible) {
            throw new AssertionError(impossible);
        }
    }
}

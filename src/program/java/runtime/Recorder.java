package rectree.runtime;

import java.util.ArrayList;
import java.util.List;
import rectree.runtime.Definitions.Call;
import rectree.runtime.Log.End;
import rectree.runtime.Log.Header;

/** Keeps the stack of frames, and logs calls, endings and who printed what. */
final class Recorder {
    /** A call whose arguments are being worked out, with the values of its turn. */
    private record Announced(Call call, Object[] turn) { }

    /** Past this, the rest of the log is left for the calls themselves. */
    private static final int ROOM_FOR_STATES = Constants.LOG_WORDS / 2;

    private final Log log;
    private final Definitions defined;
    private final Output output;
    private final Variables variables;
    private final Failures failures;
    private final int mostDepth;
    private final List<Announced> announced = new ArrayList<>();
    private int eventsLeft;
    private int printed;
    private Frame top;
    private Thread thread;
    private boolean busy; // with a value, which must not lead to a recorded call

    Recorder(Log log, Definitions defined, Output output, Failures failures) {
        this.log = log;
        this.defined = defined;
        this.output = output;
        this.failures = failures;
        variables = new Variables(log);
        mostDepth = log.get(Header.MOST_DEPTH);
        eventsLeft = log.get(Header.MOST_EVENTS);
    }

    Output output() {
        return output;
    }

    Thread thread() {
        return thread;
    }

    Log log() {
        return log;
    }

    /** The innermost frame of the thread that asks, or null. */
    Frame innermost() {
        return Thread.currentThread() == thread ? top : null;
    }

    void announce(int index) {
        Call call = defined.calls().get(index);
        if (Thread.currentThread() != thread) {
            changeThread(call.sites().keySet().iterator().next());
        }
        Object[] turn = new Object[call.turn().size()];
        if (top != null && top.function == call.caller()) {
            moveTo(top, call.line());
            for (int i = 0; i < turn.length; i++) {
                int local = call.turn().get(i);
                turn[i] = top.locals[local] == Outer.UNSET ? top.passedFor(local)
                    : top.locals[local];
            }
        }
        announced.add(new Announced(call, turn));
    }

    Frame enter(int function, Object[] given) {
        if (top != null && Thread.currentThread() == thread) {
            return push(function, given);
        }
        synchronized (this) {
            changeThread(function);
            return push(function, given);
        }
    }

    /** Threads may take turns. Two at once have no one tree, and a part of it would mislead. */
    private synchronized void changeThread(int function) {
        if (top != null) {
            log.refuse(defined.functions().get(function).name() + " is called in a second thread "
                       + "while the first is in " + top.function.name() + ", and rectree records "
                       + "one thread at a time; make the calls in one thread");
        }
        if (Thread.currentThread() != thread) {
            announced.clear();
        }
        thread = Thread.currentThread();
    }

    private Frame push(int function, Object[] given) {
        if (busy) {
            throw new IllegalStateException("a collection is being read through the user's code");
        }
        Announced by = takeAnnounced(function);
        if (top != null && top.depth == mostDepth) {
            throw failures.tooDeep();
        }
        Frame frame = new Frame(this, defined.functions().get(function), top, given);
        frame.announcedBefore = announced.size();
        beginEvent();
        log.put(Tag.CALL.with(by == null ? function : by.call.sites().get(function)));
        log.put(by != null ? by.call.line() : top != null ? top.line : 0);
        variables.putCall(frame);
        for (int i = 0; by != null && i < by.turn.length; i++) {
            variables.putVariable(frame, by.turn[i]);
        }
        endEvent(frame);
        return frame;
    }

    /** Null for a call that the library has made, as through a method reference. */
    private Announced takeAnnounced(int function) {
        int last = announced.size() - 1;
        boolean fits = last >= (top == null ? 0 : top.announcedBefore)
            && announced.get(last).call.sites().containsKey(function);
        return fits ? announced.remove(last) : null;
    }

    void step(Frame frame, int line) {
        forgetAnnounced(frame);
        moveTo(frame, line);
    }

    /** Those whose arguments threw an exception were never made. */
    private void forgetAnnounced(Frame frame) {
        while (announced.size() > frame.announcedBefore) {
            announced.remove(announced.size() - 1);
        }
    }

    private void moveTo(Frame frame, int line) {
        if (line != frame.line) {
            logPrinted();
            frame.line = line;
            showLine(line);
        }
    }

    void leave(Frame frame) {
        failures.stopIfOutOfMemory(frame.thrown);
        if (frame != top || failures.isOutOfStack(frame.thrown)) {
            // A probe may have been cut short, so nothing more is sure.
            failures.stopOutOfStack(failures.isOutOfStack(frame.thrown) ? frame.thrown : null);
        }
        forgetAnnounced(frame);
        beginEvent();
        int start = log.used();
        if (start < ROOM_FOR_STATES) {
            log.put(Tag.STATE.with(frame.thrown == null ? frame.exit : frame.function.lastExit()));
            variables.putEnding(frame);
        }
        int line = defined.exits().get(frame.exit).line();
        if (frame.thrown != null) {
            failures.putRaise(frame, start);
        } else if (frame.result == Outer.UNSET) {
            log.put(Tag.LEAVE.with(line));
        } else {
            log.put(Tag.RETURN.with(line));
            variables.putResult(frame);
        }
        endEvent(frame.caller);
    }

    private void beginEvent() {
        logPrinted();
        if (eventsLeft == 0) {
            log.stop(End.EVENTS, "");
        }
        eventsLeft--;
        busy = true;
    }

    private void endEvent(Frame innermost) {
        busy = false;
        log.commit();
        showLine(innermost == null ? 0 : innermost.line);
        top = innermost;
    }

    /** For the diagnosis, if the program should end here. */
    private void showLine(int line) {
        log.set(Header.LINE, line);
        log.set(Header.FRAME_LINE, line);
    }

    /** Gives what was printed since the last probe to the innermost frame. */
    private void logPrinted() {
        int end = output.printed();
        if (end <= printed) {
            return;
        }
        if (top != null) {
            log.put(Tag.PRINT.with(top.line));
            log.put(printed);
            log.put(end);
            log.commit();
        }
        printed = end;
        log.set(Header.PRINTED, end);
    }
}

package rectree.runtime;

import java.util.List;

/** Logs the values of a frame's variables: at its call, and at its ending. */
final class Variables {
    /** A figure shows the top of the tree, so that has a budget which the rest cannot use up. */
    private static final int TOP_LEVELS = 5;

    private final Snapshots snapshots = new Snapshots();
    private final Slots slots;
    private final Budget top = new Budget();
    private final Budget below = new Budget();

    Variables(Log log) {
        slots = new Slots(log);
    }

    /** The arguments and the outer variables. */
    void putCall(Frame frame) {
        int arity = frame.function.parameters().size();
        frame.room = budgetOf(frame).room();
        frame.before = new Snapshot[arity + frame.function.outers().size()];
        for (int place = 0; place < frame.before.length; place++) {
            frame.before[place] = ofGiven(frame, place);
            slots.put(frame.before[place]);
        }
    }

    /** The watched variables that have changed, and the locals. */
    void putEnding(Frame frame) {
        List<Integer> watched = frame.function.watched();
        for (int i = 0; i < watched.size(); i++) {
            putIfChanged(frame, watched.get(i));
        }
        for (int place = frame.function.parameters().size(); place < frame.before.length; place++) {
            putIfChanged(frame, place);
        }
        for (int local = 0; local < frame.locals.length; local++) {
            Object value = frame.locals[local];
            putVariable(frame, isSame(value, frame.passedFor(local)) ? Outer.UNSET : value);
        }
    }

    void putResult(Frame frame) {
        slots.put(snapshots.take(frame.result, budgetOf(frame).room(), budgetOf(frame)));
    }

    void putVariable(Frame frame, Object value) {
        slots.put(ofVariable(frame, value, budgetOf(frame).room()));
    }

    private void putIfChanged(Frame frame, int place) {
        Snapshot before = frame.before[place];
        Snapshot now = before == Snapshot.UNSET ? before : ofGiven(frame, place);
        slots.put(now.isDeeplyEqual(before) ? Snapshot.UNSET : now);
    }

    /** It always has the room that it had at the call, or a cut would look like a change. */
    private Snapshot ofGiven(Frame frame, int place) {
        int outer = place - frame.function.parameters().size();
        return outer < 0 ? snapshots.take(frame.given[place], frame.room, budgetOf(frame))
            : ofVariable(frame, frame.function.outers().get(outer).read(frame.given), frame.room);
    }

    private Snapshot ofVariable(Frame frame, Object value, int room) {
        return value == Outer.UNSET || value != null && Form.of(value).opaque() ? Snapshot.UNSET
            : snapshots.take(value, room, budgetOf(frame));
    }

    private Budget budgetOf(Frame frame) {
        return frame.depth <= TOP_LEVELS ? top : below;
    }

    /** A number is boxed anew each time, so those go by their values. */
    private static boolean isSame(Object a, Object b) {
        boolean isBoxed = a instanceof Number || a instanceof Character || a instanceof String;
        return a == b || isBoxed && b != null && a.getClass() == b.getClass()
            && Form.isLibrarys(a.getClass()) && a.equals(b);
    }
}

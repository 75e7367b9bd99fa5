package rectree.runtime;

import java.util.Arrays;
import rectree.runtime.Definitions.Function;

/** One call under way. Its public members are the probes that a recorded function uses. */
public final class Frame {
    /** What it is being left by. The probe is an assignment, which works with the stack full. */
    public Throwable thrown;

    final Function function;
    final Frame caller;
    final int depth; // from 1
    final Object[] given; // the arguments, and then what the outer variables are read from
    final Object[] locals;
    int line;
    int exit;
    Object result = Outer.UNSET;
    int announcedBefore; // how many announced calls belong to its callers
    Snapshot[] before; // its arguments and outer variables, at the call
    int room; // that those had

    private final Recorder recorder;

    Frame(Recorder recorder, Function function, Frame caller, Object[] given) {
        this.recorder = recorder;
        this.function = function;
        this.caller = caller;
        this.given = given;
        depth = caller == null ? 1 : caller.depth + 1;
        line = function.firstLine();
        exit = function.lastExit();
        locals = new Object[function.locals().size()];
        Arrays.fill(locals, Outer.UNSET);
    }

    /** A statement begins on this line. */
    public void at(int newLine) {
        recorder.step(this, newLine);
    }

    /** It is heading for this exit. Always true, so that it can stand in a condition. */
    public boolean takes(int index) {
        exit = index;
        return true;
    }

    public void gives(Object value) {
        result = value;
    }

    public void leave() {
        recorder.leave(this);
    }

    /** Always true, so that it can be an argument: see Probes.first. */
    public boolean set(int local, Object value) {
        locals[local] = value;
        return true;
    }

    /** What was passed for the parameter that has this local's name, if there is one. */
    Object passedFor(int local) {
        int place = function.parameters().indexOf(function.locals().get(local));
        return place < 0 ? Outer.UNSET : given[place];
    }
}

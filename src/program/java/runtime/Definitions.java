package rectree.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the rewriter found in the program's text. Probes refer to these by their indexes. */
public final class Definitions {
    /**
     * A method or a constructor; see rt_function_field. Those of its parameters that are
     * {@code watched} are given by their places.
     */
    public record Function(String name, int firstLine, int lastLine, boolean recorded,
                           boolean selfContained, List<String> parameters, List<String> constants,
                           List<Integer> watched, List<Outer> outers, List<String> locals,
                           int lastExit) { }

    /** A call in the text, as a call of one of the functions that it may mean. */
    public record Site(int function, int operand, boolean tail, List<String> turn,
                       List<String> sources) { }

    /**
     * A call in the text. The {@code caller} is the function whose own statement it is in, or null.
     * The {@code turn} has places among its locals; {@code sites} are by the callee's index.
     */
    public record Call(int line, Function caller, List<Integer> turn,
                       Map<Integer, Integer> sites) { }

    /** A way out of a function; see rt_exit. */
    public record Exit(int function, int line, String test, boolean held, String formula) { }

    private final List<Function> functions = new ArrayList<>();
    private final List<Site> sites = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final List<Exit> exits = new ArrayList<>();
    private final List<String> files = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private final List<String> watched = new ArrayList<>();

    public List<Function> functions() {
        return functions;
    }

    /** They begin with one for each function, for the calls that no probe has announced. */
    public List<Site> sites() {
        return sites;
    }

    public List<Call> calls() {
        return calls;
    }

    public List<Exit> exits() {
        return exits;
    }

    /** The paths of the source files after the main one. */
    public List<String> files() {
        return files;
    }

    /** The outer variables that main would have set for the --call. */
    public List<String> skipped() {
        return skipped;
    }

    /** For each body that is watched, the remark to make if it recurses. */
    public List<String> watched() {
        return watched;
    }

    void write(Log log) {
        for (String path : files) {
            define(log, Tag.FILE.with(0), List.of(path.replace("\\", "\\\\")), List.of());
        }
        for (Function function : functions) {
            write(log, function);
        }
        for (Site site : sites) {
            define(log, Tag.SITE.with(Constants.number("USED")),
                   List.of(site.function, site.operand, site.tail ? 1 : 0, names(site.turn)),
                   site.sources);
        }
        for (Exit exit : exits) {
            define(log, Tag.EXIT.with(exit.function),
                   List.of(exit.test, exit.held ? 1 : 0, exit.formula), List.of());
        }
        if (!skipped.isEmpty()) {
            log.put(Log.withText(Tag.SKIPPED.with(0), String.join(", ", skipped)));
        }
        log.commit();
    }

    private static void write(Log log, Function f) {
        List<String> outers = f.outers.stream().map(Outer::name).toList();
        List<String> watched = new ArrayList<>(f.watched.stream().map(f.parameters::get).toList());
        watched.addAll(outers);
        int flags = (f.recorded ? 0 : Constants.number("HIDDEN"))
            | (f.selfContained ? Constants.number("SELF_CONTAINED") : 0);
        define(log, Tag.FUNCTION.with(flags),
               List.of(f.name, f.firstLine, f.lastLine, names(f.constants), names(outers),
                       names(watched), names(f.locals)),
               f.parameters);
    }

    private static String names(List<String> names) {
        return String.join(" ", names);
    }

    private static void define(Log log, int word, List<Object> fields, List<String> more) {
        List<String> all = new ArrayList<>(fields.stream().map(String::valueOf).toList());
        all.addAll(more);
        log.put(Log.withText(word, String.join(Constants.FIELD_SEPARATOR, all)));
    }
}

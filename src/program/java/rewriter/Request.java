package rectree.rewriter;

import java.nio.file.Path;
import java.util.List;

/** What the user asked for. The {@code call} is empty if there is none. */
record Request(String call, List<String> functions, List<String> flags, Path file,
               List<String> arguments) {
    /** As tracer.c gives them: the --call; two lists, each after its length; the file; the rest. */
    static Request of(List<String> words) {
        int flagsAt = 2 + Integer.parseInt(words.get(1));
        int fileAt = flagsAt + 1 + Integer.parseInt(words.get(flagsAt));
        return new Request(words.get(0).strip().replaceAll("\\R", " "), words.subList(2, flagsAt),
                           words.subList(flagsAt + 1, fileAt), Path.of(words.get(fileAt)),
                           words.subList(fileAt + 1, words.size()));
    }

    boolean hasCall() {
        return !call.isEmpty();
    }
}

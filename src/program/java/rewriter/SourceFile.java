package rectree.rewriter;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** One of the user's files, and the changes to its text. None of them adds a line. */
final class SourceFile extends SimpleJavaFileObject {
    private record Edit(int start, int end, String text) { }

    private final Path path;
    private final List<Edit> edits = new ArrayList<>();
    private String text;
    private int linesBefore;

    SourceFile(Path path) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
    }

    Path path() {
        return path;
    }

    String text() {
        return text;
    }

    /** A log counts lines through all of the files. */
    int linesBefore() {
        return linesBefore;
    }

    /** Returns the number of lines before the next file. */
    int follow(int lines) {
        linesBefore = lines;
        return lines + (int) text.chars().filter(c -> c == '\n').count()
            + (text.endsWith("\n") ? 0 : 1);
    }

    @Override
    public String getName() {
        return path.toString();
    }

    /** As with {@code java File.java}, a public class need not be named as its file is. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
        if (text == null) {
            text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
            text = text.startsWith("\uFEFF") ? text.substring(1) : text;
        }
        return text;
    }

    /** Insertions at one place stand in the order in which they were made. */
    void insert(int at, String addition) {
        replace(at, at, addition);
    }

    void replace(int start, int end, String replacement) {
        edits.add(new Edit(start, end, replacement));
    }

    void applyEdits() {
        edits.sort(Comparator.comparingInt(Edit::start));
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            edited.append(text, copied, edit.start).append(edit.text);
            copied = edit.end;
        }
        text = edited.append(text, copied, text.length()).toString();
        edits.clear();
    }
}

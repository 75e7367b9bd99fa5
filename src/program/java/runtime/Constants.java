package rectree.runtime;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** What log.h defines. tracer.c hands it over in a file, so that it is written down only once. */
final class Constants {
    /** The descriptor after the log's. */
    private static final Path FILE = Path.of("/proc/self/fd/201");
    private static final Properties ALL = load();

    static final int TAG_BITS = number("TAG_BITS");
    static final int LARGEST_SMALL = number("LARGEST_SMALL");
    static final int LOG_WORDS = number("LOG_WORDS");
    static final int OUTPUT_BYTES = number("OUTPUT_BYTES");
    static final int MOST_ITEMS = number("MOST_ITEMS");
    static final int MOST_LEVELS = number("MOST_LEVELS");
    static final String FIELD_SEPARATOR = ALL.getProperty("FIELD_SEPARATOR");
    static final String LEFT_OUT = ALL.getProperty("LEFT_OUT");

    private Constants() { }

    static int number(String name) {
        return Integer.parseInt(ALL.getProperty(name));
    }

    private static Properties load() {
        try (Reader reader = Files.newBufferedReader(FILE)) {
            Properties all = new Properties();
            all.load(reader);
            return all;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}

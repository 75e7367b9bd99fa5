package rectree.runtime;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes the log that log.h describes. */
public final class Log {
    /** The fields of rt_log. */
    enum Header {
        USED, END, LINE, FRAME_LINE, PRINTED, MOST_EVENTS, MOST_DEPTH, MOST_SECONDS, EXCUSED,
        MESSAGE, WORDS;

        private final int place = Constants.number("HEADER_" + name());
    }

    /** See rt_end. */
    enum End {
        REFUSED, EXCEPTION, STACK, EVENTS, LOG, TIME, MEMORY;

        private final int code = Constants.number("END_" + name());
    }

    private final ByteBuffer bytes;
    private final IntBuffer words;
    private int used;

    public Log() throws IOException {
        Path path = Path.of("/proc/self/fd/" + Constants.number("LOG_FD"));
        try (FileChannel file =
                 FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            bytes = file.map(FileChannel.MapMode.READ_WRITE, 0, file.size());
        }
        words = bytes.order(ByteOrder.nativeOrder()).asIntBuffer();
    }

    /** A text as the log has it, after a first word: its length, and its bytes in whole words. */
    static int[] withText(int first, String text) {
        byte[] data = text.replace('\0', '␀').getBytes(StandardCharsets.UTF_8);
        int[] all = new int[2 + (data.length + Integer.BYTES - 1) / Integer.BYTES];
        ByteBuffer buffer = ByteBuffer.allocate(all.length * Integer.BYTES);
        buffer.order(ByteOrder.nativeOrder()).putInt(first).putInt(data.length).put(data);
        buffer.rewind().asIntBuffer().get(all);
        return all;
    }

    int get(Header field) {
        return words.get(field.place);
    }

    void set(Header field, int value) {
        words.put(field.place, value);
    }

    int used() {
        return used;
    }

    void put(int word) {
        if (used == Constants.LOG_WORDS) {
            stop(End.LOG, "");
        }
        words.put(Header.WORDS.place + used, word);
        used++;
    }

    void put(int[] some) {
        for (int word : some) {
            put(word);
        }
    }

    /** Makes what has been put count. If the program dies before, no half record is left. */
    void commit() {
        set(Header.USED, used);
    }

    void replace(int at, int word) {
        words.put(Header.WORDS.place + at, word);
    }

    /** Ends the process, in a way that the program cannot catch. */
    void stop(End end, String message) {
        byte[] data = message.getBytes(StandardCharsets.UTF_8);
        int room = (Header.WORDS.place - Header.MESSAGE.place) * Integer.BYTES - 1;
        bytes.put(Header.MESSAGE.place * Integer.BYTES, data, 0, Math.min(data.length, room));
        set(Header.END, end.code);
        Runtime.getRuntime().halt(1);
    }

    /** Ends the process with a message that says why the program cannot be traced. */
    public void refuse(String message) {
        stop(End.REFUSED, message);
    }
}

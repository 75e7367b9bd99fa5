package rectree.runtime;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The stream under System.out. It knows how much has been printed, with no system call. */
final class Output extends OutputStream {
    private static final int MOST_BUFFERS = 8; // a program may make a new one for each line

    private final OutputStream file = new FileOutputStream(FileDescriptor.out);
    private final ByteBuffer contents;
    private final List<Flushable> buffers = new CopyOnWriteArrayList<>();
    private int size;

    Output() throws IOException {
        try (FileChannel channel = FileChannel.open(Path.of("/proc/self/fd/1"))) {
            contents = channel.map(FileChannel.MapMode.READ_ONLY, 0, Constants.OUTPUT_BYTES);
        }
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int start = written();
        file.write(bytes, offset, length);
        size = start + length;
    }

    /** Notes a writer that the program has put in front of standard output. */
    synchronized void watch(Flushable buffer) {
        if (buffers.size() == MOST_BUFFERS) {
            buffers.remove(0);
        }
        buffers.add(buffer);
    }

    /** How much has been printed, with what was waiting in the program's own writers. */
    int printed() {
        if (!buffers.isEmpty()) {
            buffers.forEach(this::empty);
        }
        return written();
    }

    private void empty(Flushable buffer) {
        try {
            buffer.flush();
        } catch (IOException closed) {
            buffers.remove(buffer);
        }
    }

    /** The file starts as zeros, so what has reached it by another way shows too. */
    private int written() {
        int end = size;
        while (end < Constants.OUTPUT_BYTES && contents.get(end) != 0) {
            end++;
            size = end;
        }
        return end;
    }
}

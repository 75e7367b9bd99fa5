package rectree.runtime;

import java.io.FilterInputStream;
import java.io.IOException;

/** Stands in for System.in, and notes whether the program found nothing there. */
final class Input extends FilterInputStream {
    private boolean hasBegun;
    private boolean wasEmpty;

    Input() {
        super(System.in);
    }

    boolean wasEmpty() {
        return wasEmpty;
    }

    @Override
    public int read() throws IOException {
        return note(super.read());
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return note(super.read(bytes, offset, length));
    }

    private int note(int result) {
        wasEmpty |= !hasBegun && result < 0;
        hasBegun = true;
        return result;
    }
}

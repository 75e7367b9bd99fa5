package rectree.runtime;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A value as it was at one moment. One without items is just its words in the log. Any other has
 * its tag, the words that come before its items, and the identity of the object that it shows.
 */
record Snapshot(int[] words, Tag tag, Snapshot[] items, Identities.Identity identity) {
    static final int LONGEST_STRING = 200;

    static final Snapshot UNSET = of(Tag.UNSET.with(0));
    static final Snapshot CUT = other(Constants.LEFT_OUT);
    static final Snapshot NULL = other("null");

    private static final Snapshot FALSE = of(Tag.BOOLEAN.with(0));
    private static final Snapshot TRUE = of(Tag.BOOLEAN.with(1));
    private static final Snapshot NO_CHARACTER = other("'\\0'"); // what a new char[] holds
    private static final Snapshot[] SMALL = new Snapshot[1024];
    private static final int LARGEST_BITS = 640; // about as many digits as the longest string

    static Snapshot of(int... words) {
        return new Snapshot(words, null, null, null);
    }

    static Snapshot other(String text) {
        return of(Log.withText(Tag.OTHER.with(0), clip(text)));
    }

    static Snapshot string(CharSequence text) {
        return of(Log.withText(Tag.STRING.with(0), clip(text)));
    }

    static Snapshot truth(boolean value) {
        return value ? TRUE : FALSE;
    }

    static Snapshot character(char value) {
        if (value == 0) {
            return NO_CHARACTER;
        }
        return value >= ' ' && value <= '~' ? of(Tag.CHARACTER.with(value))
            : string(String.valueOf(value));
    }

    static Snapshot whole(long value) {
        if (value < 0 || value > Constants.LARGEST_SMALL) {
            return wide(Tag.SIGNED.with(0), value);
        }
        int small = (int) value;
        if (small >= SMALL.length) {
            return of(Tag.SMALL.with(small));
        }
        if (SMALL[small] == null) {
            SMALL[small] = of(Tag.SMALL.with(small));
        }
        return SMALL[small];
    }

    static Snapshot big(BigInteger value) {
        int bits = value.bitLength();
        if (bits < Long.SIZE) {
            return whole(value.longValue());
        }
        return other(bits <= LARGEST_BITS ? value.toString()
                     : Constants.LEFT_OUT + " (" + bits + " bits)");
    }

    static Snapshot real(double value, boolean wasFloat) {
        return wide(Tag.REAL.with(wasFloat ? 1 : 0), Double.doubleToLongBits(value));
    }

    static String clip(CharSequence text) {
        return text.length() <= LONGEST_STRING ? text.toString()
            : text.subSequence(0, LONGEST_STRING) + Constants.LEFT_OUT;
    }

    private static Snapshot wide(int word, long bits) {
        int low = (int) bits;
        int high = (int) (bits >>> Integer.SIZE);
        return ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? of(word, low, high)
            : of(word, high, low);
    }

    /** Whether the two are the same, as far as that shows without a look at any items. */
    boolean isShallowlyEqual(Snapshot other) {
        return this == other
            || items == null && other.items == null && Arrays.equals(words, other.words);
    }

    boolean isDeeplyEqual(Snapshot other) {
        if (this == other || items == null || other.items == null) {
            return isShallowlyEqual(other);
        }
        boolean alike = tag == other.tag && items.length == other.items.length
            && Arrays.equals(words, other.words);
        for (int i = 0; alike && i < items.length; i++) {
            alike = items[i].isDeeplyEqual(other.items[i]);
        }
        return alike;
    }
}

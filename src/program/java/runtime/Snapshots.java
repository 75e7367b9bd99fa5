package rectree.runtime;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rectree.runtime.Identities.Identity;

/**
 * Takes snapshots of values, without running the user's code. An object that has not changed gives
 * the very snapshot that it gave before.
 */
final class Snapshots {
    private static final int DEEPEST = Constants.MOST_LEVELS - 2;
    private static final int WORK_AN_OBJECT = 8;

    private final Identities identities = new Identities();
    private int lastId;

    // Of the walk through one value.
    private long walk;
    private int room;
    private int work;

    /** The value, cut short after so many items. */
    Snapshot take(Object value, int items, Budget budget) {
        walk++;
        room = items;
        work = 0;
        Snapshot snapshot = of(value, 0);
        budget.spend(work);
        return snapshot;
    }

    private Snapshot of(Object value, int level) {
        if (value instanceof Integer number) { // most are, and this saves looking up the class
            return Snapshot.whole(number);
        }
        if (value == null) {
            return Snapshot.NULL;
        }
        Form form = Form.of(value);
        if (form.spelling() != null) {
            work += WORK_AN_OBJECT;
            return form.spelling().apply(value);
        }
        if (level >= DEEPEST || room <= 0 && form.tag() == Tag.RECORD) {
            return Snapshot.CUT;
        }
        Identity identity = identities.of(value);
        if (identity.metIn == walk) {
            return Snapshot.of(Tag.REFERENCE.with(identity.id));
        }
        identity.metIn = walk;
        work += WORK_AN_OBJECT;
        return form.tag() == Tag.RECORD ? ofRecord(value, form, identity, level)
            : ofContainer(value, form, identity, level);
    }

    private Snapshot ofRecord(Object value, Form form, Identity identity, int level) {
        if (identity.id == 0) {
            lastId = lastId % Constants.LARGEST_SMALL + 1;
            identity.id = lastId;
        }
        Snapshot[] items = reserve(form.fields().size());
        for (int i = 0; i < items.length; i++) {
            try {
                items[i] = of(form.fields().get(i).get(value), level + 1);
            } catch (IllegalAccessException error) {
                throw new AssertionError("the field was made accessible", error);
            }
        }
        return latest(identity, form, items);
    }

    private Snapshot ofContainer(Object value, Form form, Identity identity, int level) {
        int width = form.tag() == Tag.DICTIONARY ? 2 : 1;
        int most = Math.min(Math.max(room, 0), Constants.MOST_ITEMS - width) / width * width;
        Object array = value.getClass().isArray() ? value : firstItems(value, most + 1);
        int length = array == null ? 1 : Array.getLength(array);
        if (array == null || most == 0 && length > 0) {
            identity.metIn = 0;
            return Snapshot.CUT;
        }
        Snapshot[] items = reserve(length > most ? most + width : length);
        Arrays.fill(items, Math.min(length, most), items.length, Snapshot.CUT);
        for (int i = 0; i < Math.min(length, most); i++) {
            items[i] = ofElement(array, i, level + 1);
        }
        identity.metIn = 0; // it has no id, so only a way to it from inside is a reference
        return latest(identity, form, items);
    }

    /** Array.get alone would do, but takes ten times as long. */
    private Snapshot ofElement(Object array, int index, int level) {
        if (array instanceof int[] numbers) {
            return Snapshot.whole(numbers[index]);
        }
        if (array instanceof Object[] objects) {
            return of(objects[index], level);
        }
        if (array instanceof char[] letters) {
            return Snapshot.character(letters[index]);
        }
        if (array instanceof boolean[] flags) {
            return Snapshot.truth(flags[index]);
        }
        return array instanceof long[] numbers ? Snapshot.whole(numbers[index])
            : of(Array.get(array, index), level);
    }

    /** At least so many, if it has them. Null for a view whose collection has changed since. */
    private static Object[] firstItems(Object value, int count) {
        if (value instanceof Optional<?> optional) {
            return optional.stream().toArray();
        }
        boolean isMap = value instanceof Map;
        try {
            if (value instanceof Map.Entry<?, ?> entry) {
                return new Object[] {entry.getKey(), entry.getValue()};
            }
            Iterator<?> all =
                (isMap ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value).iterator();
            List<Object> items = new ArrayList<>();
            while (items.size() < count && all.hasNext()) {
                Object item = all.next();
                if (isMap) {
                    items.add(((Map.Entry<?, ?>) item).getKey());
                }
                items.add(isMap ? ((Map.Entry<?, ?>) item).getValue() : item);
            }
            return items.toArray();
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    private Snapshot[] reserve(int count) {
        room -= count;
        work += count;
        return new Snapshot[count];
    }

    private static Snapshot latest(Identity identity, Form form, Snapshot[] items) {
        boolean same = identity.latest != null && identity.latest.items().length == items.length;
        for (int i = 0; same && i < items.length; i++) {
            same = items[i].isShallowlyEqual(identity.latest.items()[i]);
        }
        if (!same) {
            identity.latest = new Snapshot(form.heading(), form.tag(), items, identity);
        }
        return identity.latest;
    }
}

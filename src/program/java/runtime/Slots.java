package rectree.runtime;

import rectree.runtime.Identities.Identity;

/**
 * Puts snapshots into the log. An object that was logged before is given by its changes. The slots
 * here are filled in the same order as the reader's, so the two always agree.
 */
final class Slots {
    private final Log log;
    private final Snapshot[] kept = new Snapshot[Constants.number("SLOTS")];
    private int lastSlot;

    Slots(Log log) {
        this.log = log;
    }

    void put(Snapshot value) {
        Identity identity = value.identity();
        if (identity == null) {
            log.put(value.words());
            return;
        }
        Snapshot old = kept[identity.slot];
        if (old == value) {
            log.put(Tag.KEPT.with(identity.slot));
            return;
        }
        boolean isKnown = old != null && old.identity() == identity;
        if (!isKnown) {
            lastSlot = (lastSlot + 1) % kept.length;
            identity.slot = lastSlot;
        }
        int slot = identity.slot;
        if (isKnown) {
            putChanges(slot, old.items(), value.items());
        } else {
            putWhole(slot, value);
        }
        kept[slot] = value;
    }

    private void putWhole(int slot, Snapshot value) {
        log.put(Tag.KEEP.with(slot));
        log.put(value.tag().with(value.items().length));
        if (value.tag() == Tag.RECORD) {
            log.put(value.identity().id);
            log.put(value.words());
        }
        for (Snapshot item : value.items()) {
            put(item);
        }
    }

    private void putChanges(int slot, Snapshot[] old, Snapshot[] items) {
        int changes = 0;
        for (int i = 0; i < items.length; i++) {
            changes += differ(old, items, i) ? 1 : 0;
        }
        log.put(Tag.CHANGE.with(slot));
        log.put(items.length);
        log.put(changes);
        for (int i = 0; i < items.length; i++) {
            if (differ(old, items, i)) {
                log.put(i);
                put(items[i]);
            }
        }
    }

    private static boolean differ(Snapshot[] old, Snapshot[] items, int index) {
        return index >= old.length || !items[index].isShallowlyEqual(old[index]);
    }
}

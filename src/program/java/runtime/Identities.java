package rectree.runtime;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Knows an object again. WeakHashMap would call the user's hashCode, and IdentityHashMap would keep
 * every object alive, so this is a hash table that does neither.
 */
final class Identities {
    /** What is remembered of one object. */
    static final class Identity extends WeakReference<Object> {
        int id; // of a record, from 1
        int slot; // where it was last logged
        long metIn; // the number of the walk that has come to it
        Snapshot latest;
        private final int hash;
        private Identity next;

        private Identity(Object object, int hash) {
            super(object);
            this.hash = hash;
        }
    }

    private static final int LEAST_BUCKETS = 1 << 12;

    private Identity[] buckets = new Identity[LEAST_BUCKETS];
    private int count;

    Identity of(Object object) {
        int hash = System.identityHashCode(object);
        for (Identity known = buckets[hash % buckets.length]; known != null; known = known.next) {
            if (known.refersTo(object)) {
                return known;
            }
        }
        if (count == buckets.length) {
            rebuild();
        }
        return add(new Identity(object, hash));
    }

    private Identity add(Identity identity) {
        identity.next = buckets[identity.hash % buckets.length];
        buckets[identity.hash % buckets.length] = identity;
        count++;
        return identity;
    }

    /** Drops the objects that are gone, and makes room for as many again as are left. */
    private void rebuild() {
        List<Identity> alive = new ArrayList<>();
        for (Identity first : buckets) {
            for (Identity known = first; known != null; known = known.next) {
                if (!known.refersTo(null)) {
                    alive.add(known);
                }
            }
        }
        buckets = new Identity[Math.max(LEAST_BUCKETS, 2 * alive.size())];
        count = 0;
        alive.forEach(this::add);
    }
}

package rectree.runtime;

/**
 * Gives values less room as the work done on them grows. Work is counted in items, never in
 * seconds, so that each run cuts its values at the same place.
 */
final class Budget {
    private static final long FREE_WORK = 20_000_000; // about a third of a second
    private static final long WORK_A_HALVING = 1_000_000;
    private static final int MOST_ROOM = 1 << 14;
    private static final int MOST_HALVINGS = 9; // which leave room for 32 items

    private long work;

    void spend(int items) {
        work += items;
    }

    /** How many items one value may have now. */
    int room() {
        return MOST_ROOM >> Math.min(Math.max(work - FREE_WORK, 0) / WORK_A_HALVING, MOST_HALVINGS);
    }
}

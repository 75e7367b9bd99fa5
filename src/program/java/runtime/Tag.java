package rectree.runtime;

/** The kinds of record and of value that a Java program logs; see rt_tag. */
enum Tag {
    FUNCTION, SITE, EXIT, FILE,
    CALL, STATE, RETURN, LEAVE, RAISE, FATAL_RAISE, PRINT, SKIPPED, REMARK,
    UNSET, SMALL, SIGNED, REAL, BOOLEAN, STRING, OTHER, CHARACTER, REFERENCE,
    LIST, TUPLE, SET, DICTIONARY, RECORD,
    KEEP, KEPT, CHANGE;

    private final int code = Constants.number("TAG_" + name());

    /** The word that has this tag, and the number above it. */
    int with(int number) {
        return code | number << Constants.TAG_BITS;
    }
}

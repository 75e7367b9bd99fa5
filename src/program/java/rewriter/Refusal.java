package rectree.rewriter;

/** Says why the program cannot be traced, and what to do about it. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }
}

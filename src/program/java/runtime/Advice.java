package rectree.runtime;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** Says what an uncaught exception's own message leaves unsaid, for a run that had this input. */
record Advice(Input input, List<String> arguments) {
    /** A sentence, or "". The places are those of its stack trace that are in the user's code. */
    String on(Throwable error, List<StackTraceElement> places) {
        if (error instanceof StackOverflowError) {
            return onOverflow(places);
        }
        if (input.wasEmpty()) {
            return "It had found its standard input empty";
        }
        if (error.getClass() == NoSuchElementException.class && isFromScanner(error)) {
            return "Its Scanner had come to the end of the input";
        }
        boolean mayLackArguments = error instanceof ArrayIndexOutOfBoundsException
            && arguments.isEmpty() && String.valueOf(error.getMessage()).endsWith(" length 0")
            && !places.isEmpty() && places.get(0).getMethodName().equals("main");
        return mayLackArguments ? "It was given no arguments; they go after --" : "";
    }

    private static boolean isFromScanner(Throwable error) {
        StackTraceElement[] stack = error.getStackTrace();
        return stack.length > 0 && stack[0].getClassName().equals(Scanner.class.getName());
    }

    /** For a recursion that has no frames, as with the field {@code Node next = new Node();}. */
    private static String onOverflow(List<StackTraceElement> places) {
        return places.stream().filter(place -> places.indexOf(place) != places.lastIndexOf(place))
            .findFirst().map(place -> nameOf(place) + " keeps calling itself").orElse("");
    }

    private static String nameOf(StackTraceElement place) {
        return place.getMethodName().equals("<init>") ? "The constructor of " + place.getClassName()
            : "The method " + place.getMethodName();
    }
}

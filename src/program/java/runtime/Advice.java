package rectree.runtime;

import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;

/** Says what an uncaught exception's own message leaves unsaid, for a run that had this input. */
record Advice(Input input, List<String> arguments) {
    /** A sentence, or "". The places are those of its stack trace that are in the user's code. */
    String on(Throwable error, List<StackTraceElement> places) {
        if (error instanceof StackOverflowError) {
            return onOverflow(places);
        }
        if (error instanceof ConcurrentModificationException
            && thrower(error).endsWith("Map.computeIfAbsent")) {
            return "The function given to computeIfAbsent may not change that map; use get and put";
        }
        if (input.wasEmpty()) {
            return "It had found its standard input empty";
        }
        if (error.getClass() == NoSuchElementException.class
            && thrower(error).startsWith("java.util.Scanner.")) {
            return "Its Scanner had come to the end of the input";
        }
        boolean mayLackArguments = error instanceof ArrayIndexOutOfBoundsException
            && arguments.isEmpty() && String.valueOf(error.getMessage()).endsWith(" length 0")
            && !places.isEmpty() && places.get(0).getMethodName().equals("main");
        return mayLackArguments ? "It was given no arguments; they go after --" : "";
    }

    /** Such as "java.util.Scanner.next". */
    private static String thrower(Throwable error) {
        StackTraceElement[] stack = error.getStackTrace();
        return stack.length == 0 ? "" : stack[0].getClassName() + "." + stack[0].getMethodName();
    }

    /** For a recursion that has no frames, as with the field {@code Node next = new Node();}. */
    private static String onOverflow(List<StackTraceElement> places) {
        return places.stream().filter(place -> places.indexOf(place) != places.lastIndexOf(place))
            .findFirst().map(place -> nameOf(place) + " keeps calling itself").orElse("");
    }

    private static String nameOf(StackTraceElement place) {
        if (place.getMethodName().startsWith("lambda$")) {
            return "A lambda";
        }
        return place.getMethodName().equals("<init>") ? "The constructor of " + place.getClassName()
            : "The method " + place.getMethodName();
    }
}

import java.util.ArrayList;
import java.util.List;

/** Prints every subset of some letters, by backtracking. */
public final class Subsets {
    private Subsets() { }

    static void extend(String letters, int next, List<Character> chosen) {
        if (next == letters.length()) {
            System.out.println(chosen);
            return;
        }
        chosen.add(letters.charAt(next));
        extend(letters, next + 1, chosen);
        chosen.remove(chosen.size() - 1);
        extend(letters, next + 1, chosen);
    }

    public static void main(String[] args) {
        extend(args.length > 0 ? args[0] : "abc", 0, new ArrayList<>());
    }
}

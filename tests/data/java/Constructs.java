// Every construct that a probe must leave as it is. All output is printed inside all().
import java.io.IOException;
import java.math.BigInteger;
import java.util.*;
import java.util.function.*;

public class Constructs {
    sealed interface Term permits Num, Sum, Product { int value(); }
    record Num(int n) implements Term { public int value() { return n; } }
    record Sum(Term a, Term b) implements Term { public int value() { return a.value() + b.value(); } }
    record Product(Term a, Term b) implements Term { public int value() { return a.value() * b.value(); } }
    enum Turn { LEFT, RIGHT; static int flips; Turn flip(int n) { flips++; return n == 0 ? this : values()[1 - ordinal()].flip(n - 1); } }
    interface Counter { List<Integer> SEEN = new ArrayList<>(); default int down(int n) { SEEN.add(n); return n == 0 ? 0 : down(n - 1); } }

    static class Full {
        final Full left, right;
        Full() { this(1); }
        Full(int depth) { super(); left = depth > 0 ? new Full(depth - 1) : null; right = depth > 0 ? new Full(depth - 1) : null; }
        @Override public String toString() { return left == null ? "." : "(" + left + right + ")"; }
    }

    static class Late { static int value = announce(); static int announce() { System.out.println("Late is ready"); return 7; } }

    static int size(Term t) { return !(t instanceof Sum s) ? 1 : size(s.a()) + size(s.b()); }
    static int depth(Term t) { return t instanceof Sum s ? 1 + Math.max(depth(s.a()), depth(s.b())) : 0; }
    static int leaves(Term t) { if (!(t instanceof Sum s)) return 1; return leaves(s.a()) + leaves(s.b()); }
    static int ack(int m, int n) { return m == 0 ? n + 1 : n == 0 ? ack(m - 1, 1) : ack(m - 1, ack(m, n - 1)); }
    static int late(int n) { System.out.println("late " + n); return n == 0 ? Late.value : late(n - 1); }
    static char letter(int n) { return n == 0 ? 'a' : (char) (letter(n - 1) + 1); }
    static Integer boxed(int n) { return n == 0 ? Integer.valueOf(0) : boxed(n - 1); }
    static byte tiny(byte n) { if (n <= 0) return 1; n--; return tiny(n); }
    static int[] grow(int n)[] { return n == 0 ? new int[][] {{1}} : grow(n - 1); }
    static int total(int... all) { return all.length == 0 ? 0 : all[0] + total(Arrays.copyOfRange(all, 1, all.length)); }
    static int total(List<Integer> all) { return all.isEmpty() ? 0 : all.get(0) + total(all.subList(1, all.size())); }
    static <T extends Comparable<? super T>> List<T> sorted(List<? extends T> in) {
        if (in.size() < 2) return new ArrayList<>(in);
        List<T> low = new ArrayList<>(), high = new ArrayList<>();
        for (T item : in.subList(1, in.size())) (item.compareTo(in.get(0)) < 0 ? low : high).add(item);
        var out = Constructs.<T>sorted(low);
        out.add(in.get(0));
        out.addAll(sorted(high));
        return out;
    }
    static String word(int n) {
        return switch (n) {
            case 0 -> "zero";
            case 1 -> { String s = word(0); yield s + "!"; }
            default -> word(n - 1) + """
                ?{}""";
        };
    }
    static void steps(int n) {
        switch (n) { case 0: int k = 1; System.out.println(k); break; default: k = 2; steps(n - 1); }
        switch (n) { case 2 -> steps(0); default -> { } }
        outer: for (int i = 0, j = n; i < j; i++, j--) { do { if (i == 1) continue outer; } while (false); }
        int i;
        for (i = 0; i < n - 1; steps(0)) i++;
        while (true) { if ((i += 2) > 3) break; }
    }
    static int checked(int n) throws IOException {
        try { if (n == 0) throw new IOException("bottom"); return checked(n - 1); }
        catch (IOException e) { if (n < 2) throw e; System.out.println(e.getStackTrace()[0]); return -1; }
        finally { System.out.println("leaving " + n); }
    }
    static void visit(int n) { List.of(1, 2).forEach(i -> { if (n > i) visit(n - i); }); if (n == 3) List.of(0).forEach(i -> visit(i)); }
    static void byReference(int n) { if (n > 0) List.of(n - 1).forEach(Constructs::byReference); }
    static int dropped(int n) { if (n > 0) List.of(n).forEach(i -> dropped(i - 1)); return n; }
    static int streamed(int n) { return n == 0 ? 1 : List.of(1, 2).stream().mapToInt(i -> streamed(n - 1)).sum(); }
    static BigInteger big(int n) { return n == 0 ? BigInteger.ONE : big(n - 1).shiftLeft(40); }
    static Supplier<String> lazy(int n) { if (n == 0) return () -> "lazy"; return lazy(n - 1); }
    static Object anonymous(int n) { return n > 0 ? anonymous(n - 1) : new Object() { @Override public String toString() { return "anonymous"; } }; }

    int base = 10;
    class Inner { int base2 = 1; int add(int n) { return n == 0 ? base + base2 : add(n - 1); } }

    static void all(int again) throws IOException {
        if (again > 0) { all(again - 1); return; }
        Term term = new Sum(new Num(1), new Product(new Num(2), new Sum(new Num(3), new Num(4))));
        System.out.println(term.value() + " " + size(term) + " " + depth(term) + " " + leaves(term));
        System.out.println(Turn.LEFT.flip(3) + " " + new Counter() { }.down(2) + " " + new Full(2) + new Full());
        System.out.println(ack(2, 1));
        System.out.println(late(1));
        System.out.println(letter(2));
        List<Integer> list = new ArrayList<>(List.of(5, 0, 6));
        list.remove(boxed(1));
        list.remove(tiny((byte) 2));
        System.out.println(list + " " + grow(1)[0][0] + " " + total(1, 2) + " " + total() + " " + total(List.of(3, 4)));
        System.out.println(sorted(List.of("pear", "fig", "plum")) + word(3));
        steps(2);
        System.out.println(checked(3));
        visit(3);
        byReference(2);
        System.out.println(dropped(2) + " " + streamed(2) + " " + big(2) + " " + lazy(1).get() + " " + anonymous(1));
        System.out.println(new Constructs().new Inner().add(1));
        int step = 2;
        class Local { int count(int n) { return n <= 0 ? 0 : 1 + count(n - step); } }
        System.out.println(new Local().count(5));
        System.out.println(new IntUnaryOperator() { public int applyAsInt(int n) { return n == 0 ? step : applyAsInt(n - 1); } }.applyAsInt(2));
    }

    public static void main(String[] args) throws IOException { all(1); }
}

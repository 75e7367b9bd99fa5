import java.util.*;

public class Facts {
    static final int SIZE = 4;
    static int found;
    static Map<Integer, Long> memo = new TreeMap<>();

    static void sort(int[] a, int lo, int hi) {
        if (lo < hi) {
            int mid = (lo + hi) / 2;
            sort(a, lo, mid);
            sort(a, mid + 1, hi);
            Arrays.sort(a, lo, hi + 1);
        }
    }

    static boolean isSafe(List<Integer> columns, int col) {
        for (int row = 0; row < columns.size(); row++)
            if (columns.get(row) == col || Math.abs(columns.get(row) - col) == columns.size() - row)
                return false;
        return true;
    }

    static void queens(List<Integer> columns) {
        if (columns.size() == SIZE) {
            found++;
            System.out.println(columns);
            return;
        }
        for (int col = 0; col < SIZE; col++) {
            if (!isSafe(columns, col))
                continue;
            columns.add(col);
            queens(columns);
            columns.remove(columns.size() - 1);
        }
    }

    static long fib(int n) {
        if (n < 2) return n;
        if (memo.containsKey(n)) return memo.get(n);
        long sum = fib(n - 1) + fib(n - 2);
        memo.put(n, sum);
        return sum;
    }

    static int factorial(int n) {
        return n < 2 ? 1 : n * factorial(n - 1);
    }

    static int gcd(int a, int b) {
        if (b == 0)
            return a;
        return gcd(b, a % b);
    }

    static class Node {
        int key;
        Node next;

        Node(int key, Node next) {
            this.key = key;
            this.next = next;
        }

        int length() {
            return next == null ? 1 : 1 + next.length();
        }

        @Override public String toString() { throw new AssertionError("toString"); }
        @Override public int hashCode() { throw new AssertionError("hashCode"); }
        @Override public boolean equals(Object other) { throw new AssertionError("equals"); }
    }

    enum Colour { RED }
    record Point(int x, double y) { }

    static void show(Object value, int n) {
        if (n > 0) show(value, n - 1);
    }

    static void values() {
        Node ring = new Node(1, null);
        ring.next = ring;
        Object[] all = {-5L, 0.1f, 'x', "é\n", true, null, new StringBuilder("ab"), Colour.RED,
                        new char[][] {{'a'}, {'b'}}, new ArrayDeque<>(List.of(1, 2)), new TreeSet<>(Set.of(2, 1)),
                        Map.of("k", List.of(1)), new Point(1, 2.5), ring, new Scanner(""), new int[600]};
        for (Object value : all) show(value, 0);
    }

    public static void main(String[] args) {
        sort(new int[] {38, 27, 43, 3}, 0, 3);
        queens(new ArrayList<>());
        fib(4);
        factorial(13);
        gcd(48, 18);
        new Node(1, new Node(2, null)).length();
        values();
    }
}

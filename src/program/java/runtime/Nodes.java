package rectree.runtime;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the trees and linked lists of a judge's --call. The class may be the program's own. */
public final class Nodes {
    private static final Map<Integer, Object> LATEST_TREE = new HashMap<>();

    private Nodes() { }

    public static <N> N list(Class<N> type, Integer[] values) {
        N head = null;
        for (int i = values.length - 1; i >= 0; i--) {
            N node = make(type, values[i]);
            link(node, "next", head);
            head = node;
        }
        return head;
    }

    /** The values go level by level. A missing node is null, and has no places for children. */
    public static <N> N tree(Class<N> type, Integer[] values) {
        List<N> nodes = new ArrayList<>();
        LATEST_TREE.clear();
        for (int i = 0; i < values.length; i++) {
            int parent = (i - 1) / 2;
            if (values[i] == null) {
                continue;
            }
            if (i > 0 && parent >= nodes.size()) {
                throw refusal("the node " + values[i] + " has no parent");
            }
            N node = make(type, values[i]);
            if (i > 0) {
                link(nodes.get(parent), i % 2 == 1 ? "left" : "right", node);
            }
            nodes.add(node);
            LATEST_TREE.putIfAbsent(values[i], node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** The node that has this value in the tree before it. */
    public static <N> N node(Class<N> type, int value) {
        if (!LATEST_TREE.containsKey(value)) {
            throw refusal(value + " stands for a node, but no tree before it has that value");
        }
        return type.cast(LATEST_TREE.get(value));
    }

    private static <N> N make(Class<N> type, Integer value) {
        try {
            Constructor<N> constructor = type.getDeclaredConstructor(int.class);
            constructor.setAccessible(true);
            return constructor.newInstance(value);
        } catch (ReflectiveOperationException | IllegalArgumentException missing) {
            throw refusal("there is no new " + type.getSimpleName() + "(" + value + ")");
        }
    }

    private static void link(Object node, String name, Object other) {
        try {
            Field field = node.getClass().getDeclaredField(name);
            field.setAccessible(true);
            field.set(node, other);
        } catch (ReflectiveOperationException missing) {
            throw refusal("a " + node.getClass().getSimpleName() + " needs a field " + name);
        }
    }

    private static Error refusal(String trouble) {
        Probes.recorder.log().refuse("in the --call, " + trouble);
        return new AssertionError("a refusal ends the process");
    }
}

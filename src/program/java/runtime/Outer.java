package rectree.runtime;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An outer variable of a function, and how to read it. */
public final class Outer {
    /** Stands for the value of a variable that has none yet. */
    static final Object UNSET = new Object();

    /** By name. To read a static field of any other class would run its initializer too soon. */
    static final Map<String, Class<?>> INITIALIZED = new ConcurrentHashMap<>();

    private static final int STATIC = -1;

    private final String name;
    private final int place;
    private final String owner;
    private final String fieldName;
    private final Object constant;
    private Field field;

    private Outer(String name, int place, String owner, String fieldName, Object constant) {
        this.name = name;
        this.place = place;
        this.owner = owner;
        this.fieldName = fieldName;
        this.constant = constant;
    }

    /** One whose value the compiler knows. */
    public static Outer constant(String name, Object value) {
        return new Outer(name, STATIC, null, null, value);
    }

    /** A variable of an enclosing method, which the probe gives at that place. */
    public static Outer captured(String name, int place) {
        return new Outer(name, place, null, null, null);
    }

    /** A field of the object that the probe gives at that place. The owner is a class's name. */
    public static Outer instanceField(String name, int place, String owner, String field) {
        return new Outer(name, place, owner, field, null);
    }

    public static Outer staticField(String name, String owner, String field) {
        return new Outer(name, STATIC, owner, field, null);
    }

    public String name() {
        return name;
    }

    Object read(Object[] given) {
        Object holder = place == STATIC ? constant : given[place];
        if (owner == null) {
            return holder;
        }
        try {
            return field != null || find(holder) ? field.get(holder) : UNSET;
        } catch (ReflectiveOperationException error) {
            throw new AssertionError("the compiler saw this field", error);
        }
    }

    private boolean find(Object holder) throws ReflectiveOperationException {
        Class<?> type = holder == null ? INITIALIZED.get(owner)
            : Class.forName(owner, false, holder.getClass().getClassLoader());
        if (type != null) {
            field = type.getDeclaredField(fieldName);
            field.setAccessible(true);
        }
        return type != null;
    }
}

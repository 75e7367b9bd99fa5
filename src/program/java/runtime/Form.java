package rectree.runtime;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * How the objects of one class are shown: by a {@code spelling} if they have no items, and else
 * under a {@code tag}. A record has {@code fields}, and a {@code heading} that names them. One that
 * is {@code opaque}, such as a Scanner, has nothing to show but its class.
 */
record Form(Function<Object, Snapshot> spelling, boolean opaque, Tag tag, List<Field> fields,
            int[] heading) {
    private static final ClassValue<Form> KNOWN = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
            return find(type);
        }
    };

    /** The library's classes whose own text is the one that people know. */
    private static final List<Class<?>> SELF_SPELLING = List.of(
        BigDecimal.class, File.class, Path.class, Temporal.class, BitSet.class, Class.class,
        AtomicBoolean.class);

    /** A collection is read through these, so they must not be the user's. */
    private static final Set<String> READING_METHODS =
        Set.of("iterator", "listIterator", "entrySet", "size", "get");

    static Form of(Object value) {
        return KNOWN.get(value.getClass());
    }

    static boolean isLibrarys(Class<?> type) {
        return type.getModule().isNamed();
    }

    static String nameOf(Class<?> type) {
        if (!type.isAnonymousClass()) {
            return type.getSimpleName();
        }
        Class<?>[] interfaces = type.getInterfaces();
        return (interfaces.length > 0 ? interfaces[0] : type.getSuperclass()).getSimpleName();
    }

    private static Form find(Class<?> type) {
        if (type.isArray()) {
            return withItems(Tag.LIST);
        }
        Function<Object, Snapshot> spelling = spellingOf(type);
        if (spelling != null) {
            return new Form(spelling, false, null, null, null);
        }
        Tag tag = isSafeToRead(type) ? tagOf(type) : null;
        if (tag != null) {
            return withItems(tag);
        }
        List<Field> fields = type.isHidden() ? List.of() : fieldsOf(type);
        if (type.isHidden() || fields.isEmpty() && isLibrarys(type)) {
            Snapshot name = Snapshot.other(
                type.isHidden() ? "lambda" : nameOf(type) + "(" + Constants.LEFT_OUT + ")");
            return new Form(value -> name, true, null, null, null);
        }
        return new Form(null, false, Tag.RECORD, fields, headingOf(type, fields));
    }

    private static Form withItems(Tag tag) {
        return new Form(null, false, tag, null, new int[0]);
    }

    private static Function<Object, Snapshot> spellingOf(Class<?> type) {
        if (Enum.class.isAssignableFrom(type)) {
            return value -> Snapshot.other(((Enum<?>) value).name());
        }
        if (!isLibrarys(type)) {
            return null;
        }
        if (SELF_SPELLING.stream().anyMatch(known -> known.isAssignableFrom(type))) {
            return value -> Snapshot.other(value.toString());
        }
        if (CharSequence.class.isAssignableFrom(type)) {
            return value -> Snapshot.string((CharSequence) value);
        }
        if (type == Boolean.class) {
            return value -> Snapshot.truth((Boolean) value);
        }
        if (type == Character.class) {
            return value -> Snapshot.character((Character) value);
        }
        return Number.class.isAssignableFrom(type) ? spellingOfNumber(type) : null;
    }

    private static Function<Object, Snapshot> spellingOfNumber(Class<?> type) {
        if (type == BigInteger.class) {
            return value -> Snapshot.big((BigInteger) value);
        }
        if (type == Float.class || type.getSimpleName().startsWith("Double")) {
            return value -> Snapshot.real(((Number) value).doubleValue(), type == Float.class);
        }
        return value -> Snapshot.whole(((Number) value).longValue());
    }

    private static Tag tagOf(Class<?> type) {
        if (Map.class.isAssignableFrom(type)) {
            return Tag.DICTIONARY;
        }
        if (Collection.class.isAssignableFrom(type)) {
            return Set.class.isAssignableFrom(type) ? Tag.SET : Tag.LIST;
        }
        boolean isTuple = Map.Entry.class.isAssignableFrom(type) && isLibrarys(type);
        return isTuple || type == Optional.class ? Tag.TUPLE : null;
    }

    /** Whether it is the library's, or only adds to a collection that is. */
    private static boolean isSafeToRead(Class<?> type) {
        if (isLibrarys(type)) {
            return true;
        }
        Class<?> parent = type.getSuperclass();
        return parent != Object.class && !Modifier.isAbstract(parent.getModifiers())
            && Arrays.stream(type.getDeclaredMethods())
                .noneMatch(method -> READING_METHODS.contains(method.getName()))
            && isSafeToRead(parent);
    }

    /** The user's fields, inherited ones first; or a library class's public ones, as Point has. */
    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        if (!isLibrarys(type) && !isLibrarys(type.getSuperclass())) {
            fields.addAll(fieldsOf(type.getSuperclass()));
        }
        for (Field field : isLibrarys(type) ? type.getFields() : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()
                && field.trySetAccessible()) {
                fields.removeIf(hidden -> hidden.getName().equals(field.getName()));
                fields.add(field);
            }
        }
        return fields.subList(0, Math.min(fields.size(), Constants.MOST_ITEMS));
    }

    private static int[] headingOf(Class<?> type, List<Field> fields) {
        StringBuilder names = new StringBuilder(nameOf(type));
        fields.forEach(field -> names.append(Constants.FIELD_SEPARATOR).append(field.getName()));
        return Log.withText(Tag.STRING.with(0), names.toString());
    }
}

package rectree.rewriter;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * A {@code class Solution}, as online judges take it: it imports nothing, has no main, and is given
 * its arrays, lists and trees in brackets, such as [3,9,20,null,null,15,7]. Its public
 * {@code methods} come first.
 */
record Judge(List<MethodTree> methods) {
    /** Any class that the program has or imports by name goes before these. */
    static final String IMPORTS = "import java.util.*; import java.util.function.*; "
        + "import java.util.stream.*; import java.math.*; import rectree.judge.*; ";

    private static final Pattern CALL =
        Pattern.compile("(?:(?:new\\s+)?Solution\\(\\)\\.)?(\\w+)\\s*\\((.*)\\)");
    private static final Pattern LITERAL_OR_MARK =
        Pattern.compile(Program.LITERAL + "|(?<opens>[(\\[{])|(?<closes>[)\\]}])|,");

    /** A value for each type, in the --call that is offered. */
    private static final Map<String, String> SAMPLES = Map.of(
        "TreeNode", "[3,9,20,null,null,15,7]", "ListNode", "[1,2,3]", "int", "3", "Integer", "3",
        "long", "3", "double", "2.0", "String", "\"abc\"", "char", "\"a\"", "boolean", "true");

    static Optional<Judge> of(CompilationUnitTree unit) {
        return unit.getTypeDecls().stream().filter(ClassTree.class::isInstance)
            .map(ClassTree.class::cast)
            .filter(type -> type.getSimpleName().contentEquals("Solution")).findFirst()
            .map(type -> new Judge(methodsOf(type)));
    }

    private static List<MethodTree> methodsOf(ClassTree type) {
        return type.getMembers().stream().filter(MethodTree.class::isInstance)
            .map(MethodTree.class::cast).filter(method -> method.getReturnType() != null)
            .sorted(Comparator.comparing(
                method -> !method.getModifiers().getFlags().contains(Modifier.PUBLIC)))
            .toList();
    }

    Optional<String> offeredCall() {
        return methods.stream().findFirst().map(method -> method.getParameters().stream()
            .map(parameter -> sample(parameter.getType()))
            .collect(Collectors.joining(", ", method.getName() + "(", ")")));
    }

    private static String sample(Tree type) {
        Tree item = itemType(type);
        if (item == null) {
            return SAMPLES.getOrDefault(type.toString(), "…");
        }
        return sample(item).equals("3") ? "[1,2,3]" : "[" + sample(item) + "]";
    }

    /** Null unless it is an array, or has one type argument as a list does. */
    private static Tree itemType(Tree type) {
        if (type instanceof ParameterizedTypeTree list && list.getTypeArguments().size() == 1) {
            return list.getTypeArguments().get(0);
        }
        return type instanceof ArrayTypeTree array ? array.getType() : null;
    }

    /** Turns {@code Solution().sum([1,2])} into {@code sum(new int[] {1, 2})}. */
    String inJava(String call) {
        Matcher parts = CALL.matcher(call);
        if (!parts.matches()) {
            return call;
        }
        List<String> given = split(parts.group(2));
        for (MethodTree method : methods) {
            if (method.getName().contentEquals(parts.group(1))
                && method.getParameters().size() == given.size()) {
                List<String> arguments = new ArrayList<>();
                for (int i = 0; i < given.size(); i++) {
                    arguments.add(inJava(given.get(i), method.getParameters().get(i).getType()));
                }
                return method.getName() + "(" + String.join(", ", arguments) + ")";
            }
        }
        return call;
    }

    private static String inJava(String value, Tree type) {
        String name = type.toString();
        if (value.startsWith("[") && value.endsWith("]")) {
            return ofBrackets(value.substring(1, value.length() - 1), type);
        }
        if (name.equals("TreeNode") && value.matches("-?\\d+")) {
            return "rectree.runtime.Nodes.node(TreeNode.class, " + value + ")";
        }
        return name.matches("char|Character") && value.matches("\"\\\\?.\"")
            ? value + ".charAt(0)" : value;
    }

    private static String ofBrackets(String inside, Tree type) {
        Tree item = itemType(type);
        if (type.toString().matches("TreeNode|ListNode")) {
            return "rectree.runtime.Nodes." + (type.toString().equals("TreeNode") ? "tree" : "list")
                + "(" + type + ".class, new Integer[] {" + inside + "})";
        }
        if (item == null) {
            return "[" + inside + "]"; // which the compiler will refuse
        }
        String items = split(inside).stream().map(value -> inJava(value, item))
            .collect(Collectors.joining(", "));
        return type instanceof ArrayTypeTree ? "new " + type + " {" + items + "}"
            : "new java.util.ArrayList<>(java.util.Arrays.<" + item + ">asList(" + items + "))";
    }

    /** At the commas that are in no brackets or quotes. */
    private static List<String> split(String text) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (Matcher mark = LITERAL_OR_MARK.matcher(text); mark.find();) {
            if (mark.group("opens") != null) {
                depth++;
            } else if (mark.group("closes") != null) {
                depth--;
            } else if (depth == 0 && mark.group().equals(",")) {
                parts.add(text.substring(start, mark.start()).strip());
                start = mark.end();
            }
        }
        parts.add(text.substring(start).strip());
        return text.isBlank() ? List.of() : parts;
    }
}

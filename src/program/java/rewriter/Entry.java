package rectree.rewriter;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import rectree.runtime.Run;

/** Where the program starts: its main method, or one that we add to make the --call. */
final class Entry {
    /** A part of a file's text. */
    record Span(long start, long end) {
        boolean holds(long place) {
            return start <= place && place < end;
        }

        Span movedBy(int distance) {
            return new Span(start + distance, end + distance);
        }
    }

    private Entry() { }

    /**
     * Puts the call into the class that has the method it begins with, or else into the first. An
     * instance method is called on a new object. Returns where the call then stands.
     */
    static Span addCall(Request request, SourceFile file, CompilationUnitTree unit, Trees trees)
        throws Refusal {
        List<ClassTree> classes = new ArrayList<>();
        addClasses(unit.getTypeDecls(), classes);
        classes.removeIf(type -> type.getMembers().isEmpty());
        if (classes.isEmpty()) {
            throw new Refusal(request.file() + " has no class with a method to --call");
        }
        String call = Judge.of(unit).map(judge -> judge.inJava(request.call()))
            .orElse(request.call());
        String name = call.split("\\s*\\(", 2)[0];
        ClassTree host = classes.stream().filter(type -> methodOf(type, name).isPresent())
            .findFirst().orElse(classes.get(0));
        boolean needsObject = methodOf(host, name)
            .filter(method -> !method.getModifiers().getFlags().contains(Modifier.STATIC))
            .isPresent();
        // The raw type takes any argument where the class has a type parameter.
        String object = needsObject && !host.getTypeParameters().isEmpty()
            ? "((" + host.getSimpleName() + ") this)." : "";
        String method = (needsObject ? ";" : ";static ") + "void " + Run.CALL_METHOD
            + "() throws Throwable { " + object + call + "; }";
        int at = Program.afterMembers(trees, unit, host);
        file.insert(at, method);
        file.applyEdits();
        return new Span(at, at + method.length());
    }

    private static void addClasses(List<? extends Tree> members, List<ClassTree> classes) {
        for (Tree member : members) {
            if (member instanceof ClassTree type) {
                classes.add(type);
                addClasses(type.getMembers(), classes);
            }
        }
    }

    private static Optional<MethodTree> methodOf(ClassTree type, String name) {
        return type.getMembers().stream().filter(MethodTree.class::isInstance)
            .map(MethodTree.class::cast).filter(m -> m.getName().contentEquals(name)).findFirst();
    }

    /** Of several main methods, that of the class which is named as the file is. */
    static Function find(Request request, Program program, CallGraph graph) throws Refusal {
        List<Function> own = graph.functions().stream()
            .filter(f -> f.path().getCompilationUnit() == program.units().get(0)).toList();
        String fileName = request.file().getFileName().toString();
        Optional<Function> entry = own.stream()
            .filter(f -> request.hasCall() ? f.isCall() : isMain(f))
            .min(Comparator.comparing((Function f) -> !fileName.startsWith(f.className() + "."))
                 .thenComparing(f -> f.element().getParameters().isEmpty()));
        if (entry.isEmpty()) {
            String example = own.stream().min(Comparator.comparing(f -> !graph.recurses(f)))
                .map(Function::name).orElse("f");
            throw new Refusal(request.file() + " has no main; say what to run, as in: --call '"
                              + Judge.of(program.units().get(0)).flatMap(Judge::offeredCall)
                                  .orElse(example + "(…)") + "'");
        }
        if (entry.get().hasReceiver() && !canBeMade(entry.get().owner())) {
            throw new Refusal("cannot make an object of " + entry.get().className()
                              + " out of nothing; say which to use, as in: --call 'new "
                              + entry.get().className() + "(…)."
                              + (request.hasCall() ? request.call() : "main()") + "'");
        }
        return entry.get();
    }

    private static boolean canBeMade(TypeElement type) {
        boolean isInner =
            type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC);
        return !isInner && type.getKind() != ElementKind.ENUM
            && !type.getModifiers().contains(Modifier.ABSTRACT)
            && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .anyMatch(constructor -> constructor.getParameters().isEmpty());
    }

    /** Since Java 25 it may be an instance method, and may take nothing. */
    static boolean isMain(Function f) {
        List<? extends VariableElement> parameters = f.element().getParameters();
        return f.name().equals("main") && f.element().getReturnType().getKind() == TypeKind.VOID
            && (parameters.isEmpty() || parameters.size() == 1
                && parameters.get(0).asType().toString().matches("java.lang.String(\\[]|\\.{3})"));
    }
}

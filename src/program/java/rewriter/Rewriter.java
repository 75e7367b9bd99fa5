package rectree.rewriter;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import rectree.runtime.Definitions;

/** Defines each function for the log, and has the probes put into each file. */
final class Rewriter {
    /** A recorded function. What its first probe is {@code given} are expressions. */
    record Scope(Function function, Definitions.Function definition, List<String> given,
                 Locals locals, Exits exits) { }

    private final Program program;
    private final CallGraph graph;
    private final Definitions defined = new Definitions();
    private final Map<Function, Scope> scopes = new HashMap<>();
    private final Set<VariableElement> staticFields = new LinkedHashSet<>();

    Rewriter(Program program, CallGraph graph) {
        this.program = program;
        this.graph = graph;
    }

    Definitions addProbes(Function entry, boolean isUsersChoice) {
        program.files().stream().skip(1)
            .forEach(file -> defined.files().add(file.path().toString()));
        for (Function f : graph.functions()) {
            defined.functions().add(f.isRecorded() ? defineRecorded(f) : defineHelper(f));
            defined.sites().add(new Definitions.Site(f.index(), 0, false, List.of(), List.of()));
        }
        Watches watches = isUsersChoice ? null : new Watches(program, graph, defined.watched());
        Prober prober = new Prober(program, graph, scopes, defined, watches);
        for (CompilationUnitTree unit : program.units()) {
            prober.probe(new TreePath(unit), null);
        }
        staticFields.stream().map(Element::getEnclosingElement).distinct()
            .forEach(prober::probeInitializer);
        if (entry.isCall()) {
            noteSkipped();
        }
        return defined;
    }

    /** A diagnosis may name it. */
    private Definitions.Function defineHelper(Function f) {
        return new Definitions.Function(
            f.name(), program.firstLine(f.path()), program.lastLine(f.path()), false, false,
            List.of(), List.of(), List.of(), List.of(), List.of(), 0);
    }

    private Definitions.Function defineRecorded(Function f) {
        List<String> parameters = new ArrayList<>();
        List<Integer> watched = new ArrayList<>();
        if (hasManyReceivers(f)) {
            watched.add(0);
            parameters.add("this");
        }
        for (VariableElement parameter : f.element().getParameters()) {
            if (!Values.isImmutable(parameter.asType())) {
                watched.add(parameters.size());
            }
            parameters.add(parameter.getSimpleName().toString());
        }
        Locals locals = new Locals(program, f);
        List<String> given = new ArrayList<>(parameters);
        Outers outers = new Outers(program, graph, f, given, locals.names());
        outers.variables().stream().filter(variable -> variable.getConstantValue() == null
            && variable.getModifiers().contains(Modifier.STATIC)).forEach(staticFields::add);
        Exits exits = new Exits(program, graph, f, locals, defined.exits());
        Definitions.Function definition = new Definitions.Function(
            nameOf(f), program.firstLine(f.path()), program.lastLine(f.path()), true,
            Values.isSelfContained(program, graph, f), parameters,
            parameters.stream().filter(name -> !locals.names().contains(name)).toList(), watched,
            outers.list(), locals.names(), exits.addEnd(null, false));
        scopes.put(f, new Scope(f, definition, given, locals, exits));
        return definition;
    }

    /** Whether the recursion goes from object to object, as in {@code left.size()}. */
    private boolean hasManyReceivers(Function f) {
        return f.hasReceiver() && graph.functions().stream()
            .filter(caller -> caller.isRecorded() && caller.hasReceiver()
                    || graph.reach(f).contains(caller))
            .flatMap(caller -> caller.parts().stream())
            .anyMatch(part -> graph.mayRun(part).contains(f) && !isOnSelf(part));
    }

    private boolean isOnSelf(TreePath part) {
        if (part.getLeaf() instanceof MemberReferenceTree reference) {
            return Syntax.isSelf(reference.getQualifierExpression());
        }
        return part.getLeaf() instanceof NewClassTree
            || !graph.targets(part).isEmpty() && Syntax.isOnSelf(part);
    }

    /** A trace knows a function by its name alone: "size", or else "Leaf.size", or "size#2". */
    private String nameOf(Function f) {
        List<Function> namesakes = graph.functions().stream()
            .filter(other -> other.isRecorded() && other.name().equals(f.name())).toList();
        List<Function> overloads = namesakes.stream()
            .filter(other -> other.nameWithClass().equals(f.nameWithClass())).toList();
        return (overloads.size() < namesakes.size() ? f.nameWithClass() : f.name())
            + (overloads.size() > 1 ? "#" + (overloads.indexOf(f) + 1) : "");
    }

    private void noteSkipped() {
        graph.functions().stream().filter(Entry::isMain).flatMap(main -> main.parts().stream())
            .map(Syntax::assigned).filter(target -> target != null).map(program::element)
            .filter(staticFields::contains).map(Element::toString).distinct()
            .forEach(defined.skipped()::add);
    }
}

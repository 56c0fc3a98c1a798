package markword.program;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.program.source.Draft;
import markword.program.source.OneFile;
import markword.program.source.SourceTree;
import markword.text.Message;

/** Has javac try a program, and supplies what its errors show to be missing, until it compiles or nothing more can be done. */
final class Compilation {
    private static final Set<String> NOT_FOUND = Set.of(
            "compiler.err.cant.resolve",
            "compiler.err.cant.resolve.location",
            "compiler.err.doesnt.exist",
            "compiler.err.import.static.not.found",
            "compiler.err.static.imp.only.classes.and.interfaces",
            "compiler.err.package.not.visible",
            "compiler.err.not.def.public.cant.access");
    private static final Pattern TOO_NEW = Pattern.compile(".*not\\.supported\\.in\\.source.*|.*preview.*");
    private static final Pattern NEWER_API = Pattern.compile(
            "\\b(ofVirtual|ofPlatform|startVirtualThread|newVirtualThreadPerTaskExecutor|ScopedValue|StructuredTaskScope|IO\\.print\\w*)\\b");

    private record Problem(SourceTree.Entry file, String code, int line, int start, int end) {
        String spelt() {
            return start < 0 || end < start ? "" : file.draft().text().substring(start, end);
        }
    }

    private final JavaSource source;
    private final List<Path> libraries;
    private final BiFunction<Character, List<SourceTree.Entry>, Cells> javac;
    private final SourceTree tree;
    /** The files that classes came from, by their places in the tree. */
    private final Map<Integer, Draft> used = new TreeMap<>();

    Compilation(JavaSource source, List<Path> libraries, BiFunction<Character, List<SourceTree.Entry>, Cells> javac) {
        this.source = source;
        this.libraries = libraries;
        this.javac = javac;
        tree = new SourceTree(source, () -> !libraries.isEmpty() && ClassPath.has(libraries, "org/slf4j/Logger"));
    }

    Program run() {
        Cells answer = javac.apply(Protocol.Javac.COMPILE, tree.entries);
        while (answer.kind() == Protocol.Javac.ERRORS) {
            List<Problem> problems = problems(answer);
            if (!mend(problems)) {
                throw new Javac.Failed(
                        cause(problems),
                        javac.apply(Protocol.Javac.EXPLAIN, tree.entries).text(),
                        problems.size());
            }
            answer = javac.apply(Protocol.Javac.COMPILE, tree.entries);
        }
        List<byte[]> classes = new ArrayList<>();
        Map<String, JavaSource> elsewhere = new HashMap<>();
        Set<Message> supplied = new LinkedHashSet<>();
        while (answer.hasMore()) {
            int file = answer.number();
            byte[] bytes = answer.bytes();
            Draft draft = tree.entries.get(file).draft();
            classes.add(bytes);
            used.put(file, draft);
            supplied.addAll(draft.supplied());
            if (file > 0) {
                elsewhere.put(ClassFiles.reader(bytes).getClassName(), draft.source);
            }
        }
        return new Program(source, classes, elsewhere, libraries, List.copyOf(supplied), null, null);
    }

    /** Once it has run. */
    String asOneFile() {
        return OneFile.of(List.copyOf(used.values()));
    }

    private List<Problem> problems(Cells answer) {
        List<Problem> problems = new ArrayList<>();
        while (answer.hasMore()) {
            SourceTree.Entry file = tree.entries.get(answer.number());
            if (file.unreadable() != null) {
                throw file.unreadable();
            }
            problems.add(new Problem(file, answer.text(), answer.number(), answer.number(), answer.number()));
        }
        return problems;
    }

    /** Whether there is anything new to try. A class of the user's own comes before one of the JDK's of the same name. */
    private boolean mend(List<Problem> problems) {
        Map<Draft, List<Integer>> notFound = new LinkedHashMap<>();
        for (Problem problem : problems) {
            List<Integer> places = notFound.computeIfAbsent(problem.file.draft(), unused -> new ArrayList<>());
            if (NOT_FOUND.contains(problem.code)) {
                places.add(problem.start);
            }
        }
        boolean changed = false;
        for (Map.Entry<Draft, List<Integer>> each : notFound.entrySet()) {
            Draft draft = each.getKey();
            changed |= draft.enclose() || addFiles(draft, each.getValue()) || draft.resolve(each.getValue());
        }
        return changed;
    }

    private boolean addFiles(Draft draft, List<Integer> places) {
        boolean added = false;
        for (String name : places.stream()
                .flatMap(place -> draft.nameAt(place).stream())
                .distinct()
                .toList()) {
            added |= Character.isUpperCase(name.charAt(0)) && tree.addFileOf(name, draft);
        }
        return added;
    }

    private Message cause(List<Problem> problems) {
        if (problems.isEmpty()) {
            return Message.of("program.does-not-compile", source.name());
        }
        Problem first = problems.get(0);
        Draft draft = first.file.draft();
        String file = draft.source.name();
        Optional<String> imported = draft.importAt(first.start);
        boolean unresolved =
                first.code.startsWith("compiler.err.cant.resolve") || first.code.equals("compiler.err.doesnt.exist");
        if (TOO_NEW.matcher(first.code).matches()
                || (unresolved
                        && NEWER_API.matcher(draft.source.line(first.line)).find())) {
            return Message.of("program.too-new", file, first.line);
        } else if (imported.isPresent() && NOT_FOUND.contains(first.code)) {
            return Message.of("program.no-library", file, first.line, imported.get());
        } else if (unresolved && first.spelt().matches("\\p{javaJavaIdentifierPart}+")) {
            return Message.of("program.undeclared", file, first.line, first.spelt());
        }
        return Message.of("program.does-not-compile", file);
    }
}

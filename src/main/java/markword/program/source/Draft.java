package markword.program.source;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import markword.probe.Protocol;
import markword.program.JavaSource;
import markword.text.Message;

/** One file as javac is to see it. Each line is where it was. */
public final class Draft {
    /** They say something of the code to a reader or a test runner, and do nothing. */
    private static final Set<String> IDLE_ANNOTATIONS = Set.of(
            "Test",
            "ThreadSafe",
            "NotThreadSafe",
            "GuardedBy",
            "Immutable",
            "Nullable",
            "NotNull",
            "Nonnull",
            "Recommend",
            "NotRecommend");

    public final JavaSource source;
    private final Set<Message> supplied = new LinkedHashSet<>();
    private final Set<String> imported = new TreeSet<>();
    private String text;
    private Outline outline;
    private boolean enclosed;

    /** @param hasSlf4j whether the real one is on the class path */
    public Draft(JavaSource source, BooleanSupplier hasSlf4j) {
        this.source = source;
        text = Punctuation.mend(source.text());
        outline = new Outline(text);
        if (!text.equals(source.text())) {
            supplied.add(Message.of("supplied.punctuation"));
        }
        StandIns standIns = new StandIns(text, outline, hasSlf4j);
        supplied.addAll(standIns.supplied);
        change(standIns.text());
    }

    public String text() {
        return text;
    }

    Outline outline() {
        return outline;
    }

    public List<Message> supplied() {
        return Stream.concat(
                        supplied.stream(),
                        imported.isEmpty()
                                ? Stream.empty()
                                : Stream.of(Message.of("supplied.imports", List.copyOf(imported))))
                .toList();
    }

    private boolean change(String next) {
        boolean changed = !next.equals(text);
        text = next;
        outline = changed ? new Outline(next) : outline;
        return changed;
    }

    /** Whether it had loose members, which are in a class now. */
    public boolean enclose() {
        if (enclosed) {
            return false;
        }
        enclosed = true;
        Enclosure enclosure = new Enclosure(text, outline, source.compiledAs().replace(".java", ""));
        supplied.addAll(enclosure.supplied);
        return change(enclosure.text());
    }

    /** The name that an error is about, without what follows its first dot. */
    public Optional<String> nameAt(int start) {
        return outline.tokens.stream()
                .filter(token -> token.start() == start && token.isWord())
                .map(Token::text)
                .findFirst();
    }

    /** What is imported at a place, if it is in an import. */
    public Optional<String> importAt(int place) {
        return importMember(place).map(Outline.Member::name);
    }

    private Optional<Outline.Member> importMember(int place) {
        return outline.all(Outline.Kind.IMPORT)
                .filter(member -> member.start() <= place && place < member.end())
                .findFirst();
    }

    /**
     * Adds the imports that are missing, and takes out those that fail and are not needed. Says whether it did any of that.
     *
     * @param places where each name begins that javac could not find
     */
    public boolean resolve(List<Integer> places) {
        Edits edits = new Edits(text);
        for (int place : places) {
            Optional<Outline.Member> failed = importMember(place);
            String name = failed.map(member -> StandIns.simple(member.name()))
                    .or(() -> nameAt(place))
                    .orElse("");
            if (IDLE_ANNOTATIONS.contains(name)) {
                removeAnnotations(name, edits);
            }
            if (failed.isEmpty()) {
                Imports.of(name, outline).ifPresent(found -> add(name, found, edits));
            } else if (name.equals("*")
                    || IDLE_ANNOTATIONS.contains(name)
                    || outline.tokens.stream().filter(token -> token.is(name)).count() == 1) {
                edits.remove(failed.get().start(), failed.get().end());
            }
        }
        return change(edits.apply());
    }

    private void add(String name, String found, Edits edits) {
        boolean logs = found.contains(Protocol.SUPPLIED);
        if (!text.contains("import " + found + ";")) {
            edits.insert(outline.afterPackage(), "import " + found + "; ");
        }
        if (logs) {
            supplied.add(Message.of("supplied.logger"));
        } else {
            imported.add(name);
        }
    }

    private void removeAnnotations(String name, Edits edits) {
        for (int at = 0; at < outline.tokens.size(); at++) {
            if (outline.token(at).is("@") && outline.token(at + 1).is(name)) {
                edits.remove(
                        outline.token(at).start(),
                        outline.token(outline.endOfAnnotation(at)).end());
                supplied.add(Message.of("supplied.without", name));
            }
        }
    }
}

package markword.story;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import markword.lock.Move;
import markword.script.Words;
import markword.text.Languages;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a YAML file. Asking it to be what it is not gives an error with the file and the line. */
final class YamlNode {
    static final int DEEPEST = 24;

    private final String file;
    private final org.snakeyaml.engine.v2.nodes.Node yaml;

    private YamlNode(String file, org.snakeyaml.engine.v2.nodes.Node yaml) {
        this.file = file;
        this.yaml = yaml;
    }

    static YamlNode read(Folder folder, String name) {
        String file = folder.name(name);
        String text = FullWidthYaml.plain(folder.require(name));
        LoadSettings settings = LoadSettings.builder().setLabel(file).build();
        try {
            screen(file, new Parse(settings).parseString(text));
            return new YamlNode(
                    file,
                    new Compose(settings)
                            .composeString(text)
                            .orElseThrow(() -> new UserError("pack.empty").at(file, 1)));
        } catch (MarkedYamlEngineException e) {
            throw new UserError("pack.yaml", e.getProblem()).at(file, line(e.getProblemMark()));
        } catch (YamlEngineException e) {
            throw new UserError("pack.yaml", String.valueOf(e.getMessage())).at(file, 1);
        }
    }

    /** Aliases and deep nesting are how a small file becomes a huge one. */
    private static void screen(String file, Iterable<Event> events) {
        int depth = 0;
        for (Event event : events) {
            switch (event.getEventId()) {
                case MappingStart, SequenceStart -> depth++;
                case MappingEnd, SequenceEnd -> depth--;
                case Alias -> throw new UserError("pack.alias").at(file, line(event.getStartMark()));
                default -> {}
            }
            if (depth > DEEPEST) {
                throw new UserError("pack.too-deep", DEEPEST).at(file, line(event.getStartMark()));
            }
        }
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }

    int line() {
        return line(yaml.getStartMark());
    }

    UserError fault(UserError error) {
        return error.at(file, line());
    }

    UserError fault(String key, Object... details) {
        return fault(new UserError(key, details));
    }

    String text() {
        if (yaml instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
            return scalar.getValue().strip();
        }
        throw fault("pack.not-text");
    }

    /** A name that is safe as a folder's and a file's. */
    String id() {
        if (!text().matches("[a-z0-9][a-z0-9-]{0,39}")) {
            throw fault("pack.bad-id", Spelling.brief(text()));
        }
        return text();
    }

    int number(int least, int most) {
        if (!text().matches("\\d{1,6}") || Integer.parseInt(text()) < least || Integer.parseInt(text()) > most) {
            throw fault("pack.not-number", Spelling.brief(text()), least, most);
        }
        return Integer.parseInt(text());
    }

    /** The number of a choice, which may be given as its letter. */
    int choice(int most) {
        return Lettering.number(text()).filter(number -> number <= most).orElseGet(() -> number(1, most));
    }

    /** One text for all languages, which goes under "", or a text for each. */
    Map<String, String> byLanguage() {
        Map<String, String> texts = new LinkedHashMap<>();
        if (yaml instanceof MappingNode) {
            fields(Languages.all().toArray(String[]::new))
                    .all
                    .forEach((language, node) -> texts.put(language, node.text()));
        } else {
            texts.put("", text());
        }
        return texts;
    }

    boolean flag() {
        return Set.of("true", "yes").contains(oneOf(List.of("true", "false", "yes", "no")));
    }

    String oneOf(Collection<String> known) {
        return known.stream()
                .filter(text()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> fault(Spelling.unknown("pack.unknown-value", text(), known)));
    }

    /** By its id, or by its name in any language. */
    <T extends Named> T oneOf(T[] values) {
        return Named.find(values, text().toLowerCase(Locale.ROOT))
                .or(() -> Words.named(List.of(values), text()))
                .orElseGet(() -> Named.find(values, oneOf(Named.ids(values))).orElseThrow());
    }

    /** An actor, a verb or an object, in any spelling that a move allows. */
    <T extends Named> T word(List<T> values) {
        return Words.meaning(values, text())
                .orElseGet(() -> Named.find(values, oneOf(Named.ids(values))).orElseThrow());
    }

    /** The items of a list. A single value is a list of one. */
    List<YamlNode> items() {
        return yaml instanceof SequenceNode sequence
                ? sequence.getValue().stream()
                        .map(item -> new YamlNode(file, item))
                        .toList()
                : List.of(this);
    }

    /** This list, refused if it is empty or has more than so many items. */
    YamlNode fromOneTo(int most) {
        int size = items().size();
        if (size == 0) {
            throw fault("pack.empty");
        }
        if (size > most) {
            throw fault("pack.too-many", most);
        }
        return this;
    }

    <T> List<T> each(Function<YamlNode, T> reader) {
        return items().stream().map(reader).toList();
    }

    /** A move, or several with commas between them. */
    List<Move> moves() {
        String text = text();
        try {
            return Stream.of(text.split(","))
                    .map(move -> Words.parser().parse(move).orElseThrow(() -> new UserError("move.no-verb")))
                    .toList();
        } catch (UserError error) {
            throw fault(error);
        }
    }

    /** A mapping of text to text, each just as it was written. */
    Map<String, String> pairs() {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (NodeTuple pair : yaml instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
            if (pair.getKeyNode() instanceof ScalarNode from
                    && pair.getValueNode() instanceof ScalarNode to
                    && !from.getValue().isEmpty()) {
                pairs.put(from.getValue(), to.getValue());
            } else {
                throw fault("pack.not-a-patch");
            }
        }
        if (pairs.isEmpty()) {
            throw fault("pack.not-a-patch");
        }
        return pairs;
    }

    Mapping fields(String... known) {
        return fields(
                fault -> {
                    throw fault;
                },
                known);
    }

    /** The fields of a mapping. Those that are unknown or given twice go to {@code faults}, and are left out. */
    Mapping fields(Consumer<UserError> faults, String... known) {
        if (!(yaml instanceof MappingNode mapping)) {
            throw fault("pack.not-fields", String.join(", ", known));
        }
        Map<String, YamlNode> fields = new LinkedHashMap<>();
        for (NodeTuple pair : mapping.getValue()) {
            YamlNode key = new YamlNode(file, pair.getKeyNode());
            if (!List.of(known).contains(key.text())) {
                faults.accept(key.fault(
                        key.text().equals("as")
                                ? new UserError("pack.as-beside")
                                : Spelling.unknown("pack.unknown-key", key.text(), List.of(known))));
            } else if (fields.putIfAbsent(key.text(), new YamlNode(file, pair.getValueNode())) != null) {
                faults.accept(key.fault("pack.twice", key.text()));
            }
        }
        return new Mapping(this, fields);
    }

    record Mapping(YamlNode owner, Map<String, YamlNode> all) {
        YamlNode need(String key) {
            return get(key).orElseThrow(() -> owner.fault("pack.needs", key));
        }

        Optional<YamlNode> get(String key) {
            return Optional.ofNullable(all.get(key));
        }

        <T> List<T> each(String key, Function<YamlNode, T> reader) {
            return get(key).map(node -> node.each(reader)).orElse(List.of());
        }

        /** The one key, of several, that says what kind of thing this is. */
        String kind(String... kinds) {
            List<String> given = Stream.of(kinds).filter(all::containsKey).toList();
            if (given.size() != 1) {
                throw owner.fault("pack.one-of", String.join(", ", kinds));
            }
            return given.get(0);
        }
    }
}

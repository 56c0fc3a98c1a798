package markword.view;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import markword.header.Field;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.Reading;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFamily;
import markword.text.Texts;
import org.jspecify.annotations.Nullable;

/** Draws a mark word, cut into its fields, with what changed marked. */
public record HeaderView(Screen screen) {
    private static final TextFamily<Field.Kind> FIELDS = TextFamily.of("field.%s", Field.Kind.values());

    /** @param before the word as it was, or null if there is nothing to compare with */
    public void title(String name, @Nullable MarkWord before, MarkWord word) {
        screen.ends(new Line().add(name + "  ", Style.STRONG).add(word.hex()), " ", change(before, word));
    }

    public Line change(@Nullable MarkWord before, MarkWord word) {
        Texts texts = screen.texts();
        Line change = new Line();
        if (before != null && before.state() != word.state()) {
            change.add(texts.name(before.state()) + screen.arrow());
        } else if (before != null) {
            change.add(
                    texts.say(before.bits() == word.bits() ? "header.unchanged" : "header.still") + " ", Style.FAINT);
        }
        change.add(texts.name(word.state()).toUpperCase(Locale.ROOT), Style.of(word.state()));
        return change;
    }

    /** The same with the states in between, for a move that passed through some. */
    public Line change(@Nullable MarkWord before, List<State> trail, MarkWord word) {
        if (trail.size() < 3) {
            return change(before, word);
        }
        Line line = new Line();
        trail.subList(trail.size() - 3, trail.size() - 1)
                .forEach(state -> line.add(screen.texts().name(state) + screen.arrow()));
        return line.add(change(null, word));
    }

    /** The fields that say something, with a pointer told by what it points at. */
    public List<CellsView.Cell> briefCells(@Nullable MarkWord before, Reading.OfObject object) {
        MarkWord word = object.word();
        List<CellsView.Cell> cells = new ArrayList<>();
        for (Field field : word.fields()) {
            boolean changed = before != null && changed(before, field);
            CellsView.Cell cell = cell(word, field, object.biasedTo(), changed);
            boolean points = field.kind() == Field.Kind.LOCK_RECORD || field.kind() == Field.Kind.MONITOR;
            if (points && object.displaced() != null) {
                String key = field.kind() == Field.Kind.MONITOR ? "board.to-monitor" : "board.to-record";
                cells.add(new CellsView.Cell(screen.texts().say(key, contents(object.displaced())), "", "", changed));
            } else if (field.kind() == Field.Kind.THREAD && object.biasedTo() != null) {
                cells.add(new CellsView.Cell(cell.label(), "", "", changed));
            } else if (field.kind() != Field.Kind.UNUSED && field.kind() != Field.Kind.FORWARDED) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** The hash and age of a word that has them. */
    public String contents(MarkWord word) {
        Integer hash = word.hash();
        int age = requireNonNullElse(word.age(), 0);
        return hash == null
                ? screen.texts().say("header.no-hash", age)
                : screen.texts().say("header.hash", MarkWord.hashHex(hash), age);
    }

    public void fields(@Nullable MarkWord before, MarkWord word, @Nullable Object biasedTo) {
        List<CellsView.Cell> cells = word.fields().stream()
                .map(field -> cell(word, field, biasedTo, before != null && changed(before, field)))
                .toList();
        new CellsView(screen).draw(cells);
    }

    /** A field that comes back empty, as the hash does when a lock is released, is no news. */
    private static boolean changed(MarkWord before, Field field) {
        return !before.fields().contains(field)
                && (field.value() != 0
                        || before.fields().stream()
                                .anyMatch(old -> old.kind() == field.kind() && field.kind() != Field.Kind.UNUSED));
    }

    private CellsView.Cell cell(MarkWord word, Field field, @Nullable Object biasedTo, boolean changed) {
        boolean idle = field.kind() == Field.Kind.UNUSED || field.kind() == Field.Kind.FORWARDED;
        String label = idle && field.width() < 8 ? "" : label(field);
        if (field.kind() == Field.Kind.THREAD && biasedTo != null) {
            label += " = " + screen.texts().name(biasedTo);
        }
        String value = switch (field.kind()) {
            case THREAD, LOCK_RECORD, MONITOR ->
                field.value() == 0 ? screen.texts().say("header.none") : "0x" + Long.toHexString(word.address());
            case HASH, CLASS, COLLECTOR ->
                field.value() == 0 ? screen.texts().say("header.none") : "0x" + Long.toHexString(field.value());
            case TAG -> field.binary();
            default -> String.valueOf(field.value());
        };
        return new CellsView.Cell(label, value, range(field), changed);
    }

    private String label(Field field) {
        return screen.texts().say(FIELDS.of(field.kind()));
    }

    private static String range(Field field) {
        return field.width() == 1 ? String.valueOf(field.low()) : (field.low() + field.width() - 1) + "-" + field.low();
    }

    public void bits(String name, MarkWord word) {
        title(name, null, word);
        String all = word.fields().stream().map(Field::binary).collect(joining());
        screen.prose(all.replaceAll("(.{8})", "$1 ").strip(), Style.CODE);
        int labels = Line.widest(word.fields().stream().map(this::label));
        for (Field field : word.fields()) {
            screen.hanging(
                    new Line()
                            .add(range(field), Style.FAINT)
                            .padTo(7)
                            .add(label(field))
                            .padTo(9 + labels),
                    field.binary().replaceAll("(?<=.)(?=(.{8})+$)", " "),
                    Style.PLAIN);
        }
    }
}

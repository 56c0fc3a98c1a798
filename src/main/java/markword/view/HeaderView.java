package markword.view;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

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

    public void draw(String name, @Nullable MarkWord before, Reading.OfObject look) {
        title(name, before, look.word());
        fields(before, look.word(), look.biasedTo());
        MarkWord displaced = look.displaced();
        if (displaced != null) {
            screen.say(
                    Style.FAINT,
                    look.word().state() == State.FAT ? "header.in-monitor" : "header.in-record",
                    displaced.hex(),
                    contents(displaced));
        }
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

package markword.terminal;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import markword.text.MarkdownTable;
import markword.text.Message;
import markword.text.Spelling;
import markword.text.Texts;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Where everything is drawn. It scrolls like a shell, and wraps to the width that the terminal has at that moment. */
public final class Screen {
    /** What the terminal, or its reader, can make of line drawing. */
    public enum Drawing {
        BOXES,
        ASCII,
        PLAIN
    }

    private static final String GLYPHS = "─│┌┐└┘┬┴├▶▲✓✗█░▒·≠▁▂▃▄▅▆▇▼◀";
    private static final String STAND_INS = "-|+++++++>^+x#.:.*_.-=+*%v<";
    private static final int USUAL_WIDTH = 80;
    private static final int NARROWEST = 40;
    private static final int WIDEST = 100;

    private final PrintWriter out;
    private final IntSupplier columns;
    private final boolean colour;
    private final Drawing drawing;
    private final Texts texts;
    private boolean afterBlank = true;
    private @Nullable Pager pager;

    public Screen(PrintWriter out, IntSupplier columns, boolean colour, Drawing drawing, Texts texts) {
        this.out = out;
        this.columns = columns;
        this.colour = colour;
        this.drawing = drawing;
        this.texts = texts;
    }

    /** From now on nothing scrolls off a terminal of so many rows until the reader has said that it may. */
    public void pageWith(IntSupplier rows, BooleanSupplier readsOn) {
        flush();
        pager = new Pager(out, rows, readsOn);
    }

    private void row(String text, int width) {
        if (pager == null) {
            out.println(text);
        } else {
            pager.add(text, 1 + Math.max(0, width - 1) / Math.max(width() + 2, columns.getAsInt()));
        }
    }

    public Texts texts() {
        return texts;
    }

    public boolean plain() {
        return drawing == Drawing.PLAIN;
    }

    /** The columns between the margins. */
    public int width() {
        int known = columns.getAsInt();
        return Math.min(WIDEST, Math.max(NARROWEST, known <= 0 ? USUAL_WIDTH : known)) - 2;
    }

    public void gap() {
        if (!afterBlank) {
            row("", 0);
        }
        afterBlank = true;
    }

    /** A prompt has been printed by someone else. */
    public void prompted() {
        Optional.ofNullable(pager).ifPresent(Pager::prompted);
        afterBlank = false;
    }

    public void print(Line line) {
        StringBuilder row = new StringBuilder(" ");
        line.spans()
                .forEach(
                        span -> row.append(colour ? span.style().paint(drawable(span.text())) : drawable(span.text())));
        row(row.toString().stripTrailing(), line.width() + 1);
        afterBlank = false;
    }

    /** Two things on one row, the second against the right margin; or on two rows, if they do not fit. */
    public void ends(Line left, String filler, Line right) {
        if (left.width() + right.width() + 2 > width()) {
            print(left);
            print(right);
        } else {
            print(
                    plain()
                            ? left.add(". ").add(right)
                            : left.add(" ")
                                    .fillTo(width() - right.width() - 1, filler, Style.FAINT)
                                    .add(" ")
                                    .add(right));
        }
    }

    /** Items side by side after a heading, on as many rows as it takes. */
    public void flow(Line head, List<Line> items) {
        int indent = head.width();
        Line row = head;
        for (Line item : items) {
            if (row.width() > indent && row.width() + 3 + item.width() > width()) {
                print(row);
                row = new Line().padTo(indent);
            }
            row.add(row.width() > indent ? "   " : "").add(item);
        }
        print(row);
    }

    /** Adds to the current line, at once. */
    public void append(String text) {
        Optional.ofNullable(pager).filter(unused -> text.endsWith("\n")).ifPresent(Pager::count);
        out.print(text);
        out.flush();
        afterBlank = false;
    }

    public void say(String key, Object... details) {
        prose(texts.say(key, details), Style.PLAIN);
    }

    public void say(Style style, String key, Object... details) {
        prose(texts.say(key, details), style);
    }

    public void say(Message message) {
        say(Style.PLAIN, message);
    }

    public void say(Style style, Message message) {
        prose(texts.say(message), style);
    }

    public void unbroken(String text) {
        print(new Line().add(text));
    }

    public void refuse(UserError error) {
        prose(texts.say(error), Style.BAD);
    }

    public void prose(String text) {
        prose(text, Style.PLAIN);
    }

    public void prose(String text, Style style) {
        hanging(new Line(), text, style);
    }

    /** Text beside a heading. A line that starts with two spaces is code or a command, and is never broken. */
    public void hanging(Line head, String text, Style style) {
        int indent = head.width();
        Line row = head;
        List<String> rest = List.of(Spelling.printable(text).split("\n"));
        while (!rest.isEmpty()) {
            Optional<MarkdownTable> table = MarkdownTable.at(rest);
            int room = width() - indent;
            for (Line line : table.isPresent()
                    ? lines(TextTable.of(table.get()), room, style)
                    : lines(rest.get(0), room, style)) {
                print(row.add(line));
                row = new Line().padTo(indent);
            }
            rest = rest.subList(table.map(MarkdownTable::length).orElse(1), rest.size());
        }
    }

    private List<Line> lines(TextTable table, int room, Style style) {
        if (plain() || !table.fits(room)) {
            return table.sentences().stream()
                    .flatMap(sentence -> lines(sentence, room, style).stream())
                    .toList();
        }
        return table.lines(room, style);
    }

    private List<Line> lines(String paragraph, int room, Style style) {
        if (paragraph.startsWith("  ")) {
            return List.of(new Line().add(paragraph, Style.CODE));
        }
        List<Line> lines = new ArrayList<>();
        boolean inCode = false;
        for (String text : LineBreaker.lines(paragraph, room, !colour)) {
            Line line = new Line();
            String[] runs = colour ? text.split("`", -1) : new String[] {text};
            for (int i = 0; i < runs.length; i++) {
                inCode ^= i > 0;
                line.add(runs[i], inCode ? Style.CODE : style);
            }
            lines.add(line);
        }
        return lines;
    }

    /** How many rows something would take. */
    public int rows(Consumer<Screen> drawing) {
        StringWriter unseen = new StringWriter();
        drawing.accept(new Screen(new PrintWriter(unseen), columns, colour, this.drawing, texts));
        return (int) unseen.toString().lines().count();
    }

    /** A note that the next one, or anything else that is printed, replaces. Only a terminal can do that. */
    public void inPlace(String note) {
        out.print("\r" + " ".repeat(width()) + "\r"
                + (note.isEmpty() ? "" : " " + Line.clip(Spelling.printable(note), width() - 1)));
        out.flush();
    }

    public void flush() {
        Optional.ofNullable(pager).ifPresent(Pager::flush);
        out.flush();
    }

    private String drawable(String text) {
        if (drawing == Drawing.BOXES) {
            return text;
        }
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int glyph = GLYPHS.indexOf(letters[i]);
            letters[i] = glyph < 0 ? letters[i] : STAND_INS.charAt(glyph);
        }
        return new String(letters);
    }

    public String arrow() {
        return plain() ? " " + texts.say("list.to") + " " : " ─▶ ";
    }
}

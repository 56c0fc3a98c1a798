package markword.terminal;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import markword.text.MarkdownTable;
import markword.text.Message;
import markword.text.Spelling;
import markword.text.Texts;
import markword.text.UserError;

/** Where everything is written. Text goes to a transcript, or once the board is open, to the story under it. */
public final class Screen {
    /** What the terminal, or its reader, can make of line drawing. */
    public enum Drawing {
        BOXES,
        ASCII,
        PLAIN
    }

    private final Ink ink;
    private final Texts texts;
    private Surface surface;

    public Screen(PrintWriter out, IntSupplier columns, boolean colour, Drawing drawing, Texts texts) {
        this(new Ink(colour, drawing), texts, new Scroll(out, new Ink(colour, drawing), columns));
    }

    private Screen(Ink ink, Texts texts, Surface surface) {
        this.ink = ink;
        this.texts = texts;
        this.surface = surface;
    }

    /**
     * Turns to the board, if the terminal can hold it.
     *
     * @return the keyboard to read from then, whose {@code close} gives the terminal back
     */
    public Optional<Keyboard> openBoard(JLineKeyboard tty, boolean still) {
        if (plain()
                || !tty.colour()
                || !FullScreen.isPossible(tty.terminal())
                || !Board.fits(tty.terminal().getSize())) {
            return Optional.empty();
        }
        flush();
        BoardKeyboard keyboard = new BoardKeyboard(tty, ink, texts, still);
        surface = keyboard.board;
        return Optional.of(keyboard);
    }

    /** Whether what is pinned can be seen, so that the story need not repeat it. */
    public boolean hasBoard() {
        return surface instanceof Board board && Board.fits(board.size());
    }

    /** The panel's width and the terminal's height, if there is a board. */
    public boolean measure(BiPredicate<Integer, Integer> test) {
        return surface instanceof Board board
                && test.test(Board.fullWidth(board.size()), board.size().getRows());
    }

    /** Puts a panel on the board, if there is one. The story does not cover it until {@link #rest}. */
    public void pin(Supplier<Panel> panel) {
        if (surface instanceof Board board) {
            board.pin(panel.get());
        }
    }

    /** No move is being made, so a long text may cover the panel. */
    public void rest() {
        if (surface instanceof Board board) {
            board.rest();
        }
    }

    /** Something has happened without a line being typed, so what is in the story is now earlier text. */
    public void moveOn() {
        if (surface instanceof Board board) {
            board.read("");
        }
    }

    /** Writes the answer to an order. On the board, a long one opens over the panel and closes again. */
    public void aside(Runnable answering) {
        if (surface instanceof Board board) {
            board.aside(answering);
        } else {
            answering.run();
        }
    }

    /** Writes what the board may leave out for want of room. */
    public void optional(Runnable writing) {
        if (surface instanceof Board board) {
            board.optional(writing);
        } else {
            writing.run();
        }
    }

    /** From now on no transcript scrolls off a terminal of so many rows until the reader has said that it may. */
    public void pageWith(IntSupplier rows, BooleanSupplier readsOn) {
        if (surface instanceof Scroll scroll) {
            scroll.pageWith(rows, readsOn);
        }
    }

    public Texts texts() {
        return texts;
    }

    public boolean plain() {
        return ink.drawing() == Drawing.PLAIN;
    }

    /** The columns between the margins. */
    public int width() {
        return surface.width();
    }

    public void gap() {
        surface.gap();
    }

    /** A prompt has been printed by someone else. */
    public void prompted() {
        surface.prompted();
    }

    public void print(Line line) {
        Line kept = new Line().add(line);
        surface.add(width -> List.of(kept));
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
        Line kept = new Line().add(head);
        surface.add(width -> hanging(kept, text, style, width));
    }

    private List<Line> hanging(Line head, String text, Style style, int width) {
        List<Line> rows = new ArrayList<>();
        int room = width - head.width();
        List<String> rest = List.of(Spelling.printable(text).split("\n"));
        while (!rest.isEmpty()) {
            Optional<MarkdownTable> table = MarkdownTable.at(rest);
            for (Line line : table.isPresent()
                    ? lines(TextTable.of(table.get()), room, style)
                    : lines(rest.get(0), room, style)) {
                rows.add((rows.isEmpty() ? new Line().add(head) : new Line().padTo(head.width())).add(line));
            }
            rest = rest.subList(table.map(MarkdownTable::length).orElse(1), rest.size());
        }
        return rows;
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
        for (String text : LineBreaker.lines(paragraph, room, !ink.colour())) {
            Line line = new Line();
            String[] runs = ink.colour() ? text.split("`", -1) : new String[] {text};
            for (int i = 0; i < runs.length; i++) {
                inCode ^= i > 0;
                line.add(runs[i], inCode ? Style.CODE : style);
            }
            lines.add(line);
        }
        return lines;
    }

    /** The rows that something would take at a width. */
    public List<Line> capture(int width, Consumer<Screen> drawing) {
        List<Line> rows = new ArrayList<>();
        drawing.accept(new Screen(ink, texts, new Surface() {
            @Override
            public int width() {
                return width;
            }

            @Override
            public void add(Paragraph paragraph) {
                rows.addAll(paragraph.lines(width));
            }

            @Override
            public void gap() {
                rows.add(new Line());
            }
        }));
        return rows;
    }

    /** A note on work in hand, which the next note replaces. Only a terminal can do that. */
    public void inPlace(String note) {
        surface.note(note);
    }

    public void flush() {
        surface.flush();
    }

    public String arrow() {
        return plain() ? " " + texts.say("list.to") + " " : " ─▶ ";
    }
}

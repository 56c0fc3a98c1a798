package markword.terminal;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A transcript, which scrolls like a shell. It can hold rows back, and stop for the reader before any would scroll off unread. */
final class Scroll implements Surface {
    private static final int USUAL_WIDTH = 80;
    private static final int NARROWEST = 40;
    static final int WIDEST = 100;

    private record Row(String text, int height) {}

    private final PrintWriter out;
    private final Ink ink;
    private final IntSupplier columns;
    private final Deque<Row> pending = new ArrayDeque<>();
    private IntSupplier terminalRows = () -> 0;
    private @Nullable BooleanSupplier readsOn;
    private int shown;
    private boolean afterBlank = true;

    Scroll(PrintWriter out, Ink ink, IntSupplier columns) {
        this.out = out;
        this.ink = ink;
        this.columns = columns;
    }

    /** @param reader waits for the reader, and says whether they want the rest */
    void pageWith(IntSupplier rows, BooleanSupplier reader) {
        flush();
        terminalRows = rows;
        readsOn = reader;
        shown = 0;
    }

    @Override
    public int width() {
        int known = columns.getAsInt();
        return Math.min(WIDEST, Math.max(NARROWEST, known <= 0 ? USUAL_WIDTH : known)) - 2;
    }

    @Override
    public void add(Paragraph paragraph) {
        paragraph.lines(width()).forEach(this::row);
        afterBlank = false;
    }

    @Override
    public void gap() {
        if (!afterBlank) {
            row(new Line());
        }
        afterBlank = true;
    }

    private void row(Line line) {
        if (readsOn == null) {
            out.println(ink.row(line));
        } else {
            pending.add(new Row(ink.row(line), 1 + line.width() / Math.max(width() + 2, columns.getAsInt())));
        }
    }

    @Override
    public void note(String note) {
        out.print("\r" + " ".repeat(width()) + "\r" + ink.row(new Line().add(Line.clip(note, width() - 1))));
        out.flush();
    }

    @Override
    public void prompted() {
        shown = 0;
        afterBlank = false;
    }

    @Override
    public void flush() {
        while (!pending.isEmpty()) {
            for (int rows = rowsToShow(); rows > 0; rows--) {
                shown += pending.element().height;
                out.println(pending.remove().text);
            }
            if (!pending.isEmpty()) {
                out.flush();
                shown = 0;
                if (!requireNonNull(readsOn).getAsBoolean()) {
                    pending.clear();
                }
            }
        }
        out.flush();
    }

    /** All of them, if they leave a row for the prompt. Else it stops at the end of a paragraph, where that fills a third of the page. */
    private int rowsToShow() {
        int page = terminalRows.getAsInt() < 6 ? Integer.MAX_VALUE : terminalRows.getAsInt() - 1;
        int filled = shown;
        int fit = 0;
        int paragraphs = -1;
        for (Row row : pending) {
            paragraphs = row.text.isEmpty() && filled >= page / 3 ? fit : paragraphs;
            filled += row.height;
            if (filled > page && (fit > 0 || shown > 0)) {
                return paragraphs >= 0 ? paragraphs : fit;
            }
            fit++;
        }
        return fit;
    }
}

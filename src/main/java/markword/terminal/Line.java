package markword.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.text.Spelling;
import org.jline.utils.WCWidth;

/** A row of coloured text, measured in terminal columns. Nothing that is put in it can act as an escape code. */
public final class Line {
    public record Span(String text, Style style) {}

    private final List<Span> spans = new ArrayList<>();
    private int width;

    public static int columns(String text) {
        int columns = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            columns += c < 128 ? 1 : Math.max(0, WCWidth.wcwidth(c));
        }
        return columns;
    }

    /** As much of a text as fits, with dots for the rest. */
    public static String clip(String text, int room) {
        if (columns(text) <= room) {
            return text;
        }
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += columns(Character.toString(text.codePointAt(end)));
            if (used > room - 3) {
                break;
            }
        }
        return text.substring(0, end) + "...";
    }

    public static int widest(Stream<String> texts) {
        return texts.mapToInt(Line::columns).max().orElse(0);
    }

    public Line add(String text) {
        return add(text, Style.PLAIN);
    }

    public Line add(String text, Style style) {
        String clean = Spelling.printable(text).replace('\n', ' ');
        spans.add(new Span(clean, style));
        width += columns(clean);
        return this;
    }

    public Line add(Line other) {
        spans.addAll(other.spans);
        width += other.width;
        return this;
    }

    public Line padTo(int column) {
        return fillTo(column, " ", Style.PLAIN);
    }

    public Line fillTo(int column, String filler, Style style) {
        return add(filler.repeat(Math.max(0, column - width)), style);
    }

    /** The same text, all in one style. */
    public Line in(Style style) {
        Line line = new Line();
        spans.forEach(span -> line.add(span.text, style));
        return line;
    }

    /** Cut into rows of at most so many columns, of which there is at least one. */
    public List<Line> folded(int room) {
        if (width <= room) {
            return List.of(this);
        }
        List<Line> rows = new ArrayList<>(List.of(new Line()));
        for (Span span : spans) {
            int from = 0;
            int used = rows.get(rows.size() - 1).width;
            for (int at = 0; at < span.text.length(); at = span.text.offsetByCodePoints(at, 1)) {
                int needs = columns(Character.toString(span.text.codePointAt(at)));
                if (used + needs > room) {
                    rows.get(rows.size() - 1).add(span.text.substring(from, at), span.style);
                    rows.add(new Line());
                    from = at;
                    used = 0;
                }
                used += needs;
            }
            rows.get(rows.size() - 1).add(span.text.substring(from), span.style);
        }
        return rows;
    }

    public int width() {
        return width;
    }

    public String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    public List<Span> spans() {
        return spans;
    }
}

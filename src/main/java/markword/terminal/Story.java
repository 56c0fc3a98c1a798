package markword.terminal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** The text that runs under the board. What has come since the player last typed is fresh. */
final class Story {
    private static final int MOST_KEPT = 1_000;

    /** Where fresh text is too long, the kinds are left out in this order. PgUp still shows them. */
    enum Kind {
        GAP,
        OPTIONAL,
        TEXT,
        ECHO
    }

    private static final class Entry {
        final Kind kind;
        final Surface.Paragraph paragraph;
        int width;
        List<Line> lines = List.of();

        Entry(Kind kind, Surface.Paragraph paragraph) {
            this.kind = kind;
            this.paragraph = paragraph;
        }

        List<Line> lines(int wanted) {
            if (width != wanted) {
                width = wanted;
                lines = paragraph.lines(Math.min(wanted, Scroll.WIDEST - 2)).stream()
                        .flatMap(line -> line.folded(wanted).stream())
                        .toList();
            }
            return lines;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private int firstFresh;

    void add(Kind kind, Surface.Paragraph paragraph) {
        entries.add(new Entry(kind, paragraph));
    }

    void gap() {
        if (entries.size() > firstFresh && entries.get(entries.size() - 1).kind != Kind.GAP) {
            add(Kind.GAP, width -> List.of(new Line()));
        }
    }

    /** @param typed what the player typed, with its prompt, or nothing for a bare Enter */
    void read(String typed) {
        gap();
        if (!typed.isEmpty()) {
            add(Kind.ECHO, width -> List.of(new Line().add(Line.clip(typed, width), Style.STRONG)));
        }
        entries.subList(0, Math.max(0, entries.size() - MOST_KEPT)).clear();
        firstFresh = entries.size();
    }

    /** Takes the fresh text away, with the line that asked for it. */
    void dropFresh() {
        boolean echoed = firstFresh > 0 && entries.get(firstFresh - 1).kind == Kind.ECHO;
        entries.subList(firstFresh - (echoed ? 1 : 0), entries.size()).clear();
        firstFresh = entries.size();
    }

    List<Line> fresh(int width) {
        return fresh(width, Kind.GAP);
    }

    /** The fresh text with nothing in it that could be left out. */
    List<Line> essential(int width) {
        return fresh(width, Kind.TEXT);
    }

    /** As much of the fresh text as fits, or if none does, what is essential. */
    List<Line> fresh(int width, int rows) {
        return Stream.of(Kind.GAP, Kind.OPTIONAL)
                .map(least -> fresh(width, least))
                .filter(lines -> lines.size() <= rows)
                .findFirst()
                .orElseGet(() -> essential(width));
    }

    List<Line> fresh(int width, Kind least) {
        List<Line> lines = new ArrayList<>();
        for (Entry entry : entries.subList(firstFresh, entries.size())) {
            if (entry.kind.compareTo(least) >= 0) {
                lines.addAll(entry.lines(width));
            }
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).width() == 0) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    /** The last rows of what came before it. */
    List<Line> earlier(int width, int rows) {
        Deque<Line> lines = new ArrayDeque<>();
        for (int i = firstFresh - 1; i >= 0 && lines.size() < rows; i--) {
            List<Line> own = entries.get(i).lines(width);
            for (int row = own.size() - 1; row >= 0 && lines.size() < rows; row--) {
                lines.addFirst(own.get(row));
            }
        }
        return List.copyOf(lines);
    }
}

package markword.terminal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import markword.text.MarkdownTable;

/** A table, laid out in columns whose cells wrap. The first row is its heading. */
record TextTable(List<List<String>> rows) {
    private static final int GAP = 2;
    private static final int NARROWEST_COLUMN = 6;

    static TextTable of(MarkdownTable table) {
        return new TextTable(table.rows().stream()
                .map(row -> row.stream().map(cell -> cell.replace("`", "")).toList())
                .toList());
    }

    boolean fits(int width) {
        return rows.get(0).size() * (NARROWEST_COLUMN + GAP) <= width + GAP;
    }

    List<Line> lines(int width, Style style) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(i -> Math.max(1, Line.widest(rows.stream().map(row -> row.get(i)))))
                .toArray();
        while (IntStream.of(widths).sum() + GAP * (widths.length - 1) > width) {
            widths[
                    IntStream.range(0, widths.length)
                            .boxed()
                            .max(Comparator.comparingInt(i -> widths[i]))
                            .orElseThrow()]--;
        }
        List<Line> lines = new ArrayList<>(row(rows.get(0), widths, Style.STRONG));
        lines.add(new Line()
                .add(IntStream.of(widths).mapToObj("─"::repeat).collect(joining(" ".repeat(GAP))), Style.FAINT));
        rows.stream().skip(1).forEach(row -> lines.addAll(row(row, widths, style)));
        return lines;
    }

    private static List<Line> row(List<String> cells, int[] widths, Style style) {
        List<Line> lines = new ArrayList<>(List.of(new Line()));
        int at = 0;
        for (int i = 0; i < cells.size(); i++) {
            List<String> wrapped = LineBreaker.lines(cells.get(i), widths[i], true);
            for (int row = 0; row < wrapped.size(); row++) {
                if (row == lines.size()) {
                    lines.add(new Line());
                }
                lines.get(row).padTo(at).add(wrapped.get(row), style);
            }
            at += widths[i] + GAP;
        }
        return lines;
    }

    /** Each row as a sentence, for a screen reader or a narrow screen. */
    List<String> sentences() {
        return rows.stream()
                .skip(1)
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> rows.get(0).get(i) + ": " + row.get(i))
                        .collect(joining("; ", "- ", "")))
                .toList();
    }
}

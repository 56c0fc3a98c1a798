package markword.view.tools;

import java.util.List;
import java.util.stream.IntStream;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** A table with two rows of headings, and a label for each row. */
record Grid(Screen screen) {
    /** On a narrow screen each label gets a line of its own, above its cells. */
    void draw(List<List<String>> table) {
        int[] widths = IntStream.range(0, table.get(0).size())
                .map(i -> Line.widest(table.stream().map(row -> row.get(i))) + 1)
                .toArray();
        int spare = screen.width() + 1 - IntStream.of(widths).sum();
        int gap = spare >= widths.length ? 1 : 0;
        for (int r = 0; r < table.size(); r++) {
            List<String> row = table.get(r);
            Line line = new Line().add(row.get(0), row.get(0).startsWith("≠") ? Style.CHANGED : Style.PLAIN);
            if (spare < 0 && !row.get(0).isEmpty()) {
                screen.print(line);
                line = new Line();
            }
            int at = spare < 0 ? 2 : widths[0] + gap;
            for (int i = 1; i < row.size(); i++) {
                line.padTo(at).add(row.get(i), r < 2 ? Style.STRONG : Style.PLAIN);
                at += widths[i] + gap;
            }
            screen.print(line);
        }
    }
}

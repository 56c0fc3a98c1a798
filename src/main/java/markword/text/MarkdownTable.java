package markword.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A table in a paragraph of Markdown. The first row is its heading. */
public record MarkdownTable(List<List<String>> rows) {
    /** The table that some lines begin with, if they do. */
    public static Optional<MarkdownTable> at(List<String> lines) {
        if (lines.size() < 2 || !lines.get(0).startsWith("| ") || !lines.get(1).startsWith("| --- |")) {
            return Optional.empty();
        }
        List<List<String>> rows = new ArrayList<>(lines.stream()
                .takeWhile(line -> line.startsWith("| ") && line.endsWith(" |") && line.length() > 3)
                .map(MarkdownTable::cells)
                .toList());
        if (rows.size() < 2
                || rows.stream().anyMatch(row -> row.size() != rows.get(0).size())) {
            return Optional.empty();
        }
        rows.remove(1);
        return Optional.of(new MarkdownTable(rows));
    }

    private static List<String> cells(String line) {
        return Stream.of(line.substring(1, line.length() - 1).split("(?<!\\\\)\\|", -1))
                .map(cell -> cell.replace("\\|", "|").strip())
                .toList();
    }

    /** How many lines of Markdown it was. */
    public int length() {
        return rows.size() + 1;
    }
}

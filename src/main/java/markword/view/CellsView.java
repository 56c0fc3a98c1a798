package markword.view;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** The one way to draw the inside of a lock: a row of fields, with those that changed marked. */
public record CellsView(Screen screen) {
    public record Cell(String label, String value, String footer, boolean changed) {
        int width() {
            return Line.widest(Stream.of(label, value, footer + (changed ? " ▲" : ""))) + 2;
        }
    }

    public void draw(List<Cell> cells) {
        int spare = Math.min(screen.width(), 78)
                - 1
                - cells.stream().mapToInt(cell -> cell.width() + 1).sum();
        if (screen.plain() || spare < 0) {
            screen.prose(cells.stream()
                    .filter(cell -> !cell.label.isEmpty())
                    .map(cell -> screen.texts()
                            .say(cell.changed ? "header.field-changed" : "header.field", cell.label, cell.value))
                    .collect(joining(" ")));
            return;
        }
        Cell widest = cells.stream().max(Comparator.comparingInt(Cell::width)).orElseThrow();
        Line top = new Line();
        Line middle = new Line();
        Line bottom = new Line();
        for (Cell cell : cells) {
            int end = top.width() + 1 + cell.width() + (cell.equals(widest) ? spare : 0);
            top.add(top.width() == 0 ? "┌" : "┬", Style.FAINT)
                    .add(cell.label.isEmpty() ? "" : " " + cell.label + " ")
                    .fillTo(end, "─", Style.FAINT);
            middle.add("│ ", Style.FAINT)
                    .add(cell.value, cell.changed ? Style.CHANGED : Style.PLAIN)
                    .padTo(end);
            bottom.add(
                            (bottom.width() == 0 ? "└" : "┴")
                                    + (cell.footer.isEmpty() ? "" : " " + cell.footer)
                                    + (cell.footer.isEmpty() && !cell.changed ? "" : " "),
                            Style.FAINT)
                    .add(cell.changed ? "▲ " : "", Style.CHANGED)
                    .fillTo(end, "─", Style.FAINT);
        }
        screen.print(top.add("┐", Style.FAINT));
        screen.print(middle.add("│", Style.FAINT));
        screen.print(bottom.add("┘", Style.FAINT));
    }

    /** The same on one row, after a heading. The widest cell takes what is spare, or gives up what is lacking. */
    public static Line row(Line head, List<Cell> cells, int width) {
        List<String> texts = cells.stream()
                .map(cell -> (cell.label + " " + cell.value).strip())
                .toList();
        int widest = texts.indexOf(Collections.max(texts, Comparator.comparingInt(Line::columns)));
        int spare = width
                - head.width()
                - 1
                - texts.stream().mapToInt(text -> Line.columns(text) + 5).sum();
        for (int i = 0; i < cells.size(); i++) {
            int room = Line.columns(texts.get(i)) + (i == widest ? spare : 0);
            int end = head.width() + room + 5;
            head.add("│ ", Style.FAINT)
                    .add(Line.clip(texts.get(i), room), cells.get(i).changed ? Style.CHANGED : Style.PLAIN)
                    .add(cells.get(i).changed ? " ▲" : "", Style.CHANGED)
                    .padTo(end);
        }
        return head.add("│", Style.FAINT);
    }
}

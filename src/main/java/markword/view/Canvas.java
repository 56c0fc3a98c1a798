package markword.view;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** A grid of cells to draw boxes and arrows on. */
public final class Canvas {
    public record Point(int x, int y) {}

    private record Cell(String text, Style style) {}

    private static final Cell BLANK = new Cell(" ", Style.PLAIN);

    private final TreeMap<Integer, TreeMap<Integer, Cell>> rows = new TreeMap<>();

    public void write(Point at, String text, Style style) {
        TreeMap<Integer, Cell> row = rows.computeIfAbsent(at.y, unused -> new TreeMap<>());
        int x = at.x;
        for (char letter : text.toCharArray()) {
            row.put(x++, new Cell(String.valueOf(letter), style));
            if (Line.columns(String.valueOf(letter)) == 2) {
                row.put(x++, new Cell("", style));
            }
        }
    }

    public void box(Point corner, int width, int height, String label, Style style) {
        write(corner, "┌" + "─".repeat(width - 2) + "┐", style);
        for (int y = 1; y < height - 1; y++) {
            write(new Point(corner.x, corner.y + y), "│" + " ".repeat(width - 2) + "│", style);
        }
        write(new Point(corner.x, corner.y + height - 1), "└" + "─".repeat(width - 2) + "┘", style);
        write(new Point(corner.x + (width - Line.columns(label)) / 2, corner.y + 1), label, style);
    }

    /** @param corners from one box's edge to another's. The edges themselves are left as they are */
    public void arrow(List<Point> corners, boolean dotted, Style style) {
        List<Point> path = new ArrayList<>(List.of(corners.get(0)));
        for (Point corner : corners) {
            for (Point at = path.get(path.size() - 1); !at.equals(corner); at = path.get(path.size() - 1)) {
                path.add(new Point(at.x + Integer.signum(corner.x - at.x), at.y + Integer.signum(corner.y - at.y)));
            }
        }
        for (int i = 1; i < path.size() - 2; i++) {
            write(path.get(i), dotted ? "·" : line(path.get(i - 1), path.get(i), path.get(i + 1)), style);
        }
        write(path.get(path.size() - 2), head(path.get(path.size() - 2), path.get(path.size() - 1)), style);
    }

    private static String line(Point before, Point at, Point after) {
        if (before.x == after.x || before.y == after.y) {
            return before.x == after.x ? "│" : "─";
        }
        boolean right = Math.max(before.x, after.x) > at.x;
        if (Math.max(before.y, after.y) > at.y) {
            return right ? "┌" : "┐";
        }
        return right ? "└" : "┘";
    }

    private static String head(Point at, Point target) {
        if (at.x == target.x) {
            return target.y > at.y ? "▼" : "▲";
        }
        return target.x > at.x ? "▶" : "◀";
    }

    public void print(Screen screen) {
        for (TreeMap<Integer, Cell> row : rows.values()) {
            Line line = new Line();
            for (int x = 0; x <= row.lastKey(); x++) {
                Cell cell = row.getOrDefault(x, BLANK);
                line.add(cell.text, cell.style);
            }
            screen.print(line);
        }
    }
}

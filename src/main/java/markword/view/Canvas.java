package markword.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import markword.game.MapLayout.Point;
import markword.terminal.Line;
import markword.terminal.Style;
import org.jspecify.annotations.Nullable;

/** A grid of cells to draw boxes and arrows on. Lines that meet are joined, and none is drawn over text. */
public final class Canvas {

    /** Where two cross, the later one in this list shows. */
    public enum Stroke {
        DOTTED(Style.FAINT, " ┄┄┄┆╮╭┬┆╯╰┴┆┤├┼"),
        SOLID(Style.PLAIN, " ───│╮╭┬│╯╰┴│┤├┼"),
        HEAVY(Style.CHANGED, " ━━━┃┓┏━┃┛┗━┃┃┃━");

        private final Style style;

        /** By the sum of the sides that a line leaves a cell through. */
        private final String glyphs;

        Stroke(Style style, String glyphs) {
            this.style = style;
            this.glyphs = glyphs;
        }
    }

    private static final int LEFT = 1;
    private static final int RIGHT = 2;
    private static final int DOWN = 4;
    private static final int UP = 8;

    /** @param stroke null for text */
    private record Cell(String text, Style style, @Nullable Stroke stroke, int sides) {}

    private static final Cell BLANK = new Cell(" ", Style.PLAIN, null, 0);

    private final TreeMap<Integer, TreeMap<Integer, Cell>> rows = new TreeMap<>();

    private TreeMap<Integer, Cell> row(Point at) {
        return rows.computeIfAbsent(at.y(), unused -> new TreeMap<>());
    }

    public void write(Point at, String text, Style style) {
        int x = at.x();
        for (char letter : text.toCharArray()) {
            row(at).put(x++, new Cell(String.valueOf(letter), style, null, 0));
            if (Line.columns(String.valueOf(letter)) == 2) {
                row(at).put(x++, new Cell("", style, null, 0));
            }
        }
    }

    public void box(Point corner, int width, int height, String label, Style style) {
        write(corner, "┌" + "─".repeat(width - 2) + "┐", style);
        for (int y = 1; y < height - 1; y++) {
            write(new Point(corner.x(), corner.y() + y), "│" + " ".repeat(width - 2) + "│", style);
        }
        write(new Point(corner.x(), corner.y() + height - 1), "└" + "─".repeat(width - 2) + "┘", style);
        write(new Point(corner.x() + (width - Line.columns(label)) / 2, corner.y() + 1), label, style);
    }

    /** @param corners from inside one text or box to inside another. The head goes on the last free cell */
    public void arrow(List<Point> corners, Stroke stroke) {
        List<Point> path = new ArrayList<>(List.of(corners.get(0)));
        for (Point corner : corners) {
            for (Point at = path.get(path.size() - 1); !at.equals(corner); at = path.get(path.size() - 1)) {
                path.add(new Point(
                        at.x() + Integer.signum(corner.x() - at.x()), at.y() + Integer.signum(corner.y() - at.y())));
            }
        }
        boolean headed = false;
        for (int i = path.size() - 2; i > 0; i--) {
            Point at = path.get(i);
            Cell old = row(at).get(at.x());
            if (old == null || old.stroke != null) {
                int onward = side(at, path.get(i + 1));
                row(at).put(
                                at.x(),
                                headed
                                        ? line(old, stroke, onward | side(at, path.get(i - 1)))
                                        : head(old, stroke, onward));
                headed = true;
            }
        }
    }

    private static int side(Point of, Point next) {
        if (of.x() == next.x()) {
            return next.y() > of.y() ? DOWN : UP;
        }
        return next.x() > of.x() ? RIGHT : LEFT;
    }

    /** A head has no sides, and only the last road is drawn through one. */
    private static Cell line(@Nullable Cell old, Stroke stroke, int sides) {
        if (old != null
                && stroke != Stroke.HEAVY
                && (old.sides == 0 || stroke.compareTo(requireNonNull(old.stroke)) < 0)) {
            return old;
        }
        int all = sides | (old != null && old.stroke == stroke ? old.sides : 0);
        return new Cell(String.valueOf(stroke.glyphs.charAt(all)), stroke.style, stroke, all);
    }

    private static Cell head(@Nullable Cell old, Stroke stroke, int side) {
        Stroke shown =
                old != null && old.sides == 0 && stroke.compareTo(requireNonNull(old.stroke)) < 0 ? old.stroke : stroke;
        return new Cell(String.valueOf("◀▶▼▲".charAt(Integer.numberOfTrailingZeros(side))), shown.style, shown, 0);
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (TreeMap<Integer, Cell> row : rows.values()) {
            Line line = new Line();
            StringBuilder run = new StringBuilder();
            Style style = Style.PLAIN;
            for (int x = 0; x <= row.lastKey(); x++) {
                Cell cell = row.getOrDefault(x, BLANK);
                if (cell.style != style) {
                    line.add(run.toString(), style);
                    run.setLength(0);
                    style = cell.style;
                }
                run.append(cell.text);
            }
            lines.add(line.add(run.toString(), style));
        }
        return lines;
    }
}

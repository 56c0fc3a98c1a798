package markword.workshop;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.game.MapLayout;
import markword.game.MapLayout.Arrow;
import markword.game.MapLayout.Point;
import markword.header.State;
import markword.lock.Traits;
import markword.lock.Transition;
import markword.text.Texts;

/** The state machine as a picture for a page. */
final class MapSvg {
    private static final int COLUMN = 14;
    private static final int ROW = 30;
    private static final int HEAD = 13;

    /** @param heat from 0 to 1, or negative for what is not shaded at all */
    record Mark(String text, double heat) {
        static final Mark NONE = new Mark("", -1);
    }

    private final StringBuilder svg = new StringBuilder();

    private MapSvg() {}

    /** @param marks for the road between two states. That from a state to itself goes in its box */
    static String of(Traits traits, Texts texts, BiFunction<State, State, Mark> marks) {
        MapSvg picture = new MapSvg();
        List<Arrow> arrows = MapLayout.arrows(Transition.changes(traits));
        arrows.stream()
                .sorted(Comparator.comparingDouble(arrow -> marks.apply(arrow.from(), arrow.to()).heat))
                .forEach(arrow -> picture.arrow(arrow, marks.apply(arrow.from(), arrow.to())));
        traits.states().forEach(state -> picture.box(state, texts.name(state), marks.apply(state, state)));
        int top = traits.biases() ? -1 : 6;
        return "<svg class=\"machine\" role=\"img\" viewBox=\"%s %s %s %s\">\n%s</svg>\n"
                .formatted(-COLUMN, top * ROW, 58 * COLUMN, (13 - top) * ROW, picture.svg);
    }

    private void box(State state, String name, Mark mark) {
        Point corner = MapLayout.corner(state);
        int height = (MapLayout.height(state) - 1) * ROW;
        int middle = corner.x() * COLUMN + (MapLayout.BOX_WIDTH - 1) * COLUMN / 2;
        svg.append("<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"8\" fill=\"%s\"/>"
                .formatted(
                        corner.x() * COLUMN,
                        corner.y() * ROW,
                        (MapLayout.BOX_WIDTH - 1) * COLUMN,
                        height,
                        mark.heat < 0 ? "#fff" : colour(mark.heat, 90)));
        int baseline = corner.y() * ROW + height / 2 + (mark.text.isEmpty() ? 7 : -3);
        text("state", middle, baseline, name);
        text("stays", middle, baseline + 22, mark.text);
    }

    private void arrow(Arrow arrow, Mark mark) {
        List<Point> points = arrow.points().stream()
                .map(point -> new Point(point.x() * COLUMN, point.y() * ROW))
                .toList();
        Point tip = points.get(points.size() - 1);
        int dx = Integer.signum(tip.x() - points.get(points.size() - 2).x());
        int dy = Integer.signum(tip.y() - points.get(points.size() - 2).y());
        Point neck = new Point(tip.x() - dx * HEAD, tip.y() - dy * HEAD);
        String colour = mark.heat < 0 ? "#9aa1ad" : colour(mark.heat, 45);
        svg.append("<polyline points=\"%s\" stroke=\"%s\" stroke-width=\"%s\"/>"
                .formatted(
                        spell(Stream.concat(points.stream().limit(points.size() - 1), Stream.of(neck))),
                        colour,
                        mark.heat < 0 ? 2 : 3 + Math.round(7 * mark.heat)));
        int wing = mark.heat < 0 ? 6 : 10;
        svg.append("<polygon points=\"%s\" fill=\"%s\"/>"
                .formatted(
                        spell(Stream.of(
                                tip,
                                new Point(neck.x() + dy * wing, neck.y() + dx * wing),
                                new Point(neck.x() - dy * wing, neck.y() - dx * wing))),
                        colour));
        boolean besideIt = points.size() == 2 && dy != 0;
        text(
                "road",
                (arrow.label().x() + (besideIt ? 1 : 3)) * COLUMN,
                arrow.label().y() * ROW + (besideIt ? 6 : -8),
                mark.text);
    }

    /** From blue, where nobody was wrong, through amber to red. */
    private static String colour(double heat, int lightness) {
        return "hsl(%s,75%%,%s%%)".formatted(heat == 0 ? 205 : Math.round(45 * (1 - heat)), lightness);
    }

    private static String spell(Stream<Point> points) {
        return points.map(point -> point.x() + "," + point.y()).collect(Collectors.joining(" "));
    }

    private void text(String style, int x, int y, String text) {
        svg.append(
                text.isEmpty()
                        ? "\n"
                        : "<text class=\"%s\" x=\"%s\" y=\"%s\">%s</text>\n"
                                .formatted(style, x, y, HtmlPage.escape(text)));
    }
}

package markword.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import markword.header.State;
import markword.lock.Transition;

/** Where each state and each road goes on the large diagram, in columns and rows. The terminal and a page both draw from it. */
public final class MapLayout {
    public static final int BOX_WIDTH = 12;

    public record Point(int x, int y) {}

    /** @param corners x and y by turns */
    public record Arrow(State from, State to, Point label, List<Integer> corners) {
        Arrow(State from, State to, int labelX, int labelY, Integer... corners) {
            this(from, to, new Point(labelX, labelY), List.of(corners));
        }

        public List<Point> points() {
            return IntStream.range(0, corners.size() / 2)
                    .mapToObj(i -> new Point(corners.get(2 * i), corners.get(2 * i + 1)))
                    .toList();
        }

        public boolean carries(Transition road) {
            return road.from() == from && road.to() == to;
        }
    }

    private static final Map<State, Point> BOXES = Map.of(
            State.BIASABLE,
            new Point(0, 1),
            State.BIASED,
            new Point(22, 1),
            State.UNLOCKED,
            new Point(0, 7),
            State.THIN,
            new Point(22, 7),
            State.FAT,
            new Point(44, 7));

    /** The commonest come first. */
    public static final List<Arrow> ARROWS = List.of(
            new Arrow(State.BIASABLE, State.BIASED, 13, 2, 11, 2, 22, 2),
            new Arrow(State.UNLOCKED, State.THIN, 13, 8, 11, 8, 22, 8),
            new Arrow(State.THIN, State.UNLOCKED, 14, 9, 22, 9, 11, 9),
            new Arrow(State.BIASED, State.THIN, 32, 5, 30, 3, 30, 7),
            new Arrow(State.THIN, State.FAT, 35, 8, 33, 8, 44, 8),
            new Arrow(State.BIASED, State.FAT, 36, 2, 33, 2, 47, 2, 47, 7),
            new Arrow(State.BIASABLE, State.UNLOCKED, 5, 4, 3, 3, 3, 7),
            new Arrow(State.BIASED, State.UNLOCKED, 14, 5, 24, 3, 24, 5, 9, 5, 9, 7),
            new Arrow(State.FAT, State.UNLOCKED, 24, 11, 47, 10, 47, 11, 8, 11, 8, 10),
            new Arrow(State.UNLOCKED, State.FAT, 24, 12, 3, 10, 3, 12, 53, 12, 53, 10),
            new Arrow(State.BIASABLE, State.FAT, 24, 0, 6, 1, 6, 0, 53, 0, 53, 7));

    private MapLayout() {}

    public static Point corner(State state) {
        return requireNonNull(BOXES.get(state));
    }

    public static int height(State state) {
        return corner(state).y == 1 ? 3 : 4;
    }

    /** Those that some of the transitions take. */
    public static List<Arrow> arrows(List<Transition> roads) {
        return ARROWS.stream()
                .filter(arrow -> roads.stream().anyMatch(arrow::carries))
                .toList();
    }
}

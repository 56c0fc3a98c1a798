package markword.view.board;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.game.LockMap;
import markword.game.MapLayout.Point;
import markword.header.State;
import markword.jvm.Jvm;
import markword.lock.Transition;
import markword.terminal.Line;
import markword.terminal.Style;
import markword.text.Texts;
import markword.view.Canvas;
import markword.view.RoadName;
import markword.view.picture.LockPicture;
import markword.view.picture.SecondPicture;
import org.jspecify.annotations.Nullable;

/** The state machine in three or four rows: the current state lit, the last road heavy, and roads not yet taken dotted. */
record MachineView(Texts texts, LockMap map) {
    private static final int WIDTH = 78;

    /** @param corners x and y by turns, between the two states' own places */
    private record Road(State from, State to, Point label, List<Integer> corners) {
        Road(State from, State to, int labelX, int labelY, Integer... corners) {
            this(from, to, new Point(labelX, labelY), List.of(corners));
        }

        boolean carries(Transition road) {
            return road.from() == from && road.to() == to;
        }
    }

    /** @param places the middle of each state's name */
    private record Plan(Map<State, Point> places, List<Road> roads) {}

    private static final Plan WITH_BIAS = new Plan(
            Map.of(
                    State.BIASABLE, new Point(8, 0),
                    State.BIASED, new Point(29, 0),
                    State.UNLOCKED, new Point(29, 2),
                    State.THIN, new Point(51, 2),
                    State.FAT, new Point(71, 2)),
            List.of(
                    new Road(State.BIASABLE, State.BIASED, 18, 0),
                    new Road(State.BIASABLE, State.UNLOCKED, 15, 2, 8, 2),
                    new Road(State.BIASABLE, State.FAT, 17, 3, 8, 3, 71, 3),
                    new Road(State.BIASED, State.UNLOCKED, 34, 1),
                    new Road(State.BIASED, State.THIN, 43, 0, 51, 0),
                    new Road(State.BIASED, State.FAT, 61, 0, 71, 0),
                    new Road(State.THIN, State.UNLOCKED, 41, 2),
                    new Road(State.UNLOCKED, State.THIN, 41, 2),
                    new Road(State.THIN, State.FAT, 61, 2),
                    new Road(State.UNLOCKED, State.FAT, 50, 3, 29, 3, 71, 3),
                    new Road(State.FAT, State.UNLOCKED, 50, 3, 71, 3, 29, 3)));

    private static final Plan WITHOUT_BIAS = new Plan(
            Map.of(State.UNLOCKED, new Point(14, 1), State.THIN, new Point(40, 1), State.FAT, new Point(65, 1)),
            List.of(
                    new Road(State.THIN, State.UNLOCKED, 28, 1),
                    new Road(State.UNLOCKED, State.THIN, 28, 1),
                    new Road(State.THIN, State.FAT, 52, 1),
                    new Road(State.UNLOCKED, State.FAT, 40, 0, 14, 0, 65, 0),
                    new Road(State.FAT, State.UNLOCKED, 40, 2, 65, 2, 14, 2)));

    /** The name of a state as it is shown when it is the current one. */
    static Line lit(Texts texts, State state) {
        return new Line()
                .add("▐", Style.of(state))
                .add(texts.name(state).toUpperCase(Locale.ROOT), Style.lit(state))
                .add("▌", Style.of(state));
    }

    /**
     * @param here null if no word is on the board
     * @param last the roads of the last move
     */
    List<Line> lines(int width, @Nullable State here, List<Transition> last, @Nullable SecondPicture second) {
        Plan plan = map.traits().biases() ? WITH_BIAS : WITHOUT_BIAS;
        Canvas canvas = new Canvas();
        for (State state : map.traits().states()) {
            write(canvas, requireNonNull(plan.places.get(state)), name(state, here, second));
        }
        Map<Point, Line> labels = new HashMap<>();
        for (Canvas.Stroke stroke : Canvas.Stroke.values()) {
            Collection<Transition> drawn = switch (stroke) {
                case DOTTED -> map.roads();
                case SOLID ->
                    map.roads().stream().filter(map.travelled()::contains).toList();
                case HEAVY -> last;
            };
            for (Road road : plan.roads) {
                Optional<Transition> taken =
                        drawn.stream().filter(road::carries).findFirst();
                // That one needs a misuse of wait or notify, and would cross the whole picture.
                if (taken.isPresent()
                        && !(stroke == Canvas.Stroke.DOTTED && road.from == State.BIASABLE && road.to == State.FAT)) {
                    canvas.arrow(points(plan, road), stroke);
                    if (stroke != Canvas.Stroke.DOTTED) {
                        labels.put(
                                road.label,
                                new Line()
                                        .add(
                                                texts.name(
                                                        RoadName.of(taken.get().rule())),
                                                stroke == Canvas.Stroke.HEAVY ? Style.CHANGED : Style.FAINT));
                    }
                }
            }
        }
        labels.forEach((at, label) -> write(canvas, at, label));
        return canvas.lines().stream()
                .map(line -> new Line().padTo((width - WIDTH) / 2).add(line))
                .toList();
    }

    /** The second JVM's marker says whose it is. */
    private Line name(State state, @Nullable State here, @Nullable SecondPicture second) {
        LockPicture.Monitor other = second == null ? null : second.lock();
        if (second == null || other == null || other.word().state() != state) {
            return state == here ? lit(texts, state) : new Line().add(" " + texts.name(state) + " ");
        }
        String marker = "JDK " + Jvm.feature(second.jvm().version());
        String whose = second.duel() ? second.jvm().profile().id() : marker;
        return state == here
                ? lit(texts, state).add(texts.say("second.both"), Style.of(state))
                : new Line().add("(" + texts.name(state) + ": " + whose + ")", Style.of(state));
    }

    private static void write(Canvas canvas, Point middle, Line text) {
        int x = Math.max(0, middle.x() - text.width() / 2);
        for (Line.Span span : text.spans()) {
            canvas.write(new Point(x, middle.y()), span.text(), span.style());
            x += Line.columns(span.text());
        }
    }

    private static List<Point> points(Plan plan, Road road) {
        List<Point> points = new ArrayList<>(List.of(requireNonNull(plan.places.get(road.from))));
        for (int i = 0; i < road.corners.size(); i += 2) {
            points.add(new Point(road.corners.get(i), road.corners.get(i + 1)));
        }
        points.add(requireNonNull(plan.places.get(road.to)));
        return points;
    }

    /**
     * The same in one row, for one of a program's locks. A biasable word takes the place of an unlocked one.
     *
     * @param trail the states of the last move, ending in the present one; empty if there is no word
     */
    Line ladder(List<State> trail) {
        State here = trail.isEmpty() ? null : trail.get(trail.size() - 1);
        boolean mayBeBiased = map.traits().biases() && (here == null || here == State.BIASABLE || here == State.BIASED);
        List<State> rungs = new ArrayList<>(List.of(mayBeBiased ? State.BIASABLE : State.UNLOCKED));
        Stream.of(State.BIASED, State.THIN, State.FAT)
                .filter(map.traits().states()::contains)
                .forEach(rungs::add);
        int from = trail.size() < 2 ? -1 : Math.max(0, rungs.indexOf(trail.get(trail.size() - 2)));
        int to = rungs.indexOf(here);
        Line line = new Line();
        for (int i = 0; i < rungs.size(); i++) {
            boolean taken = from >= 0 && i > Math.min(from, to) && i <= Math.max(from, to);
            if (i > 0) {
                line.add(taken ? "━" : "─", taken ? Style.CHANGED : Style.FAINT);
            }
            line.add(
                    i == to
                            ? lit(texts, rungs.get(i))
                            : new Line().add(" " + texts.name(rungs.get(i)) + " ", Style.FAINT));
        }
        return line;
    }
}

package markword.view.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import markword.game.LockMap;
import markword.header.State;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.lock.Transition;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFamily;
import markword.text.Texts;
import markword.view.Canvas;
import markword.view.RoadName;
import org.jspecify.annotations.Nullable;

/** This JVM's state machine: a box for each state, the roads travelled named, and a clue to each of the rest. */
public record MapView(Screen screen) {
    private static final TextFamily<RoadName> CLUES = TextFamily.of("map.clue.%s", RoadName.values());
    private static final int BOX_WIDTH = 12;

    /** @param corners x and y by turns */
    private record Arrow(State from, State to, Canvas.Point label, List<Integer> corners) {
        Arrow(State from, State to, int labelX, int labelY, Integer... corners) {
            this(from, to, new Canvas.Point(labelX, labelY), List.of(corners));
        }

        List<Canvas.Point> points() {
            return IntStream.range(0, corners.size() / 2)
                    .mapToObj(i -> new Canvas.Point(corners.get(2 * i), corners.get(2 * i + 1)))
                    .toList();
        }

        boolean carries(Transition road) {
            return road.from() == from && road.to() == to;
        }
    }

    private static final Map<State, Canvas.Point> BOXES = Map.of(
            State.BIASABLE,
            new Canvas.Point(0, 1),
            State.BIASED,
            new Canvas.Point(22, 1),
            State.UNLOCKED,
            new Canvas.Point(0, 7),
            State.THIN,
            new Canvas.Point(22, 7),
            State.FAT,
            new Canvas.Point(44, 7));

    /** The commonest come first. */
    private static final List<Arrow> ARROWS = List.of(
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

    /** @param here null where there is no word */
    public void draw(LockMap map, @Nullable State here) {
        draw(map, here, map.travelled(), ARROWS.size());
    }

    /** At the end of a chapter: only what it added is named, and there is one clue. */
    public void drawNews(LockMap map, State here, Set<Transition> added) {
        draw(map, here, added, 1);
    }

    private void draw(LockMap map, @Nullable State here, Set<Transition> named, int clues) {
        screen.gap();
        screen.say(
                Style.STRONG,
                "map.title",
                Profile.of(map.traits()).id(),
                map.travelled().size(),
                map.roads().size());
        if (screen.plain()) {
            Optional.ofNullable(here).ifPresent(state -> screen.say("map.here", state));
        } else {
            picture(map, here).lines().forEach(screen::print);
        }
        for (Arrow arrow : ARROWS) {
            List<Rule> rules = map.roads().stream()
                    .filter(arrow::carries)
                    .filter(named::contains)
                    .map(Transition::rule)
                    .toList();
            if (!rules.isEmpty()) {
                road(
                        arrow,
                        rules.stream()
                                .map(screen.texts()::name)
                                .collect(joining(screen.texts().say("list.semicolon"))),
                        Style.PLAIN);
            }
        }
        Set<RoadName> hinted = EnumSet.noneOf(RoadName.class);
        for (Arrow arrow : ARROWS) {
            map.roads().stream()
                    .filter(road -> arrow.carries(road) && !map.travelled().contains(road))
                    .map(road -> RoadName.of(road.rule()))
                    .filter(way -> !hinted.contains(way) && hinted.size() < clues)
                    .findFirst()
                    .filter(hinted::add)
                    .ifPresent(way -> road(arrow, screen.texts().say("map.untravelled", CLUES.of(way)), Style.FAINT));
        }
    }

    private void road(Arrow arrow, String text, Style style) {
        Texts texts = screen.texts();
        screen.hanging(
                new Line().add(texts.name(arrow.from) + screen.arrow() + texts.name(arrow.to) + "  ", style),
                text,
                style);
    }

    private Canvas picture(LockMap map, @Nullable State lit) {
        Texts texts = screen.texts();
        Canvas canvas = new Canvas();
        for (State state : map.traits().states()) {
            boolean here = state == lit;
            Canvas.Point corner = requireNonNull(BOXES.get(state));
            String name = here ? "[" + texts.name(state).toUpperCase(Locale.ROOT) + "]" : texts.name(state);
            canvas.box(corner, BOX_WIDTH, corner.y() == 1 ? 3 : 4, name, here ? Style.of(state) : Style.FAINT);
        }
        for (Arrow arrow : ARROWS) {
            List<Transition> roads = map.roads().stream().filter(arrow::carries).toList();
            Optional<Transition> travelled =
                    roads.stream().filter(map.travelled()::contains).findFirst();
            if (!roads.isEmpty()) {
                canvas.arrow(arrow.points(), travelled.isEmpty() ? Canvas.Stroke.DOTTED : Canvas.Stroke.SOLID);
                travelled.ifPresent(
                        road -> canvas.write(arrow.label, texts.name(RoadName.of(road.rule())), Style.CODE));
            }
        }
        return canvas;
    }
}

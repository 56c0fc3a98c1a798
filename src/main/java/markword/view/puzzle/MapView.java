package markword.view.puzzle;

import static java.util.stream.Collectors.joining;
import static markword.game.MapLayout.ARROWS;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import markword.game.LockMap;
import markword.game.MapLayout;
import markword.game.MapLayout.Arrow;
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
                new Line().add(texts.name(arrow.from()) + screen.arrow() + texts.name(arrow.to()) + "  ", style),
                text,
                style);
    }

    private Canvas picture(LockMap map, @Nullable State lit) {
        Texts texts = screen.texts();
        Canvas canvas = new Canvas();
        for (State state : map.traits().states()) {
            boolean here = state == lit;

            String name = here ? "[" + texts.name(state).toUpperCase(Locale.ROOT) + "]" : texts.name(state);
            canvas.box(
                    MapLayout.corner(state),
                    MapLayout.BOX_WIDTH,
                    MapLayout.height(state),
                    name,
                    here ? Style.of(state) : Style.FAINT);
        }
        for (Arrow arrow : ARROWS) {
            List<Transition> roads = map.roads().stream().filter(arrow::carries).toList();
            Optional<Transition> travelled =
                    roads.stream().filter(map.travelled()::contains).findFirst();
            if (!roads.isEmpty()) {
                canvas.arrow(arrow.points(), travelled.isEmpty() ? Canvas.Stroke.DOTTED : Canvas.Stroke.SOLID);
                travelled.ifPresent(
                        road -> canvas.write(arrow.label(), texts.name(RoadName.of(road.rule())), Style.CODE));
            }
        }
        return canvas;
    }
}

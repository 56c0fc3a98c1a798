package markword.view.puzzle;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import markword.game.puzzle.Menu;
import markword.lock.Move;
import markword.lock.Roster;
import markword.script.Words;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Named;
import markword.text.Texts;
import markword.text.UserError;

/** The numbered menu. A move keeps the number that it was first offered under, so habit cannot pick the wrong one. */
public final class MenuView {
    private static final int USUAL_ROWS = 2;

    private final List<Move> numbered = new ArrayList<>();

    /** Gives numbers to the moves that have none yet, and returns them all in the order to show them in. */
    public List<Move> number(List<Move> moves) {
        moves.stream().filter(move -> !numbered.contains(move)).forEachOrdered(numbered::add);
        return moves.stream()
                .sorted(Menu.BY_MOVER.thenComparing(numbered::indexOf))
                .toList();
    }

    public Move pick(int number, List<Move> offered) {
        if (number < 1 || number > numbered.size() || !offered.contains(numbered.get(number - 1))) {
            throw new UserError("prompt.no-such-number", number);
        }
        return numbered.get(number - 1);
    }

    /** Each thread's moves are kept on one row, as long as that leaves the menu short. */
    public void draw(Screen screen, List<Move> moves) {
        List<Line> tidy = screen.capture(screen.width(), on -> draw(on, moves, true));
        draw(screen, moves, tidy.size() <= USUAL_ROWS);
    }

    private void draw(Screen screen, List<Move> moves, boolean tidy) {
        Texts texts = screen.texts();
        Map<String, List<Move>> byMover = moves.stream()
                .collect(groupingBy(
                        move -> move.verb().byJvm() ? texts.say("name.jvm") : texts.name(move.actor()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Line row = new Line();
        for (Map.Entry<String, List<Move>> group : byMover.entrySet()) {
            List<Line> items =
                    group.getValue().stream().map(move -> item(texts, move)).toList();
            Line head = new Line().add(group.getKey() + ":", Style.CODE);
            if (row.width() > 0
                    && row.width()
                                    + 3
                                    + head.width()
                                    + items.stream()
                                            .limit(tidy ? items.size() : 1)
                                            .mapToInt(item -> item.width() + 2)
                                            .sum()
                            > screen.width()) {
                screen.print(row);
                row = new Line();
            }
            row.add(row.width() == 0 ? "" : "    ").add(head);
            for (Line item : items) {
                if (row.width() + 2 + item.width() > screen.width()) {
                    screen.print(row);
                    row = new Line().padTo(2);
                }
                row.add(item == items.get(0) ? " " : "  ").add(item);
            }
        }
        screen.print(row);
    }

    private Line item(Texts texts, Move move) {
        Named aim = move.whom() != null ? move.whom() : move.lock();
        String target = aim == null || aim.equals(Roster.STORY.focus()) ? "" : " " + texts.name(aim);
        return new Line()
                .add((numbered.indexOf(move) + 1) + " ", Style.STRONG)
                .add(Words.spelling(texts, move.verb()) + target);
    }
}

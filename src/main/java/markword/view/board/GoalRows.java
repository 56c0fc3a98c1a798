package markword.view.board;

import java.util.List;
import java.util.stream.Stream;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.picture.Checklist;

/** The goal at the top of the board, as a checklist that ticks itself. */
record GoalRows(Screen screen, Checklist goal, int width) {
    private static final int MOST_ROWS = 3;
    private static final int LONGEST_ITEM = 60;

    /** The chapter's own words, unless the list is nothing but them. */
    List<Line> prose() {
        return isItemised() ? screen.capture(width, on -> on.prose(goal.prose(), Style.STRONG)) : List.of();
    }

    List<Line> list() {
        if (isItemised()) {
            return items();
        }
        return screen.capture(width, on -> {
            if (!goal.prose().isEmpty()) {
                on.hanging(box(goal.met()), goal.prose(), Style.STRONG);
            }
            if (!goal.never().isEmpty()) {
                on.flow(new Line(), never().toList());
            }
        });
    }

    private boolean isItemised() {
        return !goal.items().isEmpty()
                && Line.widest(goal.items().stream().map(Checklist.Item::text)) <= LONGEST_ITEM
                && items().size() <= MOST_ROWS;
    }

    private List<Line> items() {
        Stream<Line> items = goal.items().stream()
                .map(item -> new Line()
                        .add(item.later() ? screen.texts().say("board.then") + " " : "", Style.FAINT)
                        .add(box(item.met()))
                        .add(item.text().replace("`", ""), item.met() ? Style.GOOD : Style.PLAIN));
        return screen.capture(
                width, on -> on.flow(new Line(), Stream.concat(items, never()).toList()));
    }

    private Stream<Line> never() {
        return goal.never().stream()
                .map(item -> new Line()
                        .add(item.met() ? "[✗] " : "", Style.BAD)
                        .add(Line.clip(screen.texts().say("board.never", item.text()), width - 4), Style.BAD));
    }

    private static Line box(boolean met) {
        return new Line().add(met ? "[✓] " : "[ ] ", met ? Style.GOOD : Style.FAINT);
    }
}

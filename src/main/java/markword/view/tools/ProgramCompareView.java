package markword.view.tools;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import markword.game.tools.Comparison;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.program.watch.ProgramComparison;
import markword.program.watch.WatchEvent;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import org.jspecify.annotations.Nullable;

/** Draws one program's locks with a column for each profile. */
public record ProgramCompareView(Screen screen) {
    private static final int MOST_ROWS = 40;

    public void draw(ProgramComparison comparison) {
        List<ProgramComparison.Step> steps = comparison.steps();
        List<List<String>> table = new ArrayList<>();
        table.add(row("", comparison, column -> column.jvm().profile().id()));
        table.add(row("", comparison, column -> "JDK " + column.jvm().feature()));
        for (ProgramComparison.Step step : steps.subList(0, Math.min(MOST_ROWS, steps.size()))) {
            table.add(row(
                    (comparison.differs(step) ? "≠ " : "  ") + label(step),
                    comparison,
                    column -> cell(column.events().get(step))));
        }
        table.add(row("", comparison, column -> column.summary().ended().id()));
        new Grid(screen).draw(table);
        if (steps.size() > MOST_ROWS) {
            screen.say(Style.FAINT, "watch.more-rows", steps.size() - MOST_ROWS);
        }
        screen.say(Style.FAINT, "compare.program-key");
        Set<Rule> told = EnumSet.noneOf(Rule.class);
        steps.stream().filter(comparison::differs).forEach(step -> explain(comparison, step, told));
        if (!comparison.absent().isEmpty()) {
            screen.gap();
            screen.say(
                    Style.FAINT,
                    "compare.program-absent",
                    comparison.absent().stream().map(Profile::id).toList());
        }
    }

    private void explain(ProgramComparison comparison, ProgramComparison.Step step, Set<Rule> told) {
        Map<Rule, List<String>> profiles = new LinkedHashMap<>();
        for (ProgramComparison.Column column : comparison.columns()) {
            WatchEvent.OnLock event = column.events().get(step);
            if (event != null
                    && event.rule() != null
                    && event.before().state() != event.after().state()
                    && !told.contains(event.rule())) {
                profiles.computeIfAbsent(event.rule(), unused -> new ArrayList<>())
                        .add(column.jvm().profile().id());
            }
        }
        if (told.addAll(profiles.keySet())) {
            screen.gap();
            screen.prose("≠ " + label(step), Style.CHANGED);
            profiles.forEach((rule, names) -> screen.hanging(
                    new Line().padTo(2), screen.texts().say("compare.reason", names, rule.why()), Style.PLAIN));
        }
    }

    private static String label(ProgramComparison.Step step) {
        return step.line() + " " + step.thread() + " " + step.kind().id() + " " + step.object();
    }

    private String cell(WatchEvent.@Nullable OnLock event) {
        return event == null ? "-" : screen.texts().name(event.after().state()) + Comparison.contents(event.after());
    }

    private static List<String> row(
            String label, ProgramComparison comparison, Function<ProgramComparison.Column, String> cell) {
        return Stream.concat(Stream.of(label), comparison.columns().stream().map(cell))
                .toList();
    }
}

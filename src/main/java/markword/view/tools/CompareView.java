package markword.view.tools;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.game.tools.Comparison;
import markword.header.MarkWord;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.script.Words;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;

/** Draws a comparison: a column for each profile, with the rows that differ marked and explained. */
public record CompareView(Screen screen) {
    public void draw(Comparison comparison) {
        List<Comparison.Column> columns = comparison.columns();
        List<List<String>> table = new ArrayList<>();
        table.add(row("", columns, column -> column.jvm().profile().id()));
        table.add(row("", columns, column -> "JDK " + column.jvm().feature()));
        for (int step = 0; step < comparison.rows(); step++) {
            int at = step;
            List<ObjectId> locks = comparison.touched(step);
            for (ObjectId lock : locks) {
                String label = (comparison.differs(step, lock) ? "≠ " : "  ")
                        + (lock.equals(locks.get(0)) ? label(comparison, step) : "  (" + lock.id() + ")");
                table.add(row(
                        label,
                        columns,
                        column -> cell(column.cells().get(at).reading().word(lock))));
            }
        }
        new Grid(screen).draw(table);
        screen.say(Style.FAINT, "compare.key");
        Set<Object> told = new HashSet<>();
        IntStream.range(0, comparison.rows())
                .filter(comparison::differs)
                .forEach(step -> explain(comparison, step, told));
        screen.gap();
        if (comparison.rows() < comparison.moves().size()) {
            screen.say(
                    Style.CHANGED,
                    "compare.race",
                    comparison.rows() + 1,
                    comparison.moves().get(comparison.rows()));
        } else if (IntStream.range(0, comparison.rows()).noneMatch(comparison::differs)) {
            screen.say("compare.same");
        }
        if (!comparison.absent().isEmpty()) {
            screen.say(
                    Style.FAINT,
                    "compare.absent",
                    comparison.absent().stream().map(Profile::id).toList());
        }
    }

    private String label(Comparison comparison, int step) {
        ObjectId subject = comparison.touched(step).get(0);
        Move move = comparison.moves().get(step);
        String spelt = Words.spelling(screen.texts(), move, subject.equals(Roster.STORY.focus()) ? null : subject);
        return (step + 1) + " " + spelt;
    }

    private static List<String> row(
            String label, List<Comparison.Column> columns, Function<Comparison.Column, String> cell) {
        return Stream.concat(Stream.of(label), columns.stream().map(cell)).toList();
    }

    private String cell(MarkWord word) {
        return screen.texts().name(word.state()) + Comparison.contents(word);
    }

    /** Each way of parting company is explained once, where it first happens. */
    private void explain(Comparison comparison, int step, Set<Object> told) {
        Map<Rule, List<String>> profiles = new LinkedHashMap<>();
        for (Comparison.Column column : comparison.columns()) {
            List<RuleEvent> events = column.cells().get(step).events();
            events.stream()
                    .filter(event -> event.equals(events.get(0)) || event.changed() || event.rule() == Rule.TABLE_HASH)
                    .map(RuleEvent::rule)
                    .distinct()
                    .forEach(rule -> profiles.computeIfAbsent(rule, unused -> new ArrayList<>())
                            .add(column.jvm().profile().id()));
        }
        profiles.values().removeIf(names -> names.size() == comparison.columns().size());
        List<MarkWord> words = comparison.columns().stream()
                .map(column -> column.cells()
                        .get(step)
                        .reading()
                        .word(comparison.touched(step).get(0)))
                .toList();
        boolean hidden = words.stream().anyMatch(MarkWord::points)
                && words.stream().anyMatch(word -> !Comparison.contents(word).isEmpty());
        boolean rulesAreNew = !profiles.isEmpty() && told.add(profiles);
        boolean hidingIsNew = hidden && told.add("hidden");
        if (rulesAreNew || hidingIsNew) {
            screen.gap();
            screen.prose("≠ " + label(comparison, step), Style.CHANGED);
            profiles.forEach((rule, names) -> screen.hanging(
                    new Line().padTo(2), screen.texts().say("compare.reason", names, rule.why()), Style.PLAIN));
        }
        if (hidingIsNew) {
            screen.hanging(new Line().padTo(2), screen.texts().say("compare.displaced"), Style.FAINT);
        }
    }
}

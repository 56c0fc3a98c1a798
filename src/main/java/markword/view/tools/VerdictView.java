package markword.view.tools;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import markword.program.schedule.HuntResult;
import markword.program.schedule.Position;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Spelling;
import markword.text.Texts;
import markword.view.Counts;

/** The end of a search: what the program can print, and the verdict. */
record VerdictView(Screen screen, HuntResult result) {
    private static final int MOST_OUTPUTS = 6;
    /** Each schedule is offered under one key. */
    private static final int MOST_NUMBERED = 9;

    /**
     * Gives the schedules that it numbered.
     *
     * @param numbered how many have a number already
     */
    List<HuntResult.Finding> draw(int numbered, String expected) {
        List<HuntResult.Finding> examples =
                result.varies().stream().limit(MOST_NUMBERED - numbered).toList();
        if (examples.isEmpty()) {
            outputs();
        } else {
            variations(examples, numbered);
        }
        for (HuntResult.Finding symptom : result.unavoidable()) {
            Position.Failure failure = requireNonNull(symptom.failure());
            screen.say(
                    Style.BAD,
                    symptom.kind() == HuntResult.Kind.EXIT ? "hunt.always-exits" : "hunt.always-caught",
                    Line.clip(failure.exception().replace('\n', ' '), 120),
                    failure.line());
        }
        String runs = Counts.grouped(result.runs());
        switch (result.verdict()) {
            case SAFE -> safe(runs, expected);
            case FAILS -> screen.say(Style.BAD, result.complete() ? "hunt.fails" : "hunt.fails-so-far", runs);
            case UNDECIDED -> {
                screen.say(Style.CHANGED, examples.isEmpty() ? "hunt.undecided" : "hunt.undecided-varies", runs);
                result.doubts()
                        .forEach(doubt -> screen.hanging(
                                new Line().padTo(3), screen.texts().say(doubt.message()), Style.PLAIN));
            }
        }
        return examples;
    }

    private void safe(String runs, String expected) {
        if (!result.unavoidable().isEmpty()) {
            screen.say(Style.CHANGED, "hunt.safe-otherwise", runs);
        } else if (!result.varies().isEmpty() && expected.isEmpty()) {
            screen.say(Style.CHANGED, "hunt.safe-but-varies", runs);
        } else {
            screen.say(Style.GOOD, result.endless() ? "hunt.safe-endless" : "hunt.safe", runs);
        }
        if (!expected.isEmpty()) {
            screen.say(
                    result.outputs().isEmpty() ? "hunt.never-finishes" : "hunt.as-expected", Spelling.brief(expected));
        }
    }

    /** The lines that all of them print are left out. */
    private void variations(List<HuntResult.Finding> examples, int numbered) {
        List<List<String>> own = examples.stream()
                .<List<String>>map(example ->
                        new ArrayList<>(example.end().output().lines().toList()))
                .toList();
        int before = own.get(0).size();
        for (String line : List.copyOf(own.get(0))) {
            if (own.stream().allMatch(lines -> lines.contains(line))) {
                own.forEach(lines -> lines.remove(line));
            }
        }
        boolean cut = own.get(0).size() < before;
        screen.say(Style.STRONG, cut ? "hunt.varies-in" : "hunt.varies");
        for (int i = 0; i < examples.size(); i++) {
            String text = cut && own.get(i).isEmpty()
                    ? screen.texts().say("hunt.nothing-more")
                    : inOneLine(screen.texts(), own.get(i));
            String mark = examples.get(i).overtaking() == null ? "" : " *";
            screen.print(new Line()
                    .add((numbered + i + 1) + ". ", Style.CHANGED)
                    .add(Line.clip(text, screen.width() - 3 - mark.length()), Style.CODE)
                    .add(mark, Style.FAINT));
        }
        if (examples.stream().anyMatch(example -> example.overtaking() != null)) {
            screen.say(Style.FAINT, "hunt.varies-in-time");
        }
        endList();
    }

    private void outputs() {
        List<String> outputs = result.outputs();
        if (outputs.stream().allMatch(String::isEmpty)) {
            return;
        }
        screen.say(
                Style.STRONG, result.complete() ? "hunt.outputs" : "hunt.some-outputs", Counts.grouped(outputs.size()));
        for (String output : outputs.subList(0, Math.min(MOST_OUTPUTS, outputs.size()))) {
            screen.print(new Line()
                    .padTo(3)
                    .add(
                            Line.clip(
                                    inOneLine(
                                            screen.texts(),
                                            output.strip().lines().toList()),
                                    screen.width() - 3),
                            Style.CODE));
        }
        if (outputs.size() > MOST_OUTPUTS) {
            screen.say(Style.FAINT, "watch.more-rows", Counts.grouped(outputs.size() - MOST_OUTPUTS));
        }
        endList();
    }

    private void endList() {
        if (result.findings().stream().anyMatch(finding -> finding.kind() == HuntResult.Kind.RACE)) {
            screen.say(Style.FAINT, "hunt.race-outputs");
        }
        screen.gap();
    }

    static String inOneLine(Texts texts, List<String> lines) {
        return lines.isEmpty() ? texts.say("hunt.nothing") : String.join(" / ", lines);
    }
}

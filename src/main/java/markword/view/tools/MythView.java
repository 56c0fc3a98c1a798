package markword.view.tools;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import markword.check.MythVerdict;
import markword.script.Words;
import markword.story.Myth;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFamily;
import markword.text.Texts;

/** The list of myths, and the verdict on one. */
public record MythView(Screen screen) {
    private static final TextFamily<MythVerdict.Ruling> RULINGS =
            TextFamily.of("myth.ruling.%s", MythVerdict.Ruling.values());

    public void myths(List<Myth> myths) {
        int ids = Line.widest(myths.stream().map(Myth::id)) + 5;
        for (Myth myth : myths) {
            screen.hanging(
                    new Line()
                            .add(String.valueOf(myths.indexOf(myth) + 1), Style.FAINT)
                            .padTo(3)
                            .add(myth.id(), Style.CODE)
                            .padTo(ids),
                    screen.texts().say(myth.claim()),
                    Style.PLAIN);
        }
        screen.gap();
        screen.say("myth.how");
    }

    public void verdict(int number, MythVerdict verdict) {
        Texts texts = screen.texts();
        Myth myth = verdict.myth();
        screen.gap();
        screen.say(Style.STRONG, "myth.heading", number, texts.say(myth.claim()));
        if (myth.holds() != null) {
            screen.say(
                    Style.FAINT,
                    "myth.script",
                    myth.script().stream()
                            .map(move -> Words.spelling(texts, move))
                            .toList());
        }
        Optional.ofNullable(myth.trial())
                .ifPresent(trial -> screen.say(Style.FAINT, "myth.lab", trial.lab(), trial.variant()));
        int names = Line.widest(verdict.findings().stream().map(this::name)) + 4;
        for (MythVerdict.Evidence finding : verdict.findings()) {
            String seen = finding.measured()
                    + finding.words().stream()
                            .map(word -> texts.name(word.state()) + (word.hash() == null ? "" : "#"))
                            .collect(joining(" > "));
            screen.hanging(
                    new Line()
                            .add("  " + name(finding))
                            .padTo(names)
                            .add(
                                    texts.say(finding.holds() ? "myth.holds" : "myth.fails"),
                                    finding.holds() ? Style.GOOD : Style.BAD)
                            .padTo(names + 7),
                    seen,
                    Style.FAINT);
        }
        verdict.untested().stream().map(texts::say).distinct().forEach(reason -> screen.prose(reason, Style.FAINT));
        screen.say(
                Style.CHANGED,
                RULINGS.key(verdict.ruling()),
                verdict.findings().stream()
                        .filter(MythVerdict.Evidence::holds)
                        .map(this::name)
                        .toList());
        screen.say(myth.truth());
        myth.source().forEach(source -> screen.say(Style.FAINT, "myth.source", source));
        screen.flush();
    }

    private String name(MythVerdict.Evidence finding) {
        String name = finding.jvm().id();
        return finding.recorded() ? screen.texts().say("status.recorded", name) : name;
    }
}

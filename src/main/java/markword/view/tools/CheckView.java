package markword.view.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.check.PackCheck;
import markword.goal.RandomPlay;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Named;
import markword.text.Texts;

/** What {@code check} proved, and what it found wrong. */
public record CheckView(Screen screen) {
    public void proof(PackCheck.Report findings) {
        Texts texts = screen.texts();
        int ids = Line.widest(
                        findings.chapters().stream().map(each -> each.chapter().id()))
                + 2;
        for (PackCheck.Proved each : findings.chapters()) {
            List<String> notes =
                    new ArrayList<>(List.of(texts.name(each.chapter().kind())));
            each.chapter()
                    .par()
                    .ifPresent(par ->
                            notes.add(texts.say("proof.won", par, each.liveOn().size())));
            Optional.ofNullable(each.luckyWins())
                    .ifPresent(wins -> notes.add(texts.say("proof.lucky", wins, RandomPlay.GAMES)));
            screen.hanging(new Line().add(each.chapter().id(), Style.CODE).padTo(ids), texts.name(notes), Style.PLAIN);
        }
        screen.gap();
        Optional.ofNullable(findings.scored())
                .ifPresent(scored -> screen.say(
                        "proof.scored",
                        scored.questions(),
                        Named.ids(scored.profiles()),
                        scored.liveOn().size()));
        findings.notes().forEach(note -> screen.prose(texts.say(note), Style.CHANGED));
        // One fault a line, unbroken, so that an editor can jump to it.
        findings.faults().forEach(fault -> screen.print(new Line().add(texts.say(fault), Style.BAD)));
        screen.gap();
        screen.say(
                findings.faults().isEmpty() ? Style.GOOD : Style.BAD,
                findings.faults().isEmpty() ? "proof.passed" : "proof.failed",
                findings.faults().size());
    }
}

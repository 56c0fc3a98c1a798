package markword.view.campaign;

import java.util.List;
import markword.game.puzzle.LabRun;
import markword.lab.Chart;
import markword.lab.Lab;
import markword.lab.LabId;
import markword.lab.LabSource;
import markword.lab.LabTexts;
import markword.lab.Result;
import markword.lab.Round;
import markword.lab.Variant;
import markword.lock.Roster;
import markword.program.schedule.Position;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Texts;
import markword.view.MeasurementWording;
import markword.view.StepWording;

/** A lab's code, its questions, and what is said of its results. */
public final class LabView {

    private final Screen screen;
    private final Texts texts;
    private final Lab lab;
    private final LabTexts words;
    private List<String> shown = List.of();

    public LabView(Screen screen, Lab lab) {
        this.screen = screen;
        this.lab = lab;
        texts = screen.texts();
        words = new LabTexts(lab);
    }

    public static void list(Screen screen) {
        int names = Line.widest(LabId.names().stream()) + 2;
        Lab.all()
                .forEach(lab -> screen.hanging(
                        new Line().add(lab.name(), Style.CODE).padTo(names),
                        screen.texts().say(new LabTexts(lab).title()),
                        Style.PLAIN));
        screen.gap();
        screen.say("lab.how");
    }

    public String title() {
        return texts.say("lab.heading", words.title());
    }

    public void heading() {
        screen.gap();
        screen.prose(title(), Style.STRONG);
    }

    public void code(Variant variant, List<String> flags) {
        screen.gap();
        // Code that is on the screen already would only push the news off it.
        List<String> code = LabSource.code(lab, variant);
        for (String line : code.equals(shown) ? List.<String>of() : code) {
            Line row = new Line().add("  " + line.split(" // ", 2)[0], Style.CODE);
            LabSource.comment(line)
                    .ifPresent(comment -> row.add(" // " + texts.say(LabTexts.comment(comment)), Style.FAINT));
            screen.print(row);
        }
        if (!flags.isEmpty()) {
            screen.hanging(new Line().add("  // java ", Style.FAINT), String.join(" ", flags), Style.FAINT);
        }
        shown = code;
    }

    public String question(Round round) {
        return texts.say(words.of(round).question());
    }

    public List<String> choices(Round round) {
        return round.choices().stream()
                .map(choice -> words.of(round).choice(texts, choice))
                .toList();
    }

    public String repairQuestion() {
        return texts.say(words.repair());
    }

    public String option(Variant repair) {
        return texts.say(words.option(repair));
    }

    public void challenge() {
        screen.gap();
        screen.say(words.challenge());
    }

    /** Each thread's steps go in a lane of their own. */
    public void step(Position.Taken step) {
        if (step.action().step() != Position.Step.ENTER && step.action().step() != Position.Step.EXIT) {
            int lane = screen.plain()
                    ? 0
                    : 2 + Roster.STORY.threads().indexOf(step.move().thread()) * screen.width() / 4;
            screen.hanging(new Line().padTo(lane), new StepWording(texts).of(step), Style.CHANGED);
        }
    }

    /** Draws a result, beside the earlier ones where its chart compares them. */
    public void chart(Result result, List<Result> all) {
        screen.gap();
        Chart chart = lab.chart(result, all);
        new ChartView(screen).draw(chart);
        if (!(chart instanceof Chart.Ranking)) {
            String tally = texts.say(lab.tally(result.variant(), result.measures()));
            Line jvm = new Line().add(new MeasurementWording(texts).jvm(result.label()), Style.FAINT);
            if (Line.columns(tally) <= screen.width()) {
                screen.ends(new Line().add(tally, Style.STRONG), " ", jvm);
            } else {
                screen.prose(tally, Style.STRONG);
                screen.print(jvm);
            }
        }
        screen.gap();
    }

    public void verdict(Round round, LabRun.RoundVerdict verdict, Result result) {
        LabTexts.OfRound replies = words.of(round);
        if (verdict instanceof LabRun.RoundVerdict.Graded graded) {
            if (graded.right()) {
                screen.say(Style.GOOD, "lab.right");
            } else {
                String rebuttal = texts.firstOf(replies.rebuttal(graded.said())).orElse("");
                screen.say(Style.CHANGED, "lab.wrong", replies.choice(texts, graded.said()), rebuttal);
            }
            texts.firstOf(replies.explanation(graded.answer())).ifPresent(screen::prose);
        } else if (verdict instanceof LabRun.RoundVerdict.Ungraded ungraded) {
            texts.firstOf(replies.explanation(ungraded.answer())).ifPresent(screen::prose);
        } else {
            screen.say(Style.CHANGED, result.whyNotSeen());
        }
    }

    public void verdict(Variant repair, LabRun.RepairVerdict verdict) {
        switch (verdict) {
            case REPAIRED -> screen.say(Style.GOOD, words.repaired(repair));
            case STILL_BROKEN -> screen.say(Style.CHANGED, words.repaired(repair));
            case LUCKY -> screen.say(Style.CHANGED, "lab.lucky");
            case NOT_CURED -> screen.say(Style.CHANGED, "lab.not-cured");
        }
    }
}

package markword.play;

import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import markword.game.puzzle.LabRun;
import markword.jvm.ChildLost;
import markword.lab.FlagIgnored;
import markword.lab.Lab;
import markword.lab.LabRecordings;
import markword.lab.Result;
import markword.lab.Round;
import markword.lab.Variant;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Named;
import markword.view.campaign.LabView;

/** A lab as the player meets it: code, a prediction, the run, a picture, and then the repair. */
final class LabLoop {
    private final Session session;
    private final Screen screen;
    private final LabRun run;
    private final Lab lab;
    private final LabView view;
    private final LabDriver driver;

    /** How many rounds did not show their fault on this machine. If none did, no run here can test a repair. */
    private int shyRounds;

    private LabLoop(Session session, LabRun run, boolean recordings) {
        this.session = session;
        this.run = run;
        screen = session.screen;
        lab = run.lab();
        view = new LabView(screen, lab);
        driver = new LabDriver(session, run, view, recordings);
    }

    /**
     * Plays it to its end, from the top again whenever it is stopped.
     *
     * @param recordings whether a variant that no JVM here can run is shown as a recording, rather than left out
     */
    static LabRun play(Session session, Supplier<LabRun> runs, boolean recordings) {
        while (true) {
            LabRun run = runs.get();
            try {
                new LabLoop(session, run, recordings).play();
                return run;
            } catch (CancellationException stopped) {
                session.screen.say(Style.BAD, "lab.stopped");
            } catch (ChildLost lost) {
                session.screen.refuse(lost);
            }
            session.prompter.pause("pause.stopped", Prompter.Moves.DROPPED);
        }
    }

    private void play() {
        List<Variant> openers = lab.rounds().stream().map(Round::first).toList();
        if (openers.stream().noneMatch(driver::available)) {
            throw openers.get(0).need().missing(session.selector.jdks());
        }
        view.heading();
        for (Round round : lab.rounds()) {
            unlessIgnored(() -> play(round));
            session.prompter.pause("pause.go-on", Prompter.Moves.DROPPED);
        }
        if (shyRounds == lab.rounds().size()) {
            screen.say(
                    "lab.no-repair",
                    lab.repair().sound().stream().map(view::option).toList());
        } else {
            unlessIgnored(this::repair);
        }
    }

    private void unlessIgnored(Runnable part) {
        try {
            part.run();
        } catch (FlagIgnored ignored) {
            screen.prose(session.texts.say(ignored), Style.CHANGED);
        }
    }

    private void play(Round round) {
        List<Variant> variants = round.variants();
        Variant first = variants.get(0);
        if (!driver.available(first)) {
            driver.leaveOut(first);
            return;
        }
        driver.showCode(first);
        OptionalInt choice = session.prompter.choose(
                view.question(round), view.choices(round), Named.ids(round.choices()), Prompter.Moves.DROPPED);
        if (first.stepped()) {
            run.predicted(
                    round,
                    choice,
                    session.selector.installed(first).orElseThrow().jvm());
        }
        Result result = first.stepped()
                ? driver.untilItGoesWrong(first)
                : session.keyboard.interruptibly(() -> driver.runAll(variants));
        view.chart(result, run.results());
        LabRun.RoundVerdict verdict = run.judge(round, choice);
        view.verdict(round, verdict, result);
        if (verdict instanceof LabRun.RoundVerdict.NotShown) {
            shyRounds++;
            LabRecordings.of(lab.name(), first.name()).stream()
                    .findFirst()
                    .ifPresent(recorded -> showRecording(round, recorded));
        }
    }

    private void showRecording(Round round, Result recorded) {
        session.prompter.pause("pause.shy", Prompter.Moves.DROPPED);
        view.chart(recorded, List.of(recorded));
        view.verdict(round, new LabRun.RoundVerdict.Ungraded(lab.answer(recorded)), recorded);
    }

    /** The player chooses until they have chosen one that is sound. */
    private void repair() {
        List<Variant> all = lab.repair().options();
        all.stream()
                .filter(option -> run.sound(option) && !driver.available(option))
                .forEach(driver::leaveOut);
        List<Variant> options = all.stream().filter(driver::available).toList();
        boolean settled = options.stream().noneMatch(run::sound);
        while (!settled) {
            Variant repair = options.get(session.prompter.insist(
                    view.repairQuestion(),
                    options.stream().map(view::option).toList(),
                    options.stream().map(Variant::name).toList()));
            driver.showCode(repair);
            Result result = session.keyboard.interruptibly(() -> driver.run(repair));
            view.chart(result, run.results());
            LabRun.RepairVerdict verdict = run.judge(repair, result);
            view.verdict(repair, verdict);
            settled = verdict.settles();
        }
    }
}

package markword.play;

import java.util.ArrayList;
import java.util.List;
import markword.game.LockMap;
import markword.game.ProgramGame;
import markword.game.campaign.JvmSelector;
import markword.game.puzzle.LabRun;
import markword.jvm.InstalledJvm;
import markword.jvm.JvmLabel;
import markword.jvm.NoJvm;
import markword.lab.Lab;
import markword.lab.LabRunner;
import markword.lab.Result;
import markword.lab.Scheduler;
import markword.lab.Variant;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.terminal.RunTicker;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Named;
import markword.view.board.BoardView;
import markword.view.board.Scene;
import markword.view.campaign.LabView;
import markword.view.picture.PositionPicture;
import org.jspecify.annotations.Nullable;

/** Runs a lab's variants in front of the player: stepped by them, free with a ticker, or from a recording. */
final class LabDriver {
    private final Session session;
    private final Screen screen;
    private final LabRun run;
    private final Lab lab;
    private final LabView view;
    private final boolean recordings;
    /** The order of threads that went wrong, so that a repair is tried against the very same. */
    private final List<ThreadId> order = new ArrayList<>();

    LabDriver(Session session, LabRun run, LabView view, boolean recordings) {
        this.session = session;
        this.run = run;
        this.view = view;
        this.recordings = recordings;
        screen = session.screen;
        lab = run.lab();
    }

    boolean available(Variant variant) {
        return session.selector.installed(variant).isPresent()
                || (recordings && JvmSelector.recording(lab, variant).isPresent());
    }

    void leaveOut(Variant variant) {
        screen.say(Style.FAINT, "lab.left-out", variant.name(), missing(variant));
    }

    private NoJvm missing(Variant variant) {
        return variant.need().missing(session.selector.jdks());
    }

    void showCode(Variant variant) {
        view.code(
                variant,
                session.selector
                        .installed(variant)
                        .map(variant::shownFlags)
                        .orElseGet(() -> recording(variant).flags()));
    }

    private Result recording(Variant variant) {
        return JvmSelector.recording(lab, variant).orElseThrow();
    }

    /** Returns the result of the first. The rest are there to be compared with it, which only this machine's can be. */
    Result runAll(List<Variant> variants) {
        Result first = run(variants.get(0));
        for (Variant other : variants.subList(1, variants.size())) {
            if (session.selector.installed(other).isPresent()) {
                run(other);
            } else {
                leaveOut(other);
            }
        }
        return first;
    }

    Result run(Variant variant) {
        Result result = session.selector
                .installed(variant)
                .map(jvm -> runLive(variant, jvm))
                .orElseGet(() -> playBack(variant));
        run.note(result);
        return result;
    }

    private Result playBack(Variant variant) {
        Result result = recording(variant);
        if (run.results().stream().noneMatch(Result::recorded)) {
            session.announceRecording(result.jvm(), missing(variant));
        }
        return result;
    }

    private Result runLive(Variant variant, InstalledJvm jvm) {
        if (variant.stepped()) {
            screen.gap();
            screen.say("lab.same-order");
            return LabRunner.run(
                    lab, variant, jvm, narrated(jvm, Scheduler.following(order.isEmpty() ? variant.order() : order)));
        }
        if (session.keyboard.rows() == 0) {
            return LabRunner.run(lab, variant, jvm);
        }
        try (RunTicker ticker = new RunTicker(screen, session.texts.say("lab.running", variant.name()))) {
            return LabRunner.run(lab, variant, jvm);
        }
    }

    /** The player is the scheduler, until the fault happens. After three tries they are shown how, and must then do it. */
    Result untilItGoesWrong(Variant variant) {
        InstalledJvm jvm = session.selector.installed(variant).orElseThrow();
        view.challenge();
        for (int tries = 1; ; tries++) {
            order.clear();
            Result result = LabRunner.run(lab, variant, jvm, narrated(jvm, ready -> {
                order.add(ready.size() > 1 ? ask(variant, ready) : ready.get(0));
                return order.get(order.size() - 1);
            }));
            if (run.showsTheFault(result)) {
                run.note(result);
                return result;
            }
            screen.say(Style.CHANGED, "lab.went-well", lab.tally(result.variant(), result.measures()));
            if (tries % LabRun.TRIES == 0) {
                screen.say("lab.watch");
                LabRunner.run(lab, variant, jvm, narrated(jvm, Scheduler.following(variant.order())));
                screen.say("lab.your-turn");
            }
        }
    }

    /** Each thread keeps its number, whether or not it can go. */
    private ThreadId ask(Variant variant, List<ThreadId> ready) {
        List<ThreadId> cast = Roster.STORY.threads().stream()
                .filter(variant.order()::contains)
                .toList();
        List<String> labels = cast.stream()
                .map(thread -> session.texts.say(ready.contains(thread) ? "lab.next-step" : "lab.cannot-step", thread))
                .toList();
        while (true) {
            ThreadId chosen = cast.get(session.prompter.insist("", labels, Named.ids(cast)));
            if (ready.contains(chosen)) {
                return chosen;
            }
        }
    }

    private Scheduler narrated(InstalledJvm jvm, Scheduler scheduler) {
        return new Scheduler() {
            private @Nullable Position before;

            @Override
            public ThreadId next(List<ThreadId> ready) {
                return scheduler.next(ready);
            }

            @Override
            public void saw(Position position) {
                List<ProgramGame.Turn> step =
                        before == null ? List.of() : List.of(new ProgramGame.Turn(before, position, null));
                before = position;
                step.forEach(turn -> view.step(turn.taken()));
                BoardView.pin(
                        screen,
                        () -> Scene.of(
                                view.title(),
                                JvmLabel.of(jvm.jvm(), false),
                                PositionPicture.of(
                                        session.texts,
                                        LockMap.of(jvm.jvm().traits(), session.progress),
                                        position,
                                        step,
                                        position.moves())));
                if (position.ending() != Position.Ending.OPEN) {
                    screen.rest();
                }
            }
        };
    }
}

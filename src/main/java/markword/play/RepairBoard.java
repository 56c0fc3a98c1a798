package markword.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import markword.game.puzzle.ProgramRun;
import markword.jvm.InstalledJvm;
import markword.jvm.JvmLabel;
import markword.program.JavaSource;
import markword.program.Program;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.program.schedule.Setup;
import markword.story.Step;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Texts;
import markword.text.UserError;
import markword.view.StepWording;
import markword.view.board.BoardView;
import markword.view.board.Scene;
import markword.view.picture.Checklist;
import markword.view.picture.PositionPicture;
import org.jspecify.annotations.Nullable;

/** The board during a repair: the original at first, and then the latest failure, played on real monitors. */
final class RepairBoard {
    private static final long NANOS_A_STEP = 400_000_000;

    /** Of a longer schedule, only the end is played. */
    private static final int MOST_FRAMES = 30;

    private record Frame(PositionPicture picture, String caption) {}

    private final Session session;
    private final Screen screen;
    private final String heading;
    private final Step.Repair repair;
    private final InstalledJvm installed;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private long shownAt;
    private @Nullable Program failed;
    private Setup setup = Setup.NONE;
    private List<Position.Move> failure = List.of();

    RepairBoard(Session session, String heading, Step.Repair repair, InstalledJvm installed) {
        this.session = session;
        this.heading = heading;
        this.repair = repair;
        this.installed = installed;
        screen = session.screen;
    }

    JavaSource source() {
        return failed == null ? repair.program().source() : failed.source();
    }

    void showOriginal(ProgramStage stage) {
        show(stage, List.of(), false);
    }

    /** @param played whether to go through it, and not only to show where it leads */
    void showFailure(Program program, Setup needed, List<Position.Move> schedule, boolean played) {
        setup = needed;
        failed = program;
        failure = schedule;
        if (screen.hasBoard()) {
            try (ProgramStage stage = new ProgramStage(program, installed).with(setup)) {
                show(stage, schedule, played && session.keyboard.hasMotion());
            }
        }
    }

    /** It stops short of the steps in which one thread only finishes what has already gone wrong. */
    private void show(ProgramStage stage, List<Position.Move> schedule, boolean moving) {
        if (!screen.hasBoard()) {
            return;
        }
        ProgramRun run = ProgramRun.free(stage);
        frames.clear();
        frames.add(frame(run, schedule.size()));
        for (Position.Move move : schedule) {
            run.play(move);
            if (run.position().cast().stream()
                                    .filter(thread -> thread.status() != Position.Status.ENDED)
                                    .count()
                            > 1
                    || repair.tuneUp()) {
                frames.add(frame(run, schedule.size()));
            }
            if (frames.size() > (moving ? MOST_FRAMES : 1)) {
                frames.remove();
            }
        }
        pin();
    }

    private Frame frame(ProgramRun run, int steps) {
        Texts texts = screen.texts();
        return new Frame(
                PositionPicture.of(
                        texts,
                        run.map(),
                        run.position(),
                        run.lastTurn().stream().toList(),
                        List.of()),
                run.lastTurn()
                        .map(turn ->
                                texts.say("repair.step", run.moves(), steps, new StepWording(texts).of(turn.taken())))
                        .orElse(""));
    }

    boolean isNextStepDue() {
        return frames.size() > 1 && System.nanoTime() - shownAt > NANOS_A_STEP;
    }

    void showNextStep() {
        frames.remove();
        pin();
    }

    /** The picture is of a version that is no longer the player's. */
    void showRepaired() {
        session.showTitle(heading, installed.jvm(), false);
    }

    private void pin() {
        shownAt = System.nanoTime();
        Checklist goal = new Checklist(
                screen.texts().say(repair.tuneUp() ? "repair.goal-tune-up" : "repair.goal"),
                false,
                List.of(),
                List.of());
        Optional.ofNullable(frames.peek())
                .ifPresent(frame -> BoardView.pin(
                        screen,
                        () -> new Scene(
                                heading, JvmLabel.of(installed.jvm(), false), "", goal, frame.picture, null, on -> {
                                    if (!frame.caption.isEmpty()) {
                                        on.print(new Line().add(Line.clip(frame.caption, on.width()), Style.CHANGED));
                                    }
                                    controls(on);
                                })));
    }

    void controls(Screen on) {
        Texts texts = on.texts();
        String usual = texts.say(session.files.editor() == null ? "repair.controls-no-editor" : "repair.controls");
        on.prose(failed == null ? usual : texts.say("repair.can-replay", usual), Style.FAINT);
    }

    void stepThrough() {
        if (failed == null) {
            throw new UserError("repair.nothing-failed");
        }
        screen.say(Style.FAINT, "repair.quit-returns");
        try (ProgramStage stage = new ProgramStage(failed, installed).with(setup)) {
            ProgramControls.explore(screen, session.keyboard, stage, failure);
        } finally {
            session.takeTheKeyboard();
            pin();
        }
    }
}

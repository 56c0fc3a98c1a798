package markword.play;

import java.util.Optional;
import java.util.function.Consumer;
import markword.game.puzzle.PuzzleRun;
import markword.script.PromptCommand;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.UserError;
import markword.view.board.BoardView;
import markword.view.board.Scene;
import markword.view.picture.Checklist;
import markword.view.picture.LockPicture;
import markword.view.puzzle.GoalView;
import markword.view.puzzle.Heading;
import markword.view.puzzle.MapView;

/** Play at the move prompt, for every kind of puzzle, until the goal is met and the player goes on. */
final class PuzzleLoop<C> {
    private final Screen screen;
    private final Prompter prompter;
    private final Briefing briefing;
    private final Controls<C> controls;
    private final PuzzleRun<?, ?, C> run;
    private final GoalView<C> goals;
    private final Consumer<PromptCommand.Given> otherOrders;

    /** Whether the transcript has yet to show the position. */
    private boolean moved = true;

    /** @param otherOrders obeys those that need no game in hand */
    PuzzleLoop(
            Screen screen,
            Prompter prompter,
            Briefing briefing,
            Controls<C> controls,
            Consumer<PromptCommand.Given> otherOrders) {
        this.screen = screen;
        this.prompter = prompter;
        this.briefing = briefing;
        this.controls = controls;
        this.otherOrders = otherOrders;
        run = controls.run();
        goals = GoalView.of(
                screen,
                controls.facts(),
                briefing.text().prose(),
                briefing.text().profile());
    }

    void play() {
        prompter.withAsides(this::inspect, () -> {
            controls.arrive();
            if (screen.hasBoard() && !new BoardView(screen, scene()).showsGoalInWords()) {
                briefing.goal().ifPresent(goal -> screen.say(Style.STRONG, "status.goal", goal));
            }
            do {
                while (!run.solved() || prompter.takenBack()) {
                    show();
                    respond(prompter.move());
                }
                BoardView.pin(screen, this::scene);
                prompter.pause("pause.go-on", Prompter.Moves.PLAYED);
            } while (prompter.takenBack());
        });
        screen.rest();
    }

    private Scene scene() {
        return new Scene(
                briefing.text().heading(),
                controls.jvm(),
                screen.texts().say(run.par() == 0 ? "board.moves" : "board.moves-and-par", run.moves(), run.par()),
                briefing.goal()
                        .map(prose -> briefing.undecoded(goals.checklist(prose, run.goal())))
                        .orElse(Checklist.NONE),
                controls.picture(),
                controls.second().orElse(null),
                controls.footer());
    }

    private void show() {
        BoardView.pin(screen, this::scene);
        if (moved && !screen.hasBoard() && !prompter.holdsALine()) {
            new Heading(screen).draw(briefing.text().heading(), controls.jvm());
            briefing.goal().ifPresent(goal -> screen.say("status.goal", goal));
            controls.transcribe();
        }
        moved = false;
    }

    private void respond(String line) {
        Optional<PromptCommand.Given> given = controls.claims(line) ? Optional.empty() : PromptCommand.parse(line);
        try {
            if (given.isEmpty()) {
                move(() -> controls.move(line));
                moved |= line.isBlank();
                return;
            }
            switch (given.get().command()) {
                case UNDO -> wentBack(run.undo(given.get().times()), "undo.done");
                case RESTART -> wentBack(run.rewind(0), "undo.restarted");
                case AGAIN -> move(controls::again);
                default -> screen.aside(() -> inspect(given.get()));
            }
        } catch (UserError error) {
            screen.refuse(error);
        }
    }

    /** The moves of a line that come before an impossible one are kept. */
    private void move(Runnable moving) {
        int before = run.moves();
        try {
            moving.run();
        } finally {
            if (run.moves() != before) {
                moved = true;
                goals.status(run.status(), run.now());
            }
        }
    }

    private void wentBack(boolean exact, String key) {
        screen.say(exact ? key : "game.diverged");
        controls.arrive();
        moved = true;
    }

    /** The orders that look at the game, or ask for help with it. None of them changes it. */
    private void inspect(PromptCommand.Given given) {
        switch (given.command()) {
            case GOAL -> goal();
            case HINT -> hint();
            case SOLUTION -> solution();
            case EXPLAIN -> {
                controls.explain();
                briefing.goal().ifPresent(goal -> hint());
            }
            case MAP ->
                new MapView(screen)
                        .draw(
                                run.map(),
                                controls.picture().focus() instanceof LockPicture.Monitor lock
                                        ? lock.word().state()
                                        : null);
            default -> {
                if (!controls.obey(given)) {
                    otherOrders.accept(given);
                }
            }
        }
    }

    private String requireGoal() {
        return briefing.goal().orElseThrow(() -> new UserError("prompt.no-goal"));
    }

    private void goal() {
        screen.say("status.goal", requireGoal());
        briefing.more().run();
        goals.progress(run.goal(), run.now());
        screen.say(Style.FAINT, "goal.count", run.moves(), run.par());
    }

    private void hint() {
        requireGoal();
        int level = run.takeHint();
        if (level > PuzzleRun.HINTS) {
            solution();
        } else {
            screen.say(level == PuzzleRun.HINTS ? "hint.last" : "hint.next", level, briefing.hint(level));
        }
    }

    private void solution() {
        requireGoal();
        run.takeSolution();
        screen.say(run.moves() == 0 ? "hint.solution" : "hint.solution-afresh");
        controls.solution().forEach(line -> screen.prose("  " + line));
    }
}

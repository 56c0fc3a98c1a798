package markword.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.game.Guess;
import markword.game.PlannedMove;
import markword.game.puzzle.Menu;
import markword.game.puzzle.MoveRun;
import markword.lock.Move;
import markword.lock.Roster;
import markword.lock.Verb;
import markword.lock.WorldChange;
import markword.script.MoveParser;
import markword.script.PromptCommand;
import markword.script.Remark;
import markword.script.UnknownWord;
import markword.script.WakeWanted;
import markword.script.Words;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Spelling;
import markword.text.UserError;
import markword.view.puzzle.GoalView;
import markword.view.puzzle.LockFactWording;
import markword.view.puzzle.MenuView;
import markword.view.puzzle.TurnView;

/** Play at the move prompt, until the goal is met. */
final class MoveLoop {
    private final Screen screen;
    private final Prompter prompter;
    private final ChapterText text;
    private final MoveRun run;
    private final TurnView view;
    private final GoalView<WorldChange> goals;
    private final InspectCommands inspection;
    private final MenuView menu;

    MoveLoop(Session session, ChapterText text, MoveRun run) {
        this.text = text;
        this.run = run;
        screen = session.screen;
        prompter = session.prompter;
        menu = new MenuView(screen);
        view = text.view(session, run.game().stage());
        goals = GoalView.of(screen, new LockFactWording(screen.texts()), text.prose(), text.profile());
        inspection = new InspectCommands(session, text, run, view);
    }

    void play() {
        prompter.withAsides(inspection::obey, () -> {
            showLock();
            do {
                while (!run.solved() || prompter.takenBack()) {
                    respond(prompter.move());
                }
                prompter.pause("pause.go-on", Prompter.Moves.PLAYED);
            } while (prompter.takenBack());
        });
    }

    private void respond(String line) {
        try {
            String typed = Spelling.fold(line);
            Optional<PromptCommand.Given> given = PromptCommand.parse(line);
            if (given.isPresent()) {
                obey(given.get());
            } else if (typed.matches("\\d{1,4}")) {
                move(menu.pick(Integer.parseInt(typed)));
            } else {
                makeAll(line);
            }
        } catch (UserError error) {
            screen.refuse(error);
        }
    }

    private void makeAll(String line) {
        List<Move> moves = understand(line);
        if (moves.isEmpty()) {
            offer();
        } else if (MoveParser.timesASleep(line)) {
            screen.say(Style.FAINT, "remark.no-time");
        }
        for (int i = 0; i < moves.size() && (i == 0 || !(run.solved() || prompter.holdsALine())); i++) {
            move(moves.get(i), i + 1 == moves.size());
        }
    }

    /** Where a line could mean two moves, the player is asked. */
    private List<Move> understand(String line) {
        try {
            return parse(line);
        } catch (WakeWanted wanted) {
            List<Move> ways = Menu.waking(run, wanted.by, wanted.whom);
            if (ways.isEmpty()) {
                throw new UserError("move.nobody-to-wake");
            }
            return ways.size() == 1 ? ways : ask("move.which-waking", ways);
        } catch (Remark.Made made) {
            if (made.remark != Remark.WAIT_FOR) {
                throw made;
            }
            return ask(
                    "move.which-waiting",
                    List.of(
                            Move.of(Roster.ME, Verb.WAIT, run.subject()),
                            Move.of(Roster.ME, Verb.ENTER, run.subject())));
        }
    }

    private List<Move> ask(String question, List<Move> ways) {
        List<String> labels =
                ways.stream().map(way -> Words.spelling(screen.texts(), way)).toList();
        return prompter.choose(screen.texts().say(question), labels, Move.spell(ways), Prompter.Moves.PLAYED).stream()
                .mapToObj(ways::get)
                .toList();
    }

    /** A typo may as well be of a command as of a move. */
    private static List<Move> parse(String line) {
        try {
            return Words.parser().parseAll(line);
        } catch (UnknownWord unknown) {
            String first = Spelling.fold(line).split(" ")[0];
            List<String> known = Stream.concat(
                            PromptCommand.spellings().stream(), Words.parser().vocabulary().spellings().stream())
                    .toList();
            throw Spelling.likely(first, known)
                    .filter(near -> unknown.word().equals(first) && !near.equals(first))
                    .map(near -> new UserError("move.typo", first, near))
                    .orElse(unknown);
        }
    }

    private void obey(PromptCommand.Given given) {
        switch (given.command()) {
            case UNDO -> wentBack(run.undo(given.times()), "undo.done");
            case RESTART -> wentBack(run.rewind(0), "undo.restarted");
            case AGAIN ->
                move(run.lastTurn()
                        .orElseThrow(() -> new UserError("undo.no-move"))
                        .move());
            default -> inspection.obey(given);
        }
    }

    private void move(Move move) {
        move(move, true);
    }

    private void move(Move move, boolean isLast) {
        PlannedMove plan = run.plan(move);
        view.code(plan);
        Optional<Guess> guess =
                run.question(plan).flatMap(question -> prompter.predict(question, Prompter.Moves.PLAYED));
        if (prompter.takenBack()) {
            takeBack();
            return;
        }
        view.result(run.play(plan, guess));
        goals.status(run.status(), run.now());
        if (!run.solved() && isLast) {
            offer();
        }
    }

    /** At a prediction, {@code undo} takes back the move that has not been made yet. */
    private void takeBack() {
        PromptCommand.Given given = PromptCommand.parse(prompter.move()).orElseThrow();
        if (given.command() == PromptCommand.UNDO) {
            offer();
        } else {
            obey(given);
        }
    }

    private void wentBack(boolean exact, String key) {
        screen.say(exact ? key : "game.diverged");
        showLock();
    }

    private void showLock() {
        screen.gap();
        view.still(run.game(), run.subject());
        offer();
    }

    private void offer() {
        List<Move> moves = menu.number(run.offered());
        if (!prompter.holdsALine()) {
            view.heading(text.heading());
            text.find("goal").ifPresent(goal -> screen.say("status.goal", goal));
            menu.draw(moves);
        }
    }
}

package markword.play;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import markword.game.Guess;
import markword.game.Prediction;
import markword.jvm.Background;
import markword.script.PromptCommand;
import markword.script.Words;
import markword.terminal.Keyboard;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import markword.view.puzzle.QuestionView;
import org.jspecify.annotations.Nullable;

/**
 * Prompts and questions. A move prompt ends in "> " and a question's in "? ".
 *
 * <p>A player may answer a question with a move. That skips the question, and the line may be held for the next move
 * prompt. At a terminal it is held only for the game in hand, and never past a pause. A pipe has no screen to scroll, so there a list of moves plays on through the chapters:
 *
 * <pre>
 * typed at a question      PLAYED            KEPT              DROPPED
 * a choice, or 0           answers it        answers it        answers it
 * Enter                    skips it in a pipe. At a terminal it also means "go on", so the question stands
 * a move, or "again"       is held           a move is held    skips it
 * "undo" or "restart"      is held           is obeyed aside   is obeyed aside
 * any other command        is obeyed aside, and the question stands
 * while a line is held     is not asked      is not asked      is asked, and the line is let go
 * </pre>
 */
final class Prompter {
    /** What becomes of a move that is typed at a question. */
    enum Moves {
        /** A game is in hand. */
        PLAYED,
        /** A game is coming. */
        KEPT,
        /** There is nothing to play it on. */
        DROPPED
    }

    private sealed interface Held {
        record Nothing() implements Held {}

        record Line(String line) implements Held {}

        record TakeBack(String line) implements Held {}
    }

    private static final String PASS = "0";
    private static final Held NOTHING = new Held.Nothing();

    private final Screen screen;
    private final Keyboard keyboard;
    private Consumer<PromptCommand.Given> asides = given -> {};
    private Held held = NOTHING;
    private @Nullable Runnable idleWork;

    /** A line that was typed in the middle of a long text, and is for the next prompt. */
    private @Nullable String typedAhead;

    Prompter(Screen screen, Keyboard keyboard) {
        this.screen = screen;
        this.keyboard = keyboard;
    }

    /** Has long texts stop for Enter. */
    void page() {
        if (keyboard.rows() > 0) {
            screen.pageWith(keyboard::rows, this::readsOn);
        }
    }

    private boolean readsOn() {
        if (typedAhead == null) {
            String line = keyboard.line(
                    screen.texts().say("pause.prompt", screen.texts().say("pause.more")) + "? ");
            if (line == null || !line.isBlank()) {
                typedAhead = requireNonNullElse(line, PromptCommand.QUIT.id());
            }
        }
        return typedAhead == null;
    }

    boolean confirm(String key) {
        return Words.isYes(ask(screen.texts().say(key)));
    }

    void obeyAsidesWith(Consumer<PromptCommand.Given> obey) {
        asides = obey;
    }

    /** Has someone else obey the commands that are given at a question, for the length of some work. */
    void withAsides(Consumer<PromptCommand.Given> obey, Runnable work) {
        Consumer<PromptCommand.Given> before = asides;
        asides = obey;
        try {
            work.run();
        } finally {
            asides = before;
        }
    }

    /** The line that is held, or else a new one. */
    String move() {
        Held taken = held;
        held = NOTHING;
        if (taken instanceof Held.Line move) {
            return move.line;
        }
        return taken instanceof Held.TakeBack back ? back.line : line("> ");
    }

    boolean holdsALine() {
        return !(held instanceof Held.Nothing);
    }

    /** Whether the last question was answered with {@code undo} or {@code restart}. */
    boolean takenBack() {
        return held instanceof Held.TakeBack;
    }

    /** At a prediction, {@code undo} takes back the move that has not been made yet, and no other. */
    boolean dropUndo() {
        boolean undo = held instanceof Held.TakeBack back
                && PromptCommand.parse(back.line)
                        .filter(given -> given.command() == PromptCommand.UNDO)
                        .isPresent();
        held = undo ? NOTHING : held;
        return undo;
    }

    /** Has some work done in the background, from the next prompt on. If it fails, whoever needs it will find out. */
    void whileThinking(Runnable work) {
        idleWork = work;
    }

    String line(String prompt) {
        screen.flush();
        if (idleWork != null) {
            CompletableFuture.runAsync(idleWork, Background.THREADS);
            idleWork = null;
        }
        String line = typedAhead != null ? typedAhead : keyboard.line(prompt);
        typedAhead = null;
        screen.prompted();
        if (line == null) {
            throw new LeaveChapter(PromptCommand.QUIT, "");
        }
        return line.substring(0, Math.min(line.length(), Keyboard.LONGEST_LINE));
    }

    /** A question that is answered in the player's own words. */
    String ask(String question) {
        screen.prose(question, Style.STRONG);
        return Spelling.plain(line("? "));
    }

    void pause(String key, Moves moves, Object... details) {
        if (asks(moves) || (hasAScreen() && !takenBack())) {
            screen.gap();
            answer(
                    screen.texts().say("pause.prompt", screen.texts().say(key, details)) + "? ",
                    Choices.NONE,
                    moves,
                    false);
        }
    }

    /** Lets the player read what is on the board, before it is given to something else. */
    void pauseOnTheBoard() {
        if (screen.hasBoard()) {
            pause("pause.go-on", Moves.DROPPED);
        }
        screen.rest();
    }

    private boolean hasAScreen() {
        return keyboard.rows() > 0;
    }

    /**
     * The index of the choice, or nothing if the question was skipped.
     *
     * @param ids other names that the choices answer to
     */
    OptionalInt choose(String question, List<String> labels, List<String> ids, Moves moves) {
        if (!asks(moves)) {
            return OptionalInt.empty();
        }
        new QuestionView(screen).ask(question, labels, hasAScreen());
        return answer("? ", new Choices(labels, ids), moves, false);
    }

    /** A choice that has to be made: only {@code skip} and its kin get past it. */
    int insist(String question, List<String> labels, List<String> ids) {
        new QuestionView(screen).offer(question, labels);
        OptionalInt choice = answer("? ", new Choices(labels, ids), Moves.DROPPED, true);
        while (choice.isEmpty()) {
            screen.say(Style.FAINT, "prompt.insist", labels.size());
            choice = answer("? ", new Choices(labels, ids), Moves.DROPPED, true);
        }
        return choice.getAsInt();
    }

    Optional<Guess> predict(String wording, Prediction prediction, Moves moves) {
        List<Named> choices = prediction.choices();
        OptionalInt choice = choose(
                wording,
                choices.stream().map(screen.texts()::name).toList(),
                choices.stream().map(Named::id).toList(),
                moves);
        return choice.isEmpty() ? Optional.empty() : Optional.of(new Guess(prediction, choices.get(choice.getAsInt())));
    }

    private boolean asks(Moves moves) {
        return !holdsALine() || moves == Moves.DROPPED;
    }

    private OptionalInt answer(String prompt, Choices choices, Moves moves, boolean insisting) {
        held = NOTHING;
        List<String> labels = choices.labels();
        while (true) {
            String line = line(prompt);
            String typed = Spelling.fold(line);
            List<String> spelt = Choices.spelt(line);
            OptionalInt choice =
                    choices.named(spelt.size() == 1 && choices.ids().contains(spelt.get(0)) ? spelt.get(0) : typed);
            if (typed.isEmpty() && insisting && labels.size() == 1) {
                return OptionalInt.of(0);
            }
            if (typed.isEmpty() && !insisting && !labels.isEmpty() && hasAScreen()) {
                screen.say(Style.FAINT, "prompt.choose", labels.size());
                continue;
            }
            if (typed.isEmpty() || choice.isPresent() || (typed.equals(PASS) && !insisting)) {
                return choice;
            }
            PromptCommand.Given given = PromptCommand.parse(line).orElse(null);
            if (given != null && given.command().changesTheGame() && moves == Moves.PLAYED) {
                held = given.command() == PromptCommand.AGAIN ? new Held.Line(line) : new Held.TakeBack(line);
                return OptionalInt.empty();
            } else if (given != null && given.command() == PromptCommand.NEXT && labels.isEmpty()) {
                return OptionalInt.empty();
            } else if (given != null) {
                obey(given);
            } else if ((insisting || spelt.isEmpty()) && choices.having(typed).isPresent()) {
                return choices.having(typed);
            } else if (!spelt.isEmpty()) {
                boolean holds = hasAScreen() ? moves == Moves.PLAYED && !labels.isEmpty() : moves != Moves.DROPPED;
                held = holds ? new Held.Line(line) : NOTHING;
                if (!holds && !insisting && hasAScreen()) {
                    screen.say(Style.FAINT, "prompt.not-played", Spelling.brief(line));
                }
                return OptionalInt.empty();
            } else if (labels.isEmpty()) {
                return OptionalInt.empty();
            } else {
                screen.say(Style.BAD, insisting ? "prompt.insist" : "prompt.choose", labels.size());
            }
        }
    }

    private void obey(PromptCommand.Given given) {
        try {
            screen.aside(() -> asides.accept(given));
        } catch (UserError error) {
            screen.refuse(error);
        }
    }
}

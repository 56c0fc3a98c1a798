package markword.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.game.ProgramGame;
import markword.game.puzzle.ProgramRun;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Move;
import markword.script.Phrase;
import markword.script.PromptCommand;
import markword.script.Words;
import markword.text.Spelling;
import markword.text.Texts;
import markword.text.UserError;

/** Turns what is typed at a program's prompt into steps: {@code 121}, {@code 2!}, or a line of a schedule. */
record ProgramMoves(ProgramRun run, Prompter prompter, Texts texts) {
    private static final Pattern KEYS = Pattern.compile("([0-9][!*+]?[ ,]*)+");
    private static final Pattern KEY = Pattern.compile("([0-9])([!*+]?)");
    private static final int MOST_KEYS = 200;

    /** The steps before an impossible one are kept. */
    void play(String line) {
        String typed = Phrase.captured("pattern.run-thread", line)
                .map(thread -> thread + "!")
                .or(() -> Phrase.captured("pattern.step-thread", line))
                .filter(unused ->
                        run.offered().stream().noneMatch(move -> move.toString().equals(line)))
                .orElse(Spelling.plain(line));
        if (typed.length() > MOST_KEYS || !KEYS.matcher(typed).matches()) {
            spelt(typed);
            return;
        }
        for (java.util.regex.MatchResult key : KEY.matcher(typed).results().toList()) {
            if (run.solved()) {
                return;
            }
            ThreadId thread = numbered(key.group(1));
            run.decide();
            if (key.group(2).isEmpty()) {
                run.play(choose(thread));
            } else {
                runOn(thread, () -> key.group(2).equals("+") && hasLeftItsLocks(thread));
            }
        }
    }

    /** It asks whom a notify wakes, and goes on. */
    private void runOn(ThreadId thread, BooleanSupplier until) {
        int before = run.moves();
        do {
            if (!run.playUntilItStops(thread, until)) {
                run.play(choose(thread));
            }
        } while (run.moves() - before < MOST_KEYS
                && !run.solved()
                && !until.getAsBoolean()
                && (isNotifying(thread) || run.lastTurn().orElseThrow().taken().woken() != null));
    }

    private boolean isNotifying(ThreadId thread) {
        return run.offered().stream().anyMatch(move -> move.thread().equals(thread) && move.woken() != null);
    }

    private boolean hasLeftItsLocks(ThreadId thread) {
        return run.lastTurn()
                .filter(turn ->
                        ProgramGame.holdsALock(turn.before(), thread) && !ProgramGame.holdsALock(turn.after(), thread))
                .isPresent();
    }

    /** A thread may go by its number, or by what the story calls it. */
    private void spelt(String typed) {
        boolean untilItStops = typed.endsWith("!");
        List<String> words =
                new ArrayList<>(List.of(typed.replaceFirst("!$", "").strip().split(" +")));
        words.replaceAll(word -> run.position().threads().stream()
                .map(Position.ThreadAt::id)
                .filter(id -> word.equalsIgnoreCase(texts.name(id))
                        || word.equals(String.valueOf(indexOf(id)))
                        || Words.meaning(Roster.STORY.threads(), word).equals(Optional.of(id)))
                .filter(id -> run.position().find(new ThreadId(word)).isEmpty())
                .findFirst()
                .map(ThreadId::name)
                .orElse(word));
        Move move = run.game()
                .parse(
                        run.offered().stream()
                                        .anyMatch(known -> known.toString().equals(typed))
                                ? typed
                                : String.join(" ", words));
        run.decide();
        if (!untilItStops || !run.playUntilItStops(move.thread(), () -> false)) {
            run.play(move);
        }
    }

    private int indexOf(ThreadId thread) {
        return run.position().threads().indexOf(run.position().thread(thread));
    }

    private ThreadId numbered(String digit) {
        List<Position.ThreadAt> threads = run.position().threads();
        int index = Integer.parseInt(digit);
        if (index >= threads.size()) {
            throw new UserError("schedule.no-number", index);
        }
        return threads.get(index).id();
    }

    private Move choose(ThreadId thread) {
        List<Move> own = run.game().movesOf(thread);
        if (own.size() == 1) {
            return run.game().parse(thread.name());
        }
        List<ThreadId> waiters =
                own.stream().map(move -> requireNonNull(move.woken())).toList();
        String choices = waiters.stream()
                .map(waiter -> indexOf(waiter) + " " + texts.name(waiter))
                .collect(joining("   "));
        while (true) {
            String answer = prompter.ask(texts.say("schedule.whom", thread) + "   " + choices);
            for (int i = 0; i < waiters.size(); i++) {
                if (Stream.of(
                                String.valueOf(indexOf(waiters.get(i))),
                                waiters.get(i).name(),
                                texts.name(waiters.get(i)))
                        .anyMatch(answer::equalsIgnoreCase)) {
                    return own.get(i);
                }
            }
            if (PromptCommand.parse(answer).isPresent()) {
                throw new UserError("schedule.not-notified");
            }
        }
    }
}

package markword.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.game.ProgramGame;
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
record ProgramMoves(ProgramGame game, Prompter prompter, Texts texts, Predicate<Position> stop) {
    private static final Pattern KEYS = Pattern.compile("([0-9][!*+]?[ ,]*)+");
    private static final Pattern KEY = Pattern.compile("([0-9])([!*+]?)");
    private static final int MOST_KEYS = 200;

    /** Adds each turn as it is made, so that those before an impossible one are kept. */
    void play(String line, List<ProgramGame.Turn> turns) {
        String typed = Phrase.captured("pattern.run-thread", line)
                .map(thread -> thread + "!")
                .or(() -> Phrase.captured("pattern.step-thread", line))
                .filter(unused ->
                        game.moves().stream().noneMatch(move -> move.toString().equals(line)))
                .orElse(Spelling.plain(line));
        if (typed.length() > MOST_KEYS || !KEYS.matcher(typed).matches()) {
            spelt(typed, turns);
            return;
        }
        for (java.util.regex.MatchResult key : KEY.matcher(typed).results().toList()) {
            if (stop.test(game.position())) {
                return;
            }
            ThreadId thread = numbered(key.group(1));
            game.decide();
            if (key.group(2).isEmpty()) {
                turns.add(game.play(choose(thread)));
            } else {
                runOn(thread, key.group(2).equals("+") ? stop.or(leavesItsLocks(thread)) : stop, turns);
            }
        }
    }

    /** It asks whom a notify wakes, and goes on. */
    private void runOn(ThreadId thread, Predicate<Position> until, List<ProgramGame.Turn> turns) {
        int before = turns.size();
        do {
            List<ProgramGame.Turn> run = game.playUntilItStops(thread, until);
            turns.addAll(run.isEmpty() ? List.of(game.play(choose(thread))) : run);
        } while (turns.size() - before < MOST_KEYS
                && !until.test(game.position())
                && (isNotifying(thread) || turns.get(turns.size() - 1).taken().woken() != null));
    }

    private boolean isNotifying(ThreadId thread) {
        return game.moves().stream().anyMatch(move -> move.thread().equals(thread) && move.woken() != null);
    }

    private Predicate<Position> leavesItsLocks(ThreadId thread) {
        return position -> !ProgramGame.holdsALock(position, thread)
                && game.lastTurn()
                        .filter(turn -> ProgramGame.holdsALock(turn.before(), thread))
                        .isPresent();
    }

    /** A thread may go by its number, or by what the story calls it. */
    private void spelt(String typed, List<ProgramGame.Turn> turns) {
        boolean untilItStops = typed.endsWith("!");
        List<String> words =
                new ArrayList<>(List.of(typed.replaceFirst("!$", "").strip().split(" +")));
        words.replaceAll(word -> game.position().threads().stream()
                .map(Position.ThreadAt::id)
                .filter(id -> word.equalsIgnoreCase(texts.name(id))
                        || word.equals(String.valueOf(indexOf(id)))
                        || Words.meaning(Roster.STORY.threads(), word).equals(Optional.of(id)))
                .filter(id -> game.position().find(new ThreadId(word)).isEmpty())
                .findFirst()
                .map(ThreadId::name)
                .orElse(word));
        Move move = game.parse(
                game.moves().stream().anyMatch(known -> known.toString().equals(typed))
                        ? typed
                        : String.join(" ", words));
        game.decide();
        List<ProgramGame.Turn> run = untilItStops ? game.playUntilItStops(move.thread(), stop) : List.of();
        turns.addAll(run.isEmpty() ? List.of(game.play(move)) : run);
    }

    private int indexOf(ThreadId thread) {
        return game.position().threads().indexOf(game.position().thread(thread));
    }

    private ThreadId numbered(String digit) {
        List<Position.ThreadAt> threads = game.position().threads();
        int index = Integer.parseInt(digit);
        if (index >= threads.size()) {
            throw new UserError("schedule.no-number", index);
        }
        return threads.get(index).id();
    }

    private Move choose(ThreadId thread) {
        List<Move> own = game.movesOf(thread);
        if (own.size() == 1) {
            return game.parse(thread.name());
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

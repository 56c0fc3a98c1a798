package markword.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import markword.goal.ProgramGoal;
import markword.goal.ProgramStanding;
import markword.lock.Rule;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Move;
import markword.program.schedule.ProgramStage;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Moves on a scheduled program. Its list of moves can bring it back to any earlier point. */
public final class ProgramGame {
    /** So that a thread which could go on for ever comes back to the player. */
    private static final int MOST_UNASKED = 60;

    /** @param rule the one that explains what the step did to a monitor's word, if it was about one */
    public record Turn(
            Position before, Position after, @Nullable Rule rule) {
        public Position.Taken taken() {
            return after.taken().get(after.taken().size() - 1);
        }
    }

    private final ProgramStage stage;
    private final boolean spuriousWakeUps;

    /** How many moves had been made each time that the player chose. */
    private final Deque<Integer> decisions = new ArrayDeque<>();

    /** The position before each move, and the one after the last. */
    private final List<Position> history = new ArrayList<>();

    private Position position;
    private @Nullable Turn lastTurn;

    public ProgramGame(ProgramStage stage, boolean spuriousWakeUps) {
        this.stage = stage;
        this.spuriousWakeUps = spuriousWakeUps;
        position = stage.begin(List.of());
        history.add(position);
    }

    public ProgramStage stage() {
        return stage;
    }

    public Position position() {
        return position;
    }

    public ProgramStanding standing(ProgramGoal goal) {
        ProgramStanding standing = ProgramStanding.start(goal, history.get(0));
        List<Move> schedule = position.schedule();
        for (int i = 0; i < schedule.size() && i + 1 < history.size(); i++) {
            standing = standing.after(history.get(i), schedule.get(i), history.get(i + 1));
        }
        return standing;
    }

    public Optional<Turn> lastTurn() {
        return Optional.ofNullable(lastTurn);
    }

    public List<Move> moves() {
        return position.moves().stream()
                .filter(move -> spuriousWakeUps || !move.isSpurious())
                .toList();
    }

    /** The move that a line of a schedule spells. A thread's name alone has a notify wake the longest waiter, as HotSpot does. */
    public Move parse(String line) {
        String typed = Spelling.plain(line).replaceAll("\\s+", " ");
        Optional<Move> exact = moves().stream()
                .filter(move -> move.toString().equals(typed))
                .findFirst()
                .or(() -> moves().stream()
                        .filter(move -> move.toString().equalsIgnoreCase(typed))
                        .findFirst());
        if (exact.isPresent()) {
            return exact.get();
        }
        List<ThreadId> all =
                position.threads().stream().map(Position.ThreadAt::id).toList();
        ThreadId thread = all.stream()
                .filter(id -> (typed + " ")
                        .regionMatches(true, 0, id.name() + " ", 0, id.name().length() + 1))
                .max(Comparator.comparingInt(id -> id.name().length()))
                .orElseThrow(() -> isOver()
                        ? new UserError("schedule.over")
                        : Spelling.unknown("schedule.no-thread", typed, Named.ids(all)));
        List<Move> own = movesOf(thread);
        if (typed.length() > thread.name().length()) {
            throw new UserError(
                    "schedule.no-such-way",
                    typed,
                    own.stream().map(Object::toString).toList());
        }
        return own.stream()
                .filter(move -> !move.isSpurious())
                .findFirst()
                .orElseThrow(() -> new UserError("schedule.only-spuriously", thread, thread.name()));
    }

    /** @throws UserError if it has none */
    public List<Move> movesOf(ThreadId thread) {
        List<Move> own =
                moves().stream().filter(move -> move.thread().equals(thread)).toList();
        if (own.isEmpty()) {
            Position.ThreadAt at = position.thread(thread);
            throw isOver() ? new UserError("schedule.over") : new UserError("schedule.cannot", thread, at.message());
        }
        return own;
    }

    public boolean isOver() {
        return position.ending() != Position.Ending.OPEN && moves().isEmpty();
    }

    /** Marks a place for {@link #undo} to come back to. */
    public void decide() {
        if (decisions.isEmpty() || decisions.peek() != position.taken().size()) {
            decisions.push(position.taken().size());
        }
    }

    public Turn play(Move move) {
        Position before = position;
        position = stage.make(move);
        history.add(position);
        lastTurn = new Turn(
                before,
                position,
                StepRules.find(stage.jvm().traits(), before, position).orElse(null));
        return lastTurn;
    }

    /** Takes steps for as long as there is only one to take, and nothing says stop. */
    public List<Turn> playForced(Predicate<Position> stop) {
        List<Turn> turns = new ArrayList<>();
        while (turns.size() < MOST_UNASKED
                && moves().size() == 1
                && !moves().get(0).isSpurious()
                && !stop.test(position)) {
            turns.add(play(moves().get(0)));
        }
        return turns;
    }

    /** Whether the thread holds any lock. */
    public static boolean holdsALock(Position position, ThreadId thread) {
        return position.thread(thread).openBlocks() > 0
                || position.synchronizers().values().stream().anyMatch(lock -> thread.equals(lock.owner()));
    }

    /** Runs one thread until it ends, has to wait or has a choice. */
    public List<Turn> playUntilItStops(ThreadId thread, Predicate<Position> stop) {
        List<Turn> turns = new ArrayList<>();
        for (List<Move> own = movesOf(thread);
                turns.size() < MOST_UNASKED && own.size() == 1;
                own = position.thread(thread).moves()) {
            if (own.get(0).isSpurious() || (!turns.isEmpty() && (own.get(0).isTimeout() || stop.test(position)))) {
                break;
            }
            turns.add(play(own.get(0)));
        }
        return turns;
    }

    /** Takes back so many of the player's choices, or as many as there are. */
    public void undo(int times) {
        while (!decisions.isEmpty() && decisions.peek() >= position.taken().size()) {
            decisions.pop();
        }
        if (decisions.isEmpty()) {
            throw new UserError("undo.no-move");
        }
        for (int i = 1; i < times && decisions.size() > 1; i++) {
            decisions.pop();
        }
        rewind(decisions.pop());
    }

    public void restart() {
        decisions.clear();
        rewind(0);
    }

    private void rewind(int size) {
        position = stage.begin(position.schedule().subList(0, size));
        history.subList(size, history.size()).clear();
        history.add(position);
        lastTurn = null;
    }
}

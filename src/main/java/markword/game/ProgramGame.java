package markword.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.ObjectId;
import markword.lock.Rule;
import markword.lock.ThreadId;
import markword.lock.Transition;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Move;
import markword.program.schedule.ProgramStage;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Moves on a scheduled program. Its list of moves can bring it back to any earlier point. */
public final class ProgramGame {
    /** @param rule the one that explains what the step did to a monitor's word, if it was about one */
    public record Turn(
            Position before, Position after, @Nullable Rule rule) {
        public Position.Taken taken() {
            return after.taken().get(after.taken().size() - 1);
        }

        /** The lock that the step named, or else one that it altered. */
        public Optional<ObjectId> lock() {
            Position.Action action = taken().action();
            if (action.step() == Position.Step.READ || action.step() == Position.Step.WRITE) {
                return Optional.empty();
            }
            Stream<ObjectId> named = Stream.of(
                            new ObjectId(action.subject().replaceFirst("\\.(read|write)Lock\\(\\)$", "")))
                    .filter(after.locks()::contains);
            Stream<ObjectId> altered = before.synchronizers().keySet().stream()
                    .filter(lock -> after.synchronizers().containsKey(lock)
                            && !Objects.equals(
                                    after.synchronizers().get(lock),
                                    before.synchronizers().get(lock)));
            return Stream.concat(named, altered).findFirst();
        }

        /** False for a step on no lock, and for one that left a monitor's word as it was. */
        public boolean changedItsLock() {
            return lock().filter(lock ->
                            word(before, lock).isEmpty() || !word(before, lock).equals(word(after, lock)))
                    .isPresent();
        }

        /** The change of state that it made to a monitor, if a rule explains it. */
        public Optional<Transition> road(ObjectId lock) {
            Optional<State> from = word(before, lock).map(MarkWord::state);
            Optional<State> to = word(after, lock).map(MarkWord::state);
            return rule == null || from.isEmpty() || to.isEmpty() || from.equals(to)
                    ? Optional.empty()
                    : Optional.of(new Transition(from.get(), to.get(), rule));
        }

        private static Optional<MarkWord> word(Position position, ObjectId lock) {
            return Optional.ofNullable(position.monitors().get(lock))
                    .map(monitor -> monitor.header().word());
        }
    }

    private final ProgramStage stage;
    private final boolean spuriousWakeUps;

    private final List<Move> log = new ArrayList<>();
    private Position position;

    public ProgramGame(ProgramStage stage, boolean spuriousWakeUps) {
        this.stage = stage;
        this.spuriousWakeUps = spuriousWakeUps;
        position = stage.begin(List.of());
    }

    public ProgramStage stage() {
        return stage;
    }

    public Position position() {
        return position;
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

    public Turn play(Move move) {
        Position before = position;
        position = stage.make(move);
        log.add(move);
        return new Turn(
                before,
                position,
                StepRules.find(stage.jvm().traits(), before, position).orElse(null));
    }

    /** Whether the thread holds any lock. */
    public static boolean holdsALock(Position position, ThreadId thread) {
        return position.thread(thread).openBlocks() > 0
                || position.synchronizers().values().stream().anyMatch(lock -> thread.equals(lock.owner()));
    }

    public int made() {
        return log.size();
    }

    public void rewind(int size) {
        log.subList(size, log.size()).clear();
        position = stage.begin(List.copyOf(log));
    }
}

package markword.goal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.header.State;
import markword.lock.ObjectId;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import org.jspecify.annotations.Nullable;

/** A fact about a scheduled program. Threads, locks and variables go by the program's own names. */
public sealed interface ProgramFact extends Fact<ProgramChange> {
    boolean holds(Position now);

    @Override
    default boolean holds(ProgramChange change) {
        return holds(change.now());
    }

    /** Those whose moves it takes to make it so. */
    default List<ThreadId> needs() {
        return List.of();
    }

    @Override
    default int distance(ProgramChange change) {
        Position now = change.now();
        return !holds(now)
                        && needs().stream()
                                .flatMap(id -> now.find(id).stream())
                                .anyMatch(thread -> thread.status() == Position.Status.ENDED)
                ? Goal.NEVER
                : 0;
    }

    static boolean readsHeaders(Goal<ProgramChange> goal) {
        return goal.facts().anyMatch(fact -> fact instanceof Word || fact instanceof Inflated);
    }

    record Ended(Position.Ending how) implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            return now.ending() == how;
        }
    }

    /** @param cycles one for each step so far, which may turn out to be where the cycle began */
    record Livelock(Set<PossibleCycle> cycles) implements ProgramFact {
        @Override
        public Livelock after(ProgramChange change) {
            Position.Move move = change.move();
            return move == null
                    ? this
                    : new Livelock(Stream.concat(cycles.stream(), Stream.of(PossibleCycle.beginningAt(change.before())))
                            .map(cycle -> cycle.plus(change.before(), move))
                            .collect(Collectors.toSet()));
        }

        @Override
        public boolean holds(Position now) {
            return cycles.stream().anyMatch(cycle -> cycle.closesAt(now));
        }

        /** The same with one cycle each, or none, so that a search need not keep every way that it came by. */
        public Stream<Livelock> apart() {
            return Stream.concat(
                            Stream.of(Set.<PossibleCycle>of()), cycles.stream().map(Set::of))
                    .map(Livelock::new);
        }
    }

    /** An uncaught exception with this in its message. */
    record Thrown(String text) implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            Position.Failure failure = now.failure();
            return failure != null && failure.exception().contains(text);
        }
    }

    record Value(String name, String is) implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            return is.equals(now.values().get(name));
        }
    }

    record Word(ObjectId object, State state) implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            Position.MonitorAt monitor = now.monitors().get(object);
            return monitor != null && monitor.header().word().state() == state;
        }
    }

    /** Some lock is fat. A queue at a lock of {@code java.util.concurrent} is the same thing under another name. */
    record Inflated() implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            return culprit(now).isPresent();
        }

        public static Optional<ObjectId> culprit(Position now) {
            return now.locks().stream()
                    .filter(lock -> new Word(lock, State.FAT).holds(now)
                            || isQueuedAt(now.synchronizers().get(lock)))
                    .findFirst();
        }

        private static boolean isQueuedAt(Position.@Nullable SynchronizerAt lock) {
            return lock != null && !lock.queue().isEmpty() && (lock.owner() != null || lock.readers() > 0);
        }
    }

    record Holds(ThreadId thread, ObjectId object) implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            Position.MonitorAt monitor = now.monitors().get(object);
            Position.SynchronizerAt lock = now.synchronizers().get(object);
            return (monitor != null && thread.equals(monitor.header().owner()))
                    || (lock != null && thread.equals(lock.owner()));
        }

        @Override
        public List<ThreadId> needs() {
            return List.of(thread);
        }
    }

    record ThreadIs(
            ThreadId thread,
            Position.Status status,
            @Nullable String on) implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            return now.find(thread)
                    .filter(at -> at.status() == status
                            && (on == null || on.equals(at.next().subject())))
                    .isPresent();
        }

        @Override
        public List<ThreadId> needs() {
            return List.of(thread);
        }
    }

    record Queue(ObjectId object, @Nullable Integer state, List<ThreadId> queue) implements ProgramFact {
        @Override
        public boolean holds(Position now) {
            Position.SynchronizerAt lock = now.synchronizers().get(object);
            return lock != null
                    && (state == null || state == lock.state())
                    && lock.queue().stream().map(Position.Node::thread).toList().equals(queue);
        }

        @Override
        public List<ThreadId> needs() {
            return queue;
        }
    }
}

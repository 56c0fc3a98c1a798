package markword.view.picture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.game.ObservedStep;
import markword.game.ProgramGame;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.ThreadId;
import markword.lock.Transition;
import markword.program.schedule.Position;
import org.jspecify.annotations.Nullable;

/** One lock, as a real JVM showed it. */
public sealed interface LockPicture {
    String name();

    MarkWord word();

    /**
     * @param earlier the word before each step of the last move
     * @param roads the changes of state that the last move made
     */
    record Monitor(
            String name,
            Reading.OfObject header,
            List<MarkWord> earlier,
            List<Transition> roads,
            int depth,
            List<ThreadId> blocked,
            List<ThreadId> waiters)
            implements LockPicture {
        @Override
        public MarkWord word() {
            return header.word();
        }

        public @Nullable MarkWord before() {
            return earlier.isEmpty() ? null : earlier.get(0);
        }

        /** The states that the last move took it through, ending in the present one. */
        public List<State> trail() {
            List<State> trail = new ArrayList<>();
            Stream.concat(earlier.stream(), Stream.of(word()))
                    .map(MarkWord::state)
                    .forEach(state -> {
                        if (trail.isEmpty() || trail.get(trail.size() - 1) != state) {
                            trail.add(state);
                        }
                    });
            return trail;
        }
    }

    /** A lock of {@code java.util.concurrent}. */
    record Synchronizer(String name, Position.@Nullable SynchronizerAt before, Position.SynchronizerAt now)
            implements LockPicture {
        @Override
        public MarkWord word() {
            return now.word();
        }
    }

    /** @param steps those of the last move, if it is to be shown as news */
    static Monitor of(ObjectId lock, Reading now, List<ObservedStep> steps) {
        ThreadId owner = now.object(lock).owner();
        return new Monitor(
                lock.id(),
                now.object(lock),
                steps.stream().map(step -> step.was().word(lock)).toList(),
                steps.stream()
                        .flatMap(step -> step.change().events().stream())
                        .filter(event -> event.changed() && event.lock().equals(lock))
                        .map(Transition::of)
                        .toList(),
                owner == null ? 0 : now.thread(owner).depth(lock),
                now.who(Activity.BLOCKED, lock),
                now.who(Activity.WAITING, lock));
    }

    /** @param turns those since the player last chose */
    static LockPicture of(ObjectId lock, Position now, List<ProgramGame.Turn> turns) {
        Position.MonitorAt monitor = now.monitors().get(lock);
        if (monitor == null) {
            return new Synchronizer(
                    lock.id(),
                    turns.isEmpty()
                            ? null
                            : turns.get(0).before().synchronizers().get(lock),
                    requireNonNull(now.synchronizers().get(lock)));
        }
        return new Monitor(
                lock.id(),
                monitor.header(),
                turns.stream()
                        .flatMap(turn ->
                                Stream.ofNullable(turn.before().monitors().get(lock)))
                        .map(was -> was.header().word())
                        .toList(),
                turns.stream().flatMap(turn -> turn.road(lock).stream()).toList(),
                monitor.depth(),
                monitor.blocked(),
                monitor.waiters());
    }
}

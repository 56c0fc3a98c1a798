package markword.goal;

import java.util.HashSet;
import java.util.Set;
import markword.lock.ThreadId;
import markword.program.schedule.Position;

/**
 * Steps that may turn out to be a livelock's cycle: back to the state that they began in, with a move by every thread
 * that could move on the way.
 */
public record PossibleCycle(long from, Set<ThreadId> couldMove, Set<ThreadId> moved) {
    public static PossibleCycle beginningAt(Position start) {
        return new PossibleCycle(start.state(), Set.of(), Set.of());
    }

    public PossibleCycle plus(Position before, Position.Move move) {
        Set<ThreadId> able = new HashSet<>(couldMove);
        before.moves().stream().filter(other -> !other.isSpurious()).forEach(other -> able.add(other.thread()));
        Set<ThreadId> movers = new HashSet<>(moved);
        movers.add(move.thread());
        return new PossibleCycle(from, able, movers);
    }

    public boolean closesAt(Position now) {
        return now.state() == from && !moved.isEmpty() && moved.containsAll(couldMove);
    }
}

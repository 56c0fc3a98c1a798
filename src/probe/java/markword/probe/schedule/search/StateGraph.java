package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.runtime.Move;
import org.jspecify.annotations.Nullable;

/** The states that one pass of a search has met at its branches, and the moves that it has yet to try. */
final class StateGraph {
    private static final int MOST_ENTRIES = 1_200_000;

    static final class State {
        final long hash;

        /** The branch by which it was first reached. */
        final @Nullable Branch from;

        /** A bit for each thread that can move. */
        long enabled;
        /** And for each that is in a loop which is meant to run for ever. */
        long endless;
        /** Whether a stack trace has been printed. */
        boolean caught;

        @Nullable
        Branch firstTried;

        // For the search for cycles.
        int order;
        int lowest;
        int region;
        boolean onStack;

        State(long hash, @Nullable Branch from) {
            this.hash = hash;
            this.from = from;
        }
    }

    static final class Branch implements Comparable<Branch> {
        final State state;
        final int move;
        final long cost;
        final int steps;

        @Nullable
        State target;

        @Nullable
        Branch nextTried;

        Branch(State state, int move, long cost, int steps) {
            this.state = state;
            this.move = move;
            this.cost = cost;
            this.steps = steps;
        }

        void leadsTo(State reached) {
            target = reached;
            nextTried = state.firstTried;
            state.firstTried = this;
        }

        /** From the start, up to and including this one. */
        List<Branch> path() {
            List<Branch> path = new ArrayList<>();
            for (Branch at = this; at != null; at = at.state.from) {
                path.add(at);
            }
            Collections.reverse(path);
            return path;
        }

        @Override
        public int compareTo(Branch other) {
            return cost != other.cost ? Long.compare(cost, other.cost) : Integer.compare(steps, other.steps);
        }
    }

    // What a schedule costs, from the least to the most.
    static final long DEVIATION = 1;

    /** For a switch that has been seen between two other threads in the same places, and would most likely do the same. */
    static final long TWIN = 2;

    static final long OVERTAKING = 1L << 24;
    static final long SPURIOUS_WAKE_UP = 1L << 48;

    final Map<Long, State> states = new LinkedHashMap<>();
    final PriorityQueue<Branch> untried = new PriorityQueue<>();

    private final Map<Long, Long> switches = new HashMap<>();

    /** Whether no other two threads have been in these two places. Threads that run the same code are much alike. */
    boolean isNewSwitch(Move from, Move to) {
        long pair = Hashes.mix(from.thread.index, to.thread.index);
        Long first = switches.putIfAbsent(Hashes.mix(from.thread.trail, to.thread.trail, to.choice), pair);
        return first == null || first == pair;
    }

    boolean isFull() {
        return 2 * states.size() + untried.size() > MOST_ENTRIES;
    }
}

package markword.probe.schedule.search;

import java.util.List;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.States;
import markword.probe.schedule.search.StateGraph.Branch;
import markword.probe.schedule.search.StateGraph.State;
import org.jspecify.annotations.Nullable;

/** Directs one run of a search: along a known path, and then on by the cheapest moves until it meets a known state. */
final class Explorer extends Walk {
    private final StateGraph graph;
    private final List<Branch> path;
    private final boolean goesOn;
    private int followed;

    @Nullable
    Branch last;

    boolean strayed;

    /** How many moves had been made at each branch of the path. */
    final int[] movesAt;

    /** @param goesOn whether to explore past the end of the path */
    Explorer(StateGraph graph, List<Branch> path, boolean goesOn) {
        this.graph = graph;
        this.path = path;
        this.goesOn = goesOn;
        movesAt = new int[path.size()];
    }

    @Override
    @Nullable
    Move choose(Run run, List<Move> all, boolean brokenOff) {
        Move move = followed < path.size() ? follow(run, all) : explore(run, all, brokenOff);
        cost = move == null || last == null || run.hasFailed() ? cost : last.cost;
        return move;
    }

    private @Nullable Move follow(Run run, List<Move> all) {
        movesAt[followed] = run.schedule.size();
        Branch branch = path.get(followed++);
        last = branch;
        Move move = Move.find(all, branch.move);
        strayed = move == null || (followed == path.size() && branch.state.hash != States.of(run));
        return strayed ? null : move;
    }

    private @Nullable Move explore(Run run, List<Move> all, boolean brokenOff) {
        if (!goesOn) {
            return null;
        }
        long hash = States.of(run);
        State known = graph.states.get(hash);
        State state = known == null ? new State(hash, last) : known;
        if (last != null && !run.hasFailed()) {
            last.leadsTo(state);
        }
        if (known != null) {
            return null;
        }
        graph.states.put(hash, state);
        state.caught = run.caught != null;
        for (ScheduledThread thread : run.threads) {
            state.endless |= thread.endlessIn.isEmpty() ? 0 : 1L << thread.index;
        }
        List<Move> moves = worthTrying(run, all);
        if (Moves.isDeadlock(moves)) {
            deadlock = all;
        }
        return branch(run, state, moves, brokenOff);
    }

    private @Nullable Move branch(Run run, State state, List<Move> moves, boolean brokenOff) {
        Move usual = usual(run, moves, brokenOff);

        long sofar = last == null ? 0 : last.cost;
        Branch taken = null;
        for (Move move : moves) {
            state.enabled |= move.choice == ScheduleProtocol.SPURIOUS ? 0 : 1L << move.thread.index;
            boolean isTwin = usual != null && move != usual && !graph.isNewSwitch(usual, move);
            long price = sofar + (move == usual ? 0 : StateGraph.DEVIATION) + (isTwin ? StateGraph.TWIN : 0);
            price += Moves.overtakes(move, moves) ? StateGraph.OVERTAKING : 0;
            price += move.choice == ScheduleProtocol.SPURIOUS ? StateGraph.SPURIOUS_WAKE_UP : 0;
            Branch branch = new Branch(state, move.code(), price, run.schedule.size());
            if (move == usual) {
                taken = branch;
            } else {
                graph.untried.add(branch);
            }
        }
        last = taken == null ? last : taken;
        return graph.isFull() ? null : usual;
    }

    /** The thread that moved last goes on if it can, and else the first that can. Null at a deadlock. */
    private static @Nullable Move usual(Run run, List<Move> moves, boolean brokenOff) {
        Move first = null;
        for (Move move : moves) {
            if (move.choice != ScheduleProtocol.SPURIOUS && !Moves.overtakes(move, moves)) {
                if ((move.thread == run.lastMover && move.choice >= ScheduleProtocol.GO && !move.thread.spinning)
                        != brokenOff) {
                    return move;
                }
                first = first == null || first.thread == run.lastMover ? move : first;
            }
        }
        return first;
    }
}

package markword.probe.schedule.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.ThreadState;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.States;
import org.jspecify.annotations.Nullable;

/** What every director of a search does alike: it takes the steps whose order cannot matter, and leaves the rest to a choice. */
abstract class Walk implements Run.Director {
    /** Even steps whose order cannot matter are broken off after so many, or a busy thread would hide the others. */
    private static final int MOST_IN_A_ROW = 512;

    private final List<Move> scratch = new ArrayList<>();
    private int inARow;
    private long remembered;

    /** The moves that end a deadlock's schedule, by sending each thread into its queue. */
    @Nullable
    List<Move> deadlock;

    /** Whether it was ended for its length. */
    boolean wasCutShort;
    /** What the schedule had cost by its last choice before any exception. */
    long cost;

    /**
     * Null ends the run.
     *
     * @param brokenOff whether a thread could have gone on without a choice
     */
    abstract @Nullable Move choose(Run run, List<Move> all, boolean brokenOff);

    @Override
    public final @Nullable Move next(Run run) {
        Move free = freeMove(run);
        if (free != null && !isLooping(run)) {
            return free;
        }
        inARow = 0;
        Move move = choose(run, Moves.of(run), free != null);
        if (move != null) {
            move.thread.clearFootprint();
            move.thread.wrote = false;
        }
        return move;
    }

    private @Nullable Move freeMove(Run run) {
        Move move = run.lastMover == null ? null : freeMove(run.lastMover);
        for (int i = 0; move == null && i < run.threads.size(); i++) {
            move = freeMove(run.threads.get(i));
        }
        return move;
    }

    private @Nullable Move freeMove(ScheduledThread thread) {
        if (thread.next == null || thread.next.branches) {
            return null;
        }
        scratch.clear();
        Moves.add(thread, scratch);
        return scratch.size() == 1 && !scratch.get(0).onlyBlocks ? scratch.get(0) : null;
    }

    private boolean isLooping(Run run) {
        if (++inARow < 4) {
            return false;
        }
        long state = States.butForOutput(run);
        if (Integer.bitCount(inARow) == 1) {
            remembered = state;
            return inARow == MOST_IN_A_ROW;
        }
        return state == remembered;
    }

    /** Joining a queue early changes nothing that a program can see, unless it asks for a thread's state. */
    static List<Move> worthTrying(Run run, List<Move> all) {
        List<Move> moves = new ArrayList<>();
        for (Move move : all) {
            if (run.image.has(ScheduleProtocol.ASKS_THREAD_STATE) || !(move.onlyBlocks || leavesAWaitSetUnseen(move))) {
                moves.add(move);
            }
        }
        return moves;
    }

    /** While the monitor is held, only a notify can tell whether a waiter has given up yet. */
    private static boolean leavesAWaitSetUnseen(Move move) {
        Operation next = requireNonNull(move.thread.next);
        ThreadState owner =
                next.step == ScheduleProtocol.Step.WAKE && next.monitor != null ? next.monitor.monitor().owner : null;
        Operation owners = owner == null ? null : move.thread.run.threads.get(owner.index).next;
        boolean notifies = owners != null && owners.notifies == next.monitor;
        return owner != null && !notifies;
    }
}

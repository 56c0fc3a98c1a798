package markword.probe.schedule.runtime;

import static java.util.Objects.requireNonNull;
import static markword.probe.ScheduleProtocol.GO;
import static markword.probe.ScheduleProtocol.SPURIOUS;
import static markword.probe.ScheduleProtocol.TIMEOUT;

import java.util.ArrayList;
import java.util.List;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Status;
import markword.probe.schedule.model.Monitor;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.model.ThreadState;

/** Who can go on. Stepping and searching both ask here, so that a schedule means the same to each. */
public final class Moves {
    private Moves() {}

    public static List<Move> of(Run run) {
        List<Move> moves = new ArrayList<>();
        boolean anyGoesOn = false;
        for (ScheduledThread thread : run.threads) {
            add(thread, moves);
        }
        for (Move move : moves) {
            anyGoesOn |= !isPatient(move) && !move.onlyBlocks && move.choice != SPURIOUS;
        }
        if (anyGoesOn) {
            moves.removeIf(Moves::isPatient);
        }
        return moves;
    }

    private static boolean isPatient(Move move) {
        return move.choice == TIMEOUT && requireNonNull(move.thread.next).patient;
    }

    public static void add(ScheduledThread thread, List<Move> moves) {
        Operation next = thread.next;
        if (next == null) {
            return;
        }
        Status status = status(thread);
        if (status == Status.READY) {
            addReady(thread, next, moves);
        } else if (status != Status.BLOCKED && thread.interrupted) {
            moves.add(new Move(thread, GO, false));
        } else if (status != Status.BLOCKED && next.deadline != Operation.UNTIMED) {
            moves.add(new Move(thread, TIMEOUT, false));
        } else if (!thread.run.spuriousUsed
                && (status == Status.WAITING || status == Status.PARKED)
                && mayWakeSpuriously(thread, next)) {
            moves.add(new Move(thread, SPURIOUS, false));
        }
    }

    private static void addReady(ScheduledThread thread, Operation next, List<Move> moves) {
        Monitor notified =
                next.step == ScheduleProtocol.Step.NOTIFY && next.notifies != null ? next.notifies.monitor() : null;
        if (notified != null && notified.owner == thread && notified.waiters.size() > 1) {
            for (ThreadState waiter : notified.waiters) {
                moves.add(new Move(thread, waiter.index, false));
            }
        } else {
            moves.add(new Move(
                    thread,
                    GO,
                    isShutOut(thread, next) || (next.lock != null && next.lock.wouldOnlyPark(thread, next))));
        }
    }

    static boolean isShutOut(ScheduledThread thread, Operation next) {
        ThreadState owner = next.monitor == null ? null : next.monitor.monitor().owner;
        return owner != null && owner != thread;
    }

    /** The JDK's own waits are in loops. */
    private static boolean mayWakeSpuriously(ScheduledThread thread, Operation next) {
        if (next.call == null) {
            return true;
        }
        LockCall inLock = thread.inLock;
        return thread.mayWakeSpuriously
                && inLock != null
                && Synchronizers.waiters(inLock.target.object).contains(thread);
    }

    public static Status status(ScheduledThread thread) {
        Operation next = thread.next;
        if (next == null) {
            return thread.ended ? Status.ENDED : Status.READY;
        }
        if (next.monitor != null && next.monitor.monitor().waiters.contains(thread)) {
            return Status.WAITING;
        }
        if (thread.queued && isShutOut(thread, next)) {
            return Status.BLOCKED;
        }
        switch (next.step) {
            case UNPARK:
                return thread.permit ? Status.READY : Status.PARKED;
            case SLEEP:
                return Status.SLEEPING;
            case JOIN:
                return Run.isAlive(requireNonNull(next.other)) ? Status.JOINING : Status.READY;

            default:
                return Status.READY;
        }
    }

    /** A spurious wake-up that is merely possible does not end a deadlock. */
    public static boolean isDeadlock(List<Move> moves) {
        for (Move move : moves) {
            if (move.choice != SPURIOUS) {
                return false;
            }
        }
        return true;
    }

    /** Whether the move ends a time limit while another thread could run, or has an earlier one. */
    public static boolean overtakes(Move move, List<Move> moves) {
        if (move.choice != TIMEOUT) {
            return false;
        }
        for (Move other : moves) {
            boolean couldRun = other.choice >= GO && !other.onlyBlocks && !other.thread.spinning;
            if (couldRun || (other.choice == TIMEOUT && deadline(other) < deadline(move))) {
                return true;
            }
        }
        return false;
    }

    private static long deadline(Move move) {
        return requireNonNull(move.thread.next).deadline;
    }
}

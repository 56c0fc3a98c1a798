package markword.probe.schedule.runtime;

import java.util.List;
import markword.probe.ScheduleProtocol;
import org.jspecify.annotations.Nullable;

/** A thread that can go on, and one way in which it can. */
public final class Move {
    private static final int CHOICE_BITS = 12;

    public final ScheduledThread thread;
    public final int choice;

    /** Whether all that it does is to join a queue. */
    public final boolean onlyBlocks;

    public Move(ScheduledThread thread, int choice, boolean onlyBlocks) {
        this.thread = thread;
        this.choice = choice;
        this.onlyBlocks = onlyBlocks;
    }

    public int code() {
        return code(thread.index, choice);
    }

    public static int code(int thread, int choice) {
        return thread << CHOICE_BITS | choice - ScheduleProtocol.SPURIOUS;
    }

    public static int threadOf(int code) {
        return code >>> CHOICE_BITS;
    }

    public static @Nullable Move find(List<Move> moves, int code) {
        for (Move move : moves) {
            if (move.code() == code) {
                return move;
            }
        }
        return null;
    }
}

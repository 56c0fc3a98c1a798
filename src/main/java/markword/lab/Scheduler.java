package markword.lab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import markword.lock.ThreadId;
import markword.program.schedule.Position;

/** Decides which thread of a stepped variant goes next, and hears what each step did. */
public interface Scheduler {
    ThreadId next(List<ThreadId> ready);

    /** Hears of the start, and of the position after each step. */
    default void saw(Position position) {}

    /** Follows an order for as long as it can. */
    static Scheduler following(List<ThreadId> order) {
        Deque<ThreadId> rest = new ArrayDeque<>(order);
        return ready -> {
            ThreadId next = rest.poll();
            return next != null && ready.contains(next) ? next : ready.get(0);
        };
    }
}

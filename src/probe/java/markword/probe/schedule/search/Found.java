package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.List;
import markword.probe.Protocol;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.Setup;
import org.jspecify.annotations.Nullable;

/** A schedule that is worth showing. */
final class Found {
    Setup setup;
    List<Integer> schedule;
    /** Whether it needs a spurious wake-up, and how many time limits overtake. */
    final long strangeness;

    final int cycleStart;
    boolean told;
    private final int length;

    Found(Run run, int moves, long cost) {
        this(run.setup, run.schedule.subList(0, moves), cost, Protocol.NONE);
    }

    Found(Setup setup, List<Integer> schedule, long cost, int cycleStart) {
        this.setup = setup.copy();
        this.schedule = new ArrayList<>(schedule);
        this.cycleStart = cycleStart;
        strangeness = cost / StateGraph.OVERTAKING;
        length = schedule.size();
    }

    boolean isPlainerThan(@Nullable Found other) {
        return other == null
                || strangeness < other.strangeness
                || (strangeness == other.strangeness && length < other.length);
    }
}

package markword.probe.schedule.runtime;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Step;
import org.jspecify.annotations.Nullable;

/**
 * At the top of a loop, a thread's state is that of its callers and its own locals, however it got there. So its digest
 * is made afresh from those, and a loop that changes nothing comes back to a state that has been seen.
 */
public final class Loops {
    private static final long MOST_LAPS = 5_000_000;
    private static final int MOST_CLOCK_READS = 64;
    private static final long MOST_ACCESSES = 200_000_000;

    /** For each loop, the laps in which its thread paused or started another. Those make a search long. */
    private final Map<Integer, Integer> costlyLaps = new HashMap<>();

    private long laps;
    private long accesses;
    private long remembered;
    private int threads;
    private int clockReads;

    void paused() {
        laps = 0;
        accesses = 0;
        clockReads = 0;
    }

    public void lap(ScheduledThread me, int site) {
        Run run = me.run;
        me.site = site;
        me.spinning = !me.wrote;
        me.spins.reset();
        if (run.searching && (laps == 0 || threads < run.threads.size()) && run.alive > 1) {
            costlyLaps.put(site, costlyLaps.getOrDefault(site, 0) + 1);
            threads = run.threads.size();
        }
        long state = me.hash + run.heap.sum;
        if (++laps > MOST_LAPS) {
            throw run.limitReached(Doubt.ENDLESS);
        }
        if (laps > 1 && state == remembered && me.inOnePiece == 0) {
            Pauses.waitAt(me, new Operation(Step.LOOP, site, null));
        } else if (Long.bitCount(laps) == 1) {
            remembered = state;
        }
    }

    /** The JDK's loops have no hook, so its accesses are counted. */
    public boolean isEndless() {
        return ++accesses > MOST_ACCESSES;
    }

    /** Notes a reading. The JDK spins instead of parking for the last microsecond, so then the clock must move. */
    public boolean isWatchingTheClock() {
        return ++clockReads > MOST_CLOCK_READS;
    }

    /** The site of the loop that made this run long, with its laps. */
    public Map.@Nullable Entry<Integer, Integer> longest() {
        return costlyLaps.isEmpty() ? null : Collections.max(costlyLaps.entrySet(), Map.Entry.comparingByValue());
    }
}

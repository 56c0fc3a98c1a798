package markword.program.watch;

import com.google.gson.annotations.SerializedName;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import markword.header.State;
import markword.lock.WaitLink;
import markword.program.SourceLine;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/**
 * How a watched program ended.
 *
 * @param status its exit status, if it finished
 */
public record WatchSummary(
        Ending ended,
        @Nullable Integer status,
        List<OfThread> threads,
        List<OfLock> locks,
        List<WatchFinding> findings) {
    public enum Ending implements Named {
        FINISHED,
        DEADLOCK,
        STUCK,
        TIME,
        INTERRUPTED
    }

    public enum Fate implements Named {
        ENDED,
        THREW,
        EXITED,
        RUNNING,
        RESTING,
        BLOCKED,
        WAITING,
        PARKED,
        JOINING,
        NO_CARRIER,
        AWAITING_CLASS,
        IDLE,
        UNSEEN
    }

    /** @param on the exception that it threw, or the lock or the thread that it was left waiting for */
    public record OfThread(
            String name,
            Fate fate,
            SourceLine line,
            @Nullable String on) {}

    public record Contender(
            String thread,
            SourceLine line,
            long times,
            @Nullable String behind,
            @SerializedName("waited_ms") Duration waited) {}

    /**
     * @param synchronizer its class in {@code java.util.concurrent}, or null for a monitor
     * @param waited summed over all threads
     * @param road the states that it went through, without laps that repeat
     * @param roadCut whether the road went on for longer than was kept
     */
    public record OfLock(
            String name,
            @Nullable String synchronizer,
            List<State> road,
            boolean roadCut,
            long entries,
            long contended,
            List<Contender> contenders,
            @SerializedName("waited_ms") Duration waited,
            @SerializedName("held_ms") Duration held) {
        /** Threads wait for it to be signalled or opened, and never hold it. */
        public boolean isOnlyAwaited() {
            return synchronizer != null && synchronizer.matches("Condition|CountDownLatch|CyclicBarrier");
        }
    }

    public List<List<String>> deadlocks() {
        return findings.stream()
                .flatMap(finding ->
                        finding instanceof WatchFinding.Deadlock deadlock ? Stream.of(deadlock) : Stream.empty())
                .map(deadlock ->
                        deadlock.circle().stream().map(WaitLink::thread).toList())
                .toList();
    }
}

package markword.program.schedule;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import markword.jvm.ChildLost;
import markword.jvm.Flags;
import markword.jvm.PatchedJdk;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.program.Program;
import markword.program.SourceLine;
import org.jspecify.annotations.Nullable;

/** Has a child search every schedule of one program. The child starts at once, so that it is ready when the program has been compiled. */
public final class Hunt implements AutoCloseable {
    /** Hears of a search that takes a while. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void progress(long runs) {}

        default void found(HuntResult.Finding finding) {}
    }

    /**
     * @param afterAFault how long to go on after the first finding that is not a race
     * @param outputs once the verdict is settled, how many different ones to look for
     * @param bothCores whether a second child is to try schedules at random, if the search takes a while
     * @param expected what each run that finishes must print, or ""
     */
    public record Effort(Duration limit, Duration afterAFault, int outputs, boolean bothCores, String expected) {
        public static Effort thorough(Duration limit) {
            return new Effort(limit, limit, Integer.MAX_VALUE, false, "");
        }

        public static Effort toAVerdict(Duration limit) {
            return new Effort(limit, Duration.ZERO, 0, false, "");
        }
    }

    private PatchedJdk jdk;
    private ScheduleChild child;
    private @Nullable ScheduleChild helper;

    /** When the search is to stop, because the helper has found a fault. */
    private volatile @Nullable Instant enough;

    public Hunt(PatchedJdk jdk) {
        this.jdk = jdk;
        child = new ScheduleChild(jdk, Flags.SEARCHING);
    }

    /** The program may turn out to need another JDK than the one that was started. */
    public void moveTo(PatchedJdk needed) {
        if (!needed.jdk().equals(jdk.jdk())) {
            child.close();
            jdk = needed;
            child = new ScheduleChild(needed, Flags.SEARCHING);
        }
    }

    public static HuntResult run(Program program, PatchedJdk jdk, Effort effort, Listener listener) {
        try (Hunt hunt = new Hunt(jdk)) {
            return hunt.search(program, effort, listener);
        }
    }

    /**
     * If this thread is interrupted, the search stops with what it has.
     *
     * @throws UserError if it finds nothing, and comes to something that cannot be controlled
     */
    public HuntResult search(Program program, Effort effort, Listener listener) {
        ScheduleRewriter rewritten = new ScheduleRewriter(program, false, effort.expected);
        SearchReader search = new SearchReader(rewritten.table);
        SearchReader samples = new SearchReader(rewritten.table);
        try {
            child.load(rewritten).jvm.onInterrupt(this::stop);
            child.send(Cells.of(ScheduleProtocol.HUNT)
                    .put(effort.limit.toMillis())
                    .put(effort.afterAFault.toMillis())
                    .put(effort.outputs));
            search.readAll(child, () -> {
                if (helper == null
                        && effort.bothCores
                        && !search.hasAFault()
                        && Runtime.getRuntime().availableProcessors() > 1) {
                    helper = sample(rewritten, effort, samples);
                }
                samples.findings.forEach(search.findings::putIfAbsent);
                search.findings.values().forEach(listener::found);
                listener.progress(search.runs + samples.runs);
                Instant end = enough;
                if (end != null && Instant.now().isAfter(end)) {
                    stop();
                }
            });
        } catch (ChildLost lost) {
            if (!lost.ranOutOfMemory()) {
                throw lost;
            }
            search.doubts.add(new Doubt(Doubt.Reason.MEMORY, SourceLine.NONE, ""));
        }
        samples.findings.forEach(search.findings::putIfAbsent);
        search.doubts.removeIf(doubt -> enough != null && doubt.reason() == Doubt.Reason.STOPPED);
        if (search.findings.isEmpty()) {
            search.doubts.forEach(rewritten.table::throwIfRefused);
        }
        return result(search, search.covered ? 0 : samples.runs);
    }

    /** Does what a search does before it needs its child, so that those classes can be archived. */
    public static void rehearse(Program program) {
        new SearchReader(new ScheduleRewriter(program, true, "").table).hasAFault();
    }

    private void stop() {
        child.send(Cells.of(ScheduleProtocol.STOP));
    }

    private ScheduleChild sample(ScheduleRewriter rewritten, Effort effort, SearchReader samples) {
        ScheduleChild sampler = new ScheduleChild(jdk, Flags.SEARCHING).load(rewritten);
        sampler.send(Cells.of(ScheduleProtocol.SAMPLE).put(effort.limit.toMillis()));
        Thread listening = new Thread(
                () -> {
                    try {
                        samples.readAll(sampler, () -> {});
                        if (samples.hasAFault()) {
                            enough = Instant.now().plus(effort.afterAFault);
                            if (effort.afterAFault.isZero()) {
                                stop();
                            }
                        }
                    } catch (ChildLost searchIsOver) {
                        return;
                    }
                },
                "sampler");
        listening.setDaemon(true);
        listening.start();
        return sampler;
    }

    private static HuntResult result(SearchReader search, long samples) {
        HuntResult.Verdict verdict =
                search.covered && search.doubts.isEmpty() ? HuntResult.Verdict.SAFE : HuntResult.Verdict.UNDECIDED;
        return new HuntResult(
                search.findings.isEmpty() ? verdict : HuntResult.Verdict.FAILS,
                search.everyOutput && search.doubts.isEmpty(),
                search.runs + samples,
                search.outputs,
                List.copyOf(search.findings.values()),
                search.doubts,
                search.work,
                search.varies.size() < 2 ? List.of() : search.varies,
                search.unavoidable.stream()
                        .filter(symptom -> !search.findings.containsKey(symptom.kind()))
                        .toList(),
                search.endless);
    }

    @Override
    public void close() {
        child.close();
        if (helper != null) {
            helper.close();
        }
    }
}

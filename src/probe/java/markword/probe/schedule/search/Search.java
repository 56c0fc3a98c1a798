package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.ScheduleProtocol.Finding;
import markword.probe.schedule.model.IdentityHashes;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.runtime.Controller;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.Setup;
import markword.probe.schedule.search.StateGraph.Branch;
import org.jspecify.annotations.Nullable;

/**
 * Searches every schedule, the plainest first, with random ones in between. It settles the verdict with printing left out
 * of the state, and only then goes over the schedules again for what they print.
 */
public final class Search {
    private static final long NANOS_BETWEEN_REPORTS = 200_000_000;
    private static final long NANOS_OF_GRACE = 700_000_000;
    private static final int MOST_FRESH_STARTS = 3;
    private static final int SHORTEST_LONG_LOOP = 4;

    /** Effort is counted in steps, and not in time, so that a search is the same each time. */
    private static final int STEPS_BEFORE_SAMPLING = 1_500;

    private static final int STEPS_TO_BEGIN_A_RUN = 30;

    private final Image image;
    private final Consumer<Cells.Builder> out;
    private final BooleanSupplier stopAsked;
    private final long start = System.nanoTime();
    private final long nanosAfterAFault;
    private final Knowledge knowledge = new Knowledge();
    private final Findings findings;
    private final Outputs outputs = new Outputs();
    private final Work work = new Work();
    private long allowedNanos;
    private long nextReport = NANOS_BETWEEN_REPORTS;
    private List<Integer> hashOrder = Collections.emptyList();
    private Map.@Nullable Entry<Integer, Integer> longestLoop;
    private long runs;
    private long samples;
    private long searchedSteps;
    private long sampledSteps;
    private int sampleLength = 10;
    private int freshStarts;
    private boolean strayed;
    private boolean runsCut;

    /** @param millisAfterAFault how long to go on after the first finding that is not a race */
    public Search(
            Image image, Consumer<Cells.Builder> out, BooleanSupplier stopAsked, long millis, long millisAfterAFault) {
        this.image = image;
        this.out = out;
        this.stopAsked = stopAsked;
        allowedNanos = TimeUnit.MILLISECONDS.toNanos(millis);
        nanosAfterAFault = TimeUnit.MILLISECONDS.toNanos(Math.min(millis, millisAfterAFault));
        findings = new Findings(image, knowledge, out);
    }

    public void run(boolean everyOutput) {
        boolean covered = coverEachHashOrder();
        findings.tellWhatIsNew();
        if (!covered
                && !findings.hasAFault()
                && longestLoop != null
                && longestLoop.getValue() >= SHORTEST_LONG_LOOP
                && knowledge.ranOutOfRoom()) {
            knowledge.doubt(Doubt.LONG_LOOP, longestLoop.getKey(), "");
        }
        for (Map.Entry<Doubt, Knowledge.Reason> doubt : new TreeMap<>(knowledge.doubts).entrySet()) {
            out.accept(Cells.of(ScheduleProtocol.DOUBT)
                    .put(doubt.getKey())
                    .put(doubt.getValue().site)
                    .put(doubt.getValue().detail));
        }
        boolean complete = covered && !knowledge.printedAmongOthers;
        if (image.has(ScheduleProtocol.AUDITED)) {
            work.writeTo(out);
        } else if (covered && !complete && everyOutput) {
            knowledge.ordersOutput = true;
            complete = coverEachHashOrder();
            findings.tellWhatIsNew();
        }
        outputs.writeTo(out);
        out.accept(Cells.of(ScheduleProtocol.VERDICT)
                .put(runs + (covered ? 0 : samples))
                .put(covered)
                .put(complete && !outputs.cut));
    }

    /** Only samples, for a second core. They are other ones than a whole search takes. */
    public void sampleOnly() {
        samples = 1_000;
        while (reasonToStop(new StateGraph()) == null && !findings.hasAFault()) {
            sample();
            knowledge.grow();
            report();
        }
        findings.tellWhatIsNew();
        out.accept(Cells.of(ScheduleProtocol.VERDICT).put(0).put(false).put(false));
    }

    private boolean coverEachHashOrder() {
        java.util.BitSet seen = new java.util.BitSet();
        for (List<Integer> order = Collections.emptyList(); order != null; ) {
            hashOrder = order;
            if (!cover()) {
                return false;
            }
            boolean more = !seen.equals(knowledge.hashesSeen);
            seen.or(knowledge.hashesSeen);
            order = IdentityHashes.after(more ? Collections.<Integer>emptyList() : order, seen);
        }
        return true;
    }

    /** Whether a whole pass came to its end with nothing more to learn. */
    private boolean cover() {
        StateGraph graph = new StateGraph();
        runsCut = false;
        List<Branch> path = Collections.emptyList();
        Doubt stop = null;
        while (stop == null) {
            explore(graph, path);
            while (hasTimeForASample()) {
                sample();
            }
            if (knowledge.grow() | startsAfresh()) {
                graph = new StateGraph();
                path = Collections.emptyList();
            } else if (graph.untried.isEmpty()) {
                break;
            } else {
                path = graph.untried.remove().path();
            }
            stop = reasonToStop(graph);
            report();
        }
        if (stop != null && (stop != Doubt.TIME || !findings.hasAFault())) {
            knowledge.doubt(stop, Protocol.NONE, "");
        }
        Branch next = graph.untried.peek();
        if (stop == Doubt.TIME
                && next != null
                && next.cost >= StateGraph.OVERTAKING
                && !runsCut
                && !findings.hasAFault()
                && knowledge.hashesSeen.cardinality() < 2) {
            knowledge.doubt(Doubt.ONLY_IN_TIME, Protocol.NONE, "");
        }
        if (nanosAfterAFault > 0 || !findings.hasAFault()) {
            findLivelock(graph);
        }
        return stop == null && !runsCut && !graph.isFull();
    }

    /** A cache of the JDK's may have been cold in the first runs. */
    private boolean startsAfresh() {
        boolean again = strayed && ++freshStarts <= MOST_FRESH_STARTS;
        if (strayed && !again) {
            knowledge.doubt(Doubt.UNREPEATABLE, Protocol.NONE, "");
            runsCut = true;
        }
        strayed = false;
        return again;
    }

    /** Sampling gets a third of the effort at first, and less and less as the search goes on. */
    private boolean hasTimeForASample() {
        long share =
                Math.min((searchedSteps - STEPS_BEFORE_SAMPLING) / 2, 100 * (long) Math.sqrt((double) searchedSteps));
        return sampledSteps < share
                && !findings.hasAFault()
                && !knowledge.ordersOutput
                && !image.has(ScheduleProtocol.AUDITED)
                && System.nanoTime() - start < allowedNanos
                && !stopAsked.getAsBoolean();
    }

    private @Nullable Doubt reasonToStop(StateGraph graph) {
        if (stopAsked.getAsBoolean()) {
            return Doubt.STOPPED;
        }
        if (graph.isFull() || (knowledge.ordersOutput && outputs.cut)) {
            return Doubt.MANY_STATES;
        }
        for (Doubt hopeless : Arrays.asList(Doubt.REFUSED, Doubt.MEMORY, Doubt.STUCK_IN_JDK)) {
            if (knowledge.doubts.containsKey(hopeless)) {
                return hopeless;
            }
        }
        return System.nanoTime() - start >= allowedNanos ? Doubt.TIME : null;
    }

    private void report() {
        if (System.nanoTime() - start > nextReport) {
            nextReport = System.nanoTime() - start + NANOS_BETWEEN_REPORTS;
            findings.tellWhatIsNew();
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs + samples));
        }
    }

    private Run play(Walk walk) {
        Run run = new Run(image, knowledge, new Setup(hashOrder), walk);
        run.searching = true;
        run.races.keepsFootprints = true;
        Controller.begin(run);
        Controller.await(run, () -> {
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs + samples));
            if (stopAsked.getAsBoolean()) {
                return Doubt.STOPPED;
            }
            return System.nanoTime() - start > allowedNanos + NANOS_OF_GRACE ? Doubt.TIME : null;
        });
        Controller.abandon(run);
        return run;
    }

    private void explore(StateGraph graph, List<Branch> path) {
        Explorer explorer = new Explorer(graph, path, true);
        Run run = play(explorer);
        runs++;
        searchedSteps += run.schedule.size() + STEPS_TO_BEGIN_A_RUN;
        strayed = explorer.strayed;
        runsCut |= run.ending == Ending.LIMIT;
        if (image.has(ScheduleProtocol.AUDITED)) {
            work.add(run);
        }
        Map.Entry<Integer, Integer> loop = run.loops.longest();
        longestLoop =
                loop != null && (longestLoop == null || loop.getValue() > longestLoop.getValue()) ? loop : longestLoop;
        if (run.threads.size() > Long.SIZE) {
            knowledge.doubt(Doubt.MANY_THREADS, Protocol.NONE, "");
        }
        note(run, explorer);
    }

    private void sample() {
        Sampler sampler = new Sampler(samples++, sampleLength);
        Run run = play(sampler);
        sampledSteps += run.schedule.size() + STEPS_TO_BEGIN_A_RUN;
        sampleLength = (sampleLength + sampler.choices) / 2;
        note(run, sampler);
    }

    private void note(Run run, Walk walk) {
        outputs.add(run);
        boolean hadAFault = findings.hasAFault();
        findings.offer(run, walk);
        if (!hadAFault && findings.hasAFault()) {
            findings.tellWhatIsNew();
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs + samples));
            allowedNanos = Math.min(allowedNanos, System.nanoTime() - start + nanosAfterAFault);
        }
    }

    private void findLivelock(StateGraph graph) {
        boolean cannotTell = findings.has(Finding.LIVELOCK) || knowledge.doubts.containsKey(Doubt.MANY_THREADS);
        List<Branch> lap = cannotTell ? Collections.<Branch>emptyList() : Livelocks.find(graph);
        if (lap.isEmpty()) {
            return;
        }
        Branch leadIn = lap.get(0).state.from;
        List<Branch> path = leadIn == null ? new ArrayList<>() : leadIn.path();
        int cycleStart = path.size();
        path.addAll(lap);
        Explorer explorer = new Explorer(graph, path, false);
        Run run = play(explorer);
        if (explorer.strayed || run.ending != Ending.OPEN) {
            knowledge.doubt(Doubt.UNREPEATABLE, Protocol.NONE, "");
        } else {
            findings.offer(
                    Finding.LIVELOCK,
                    run,
                    run.schedule,
                    leadIn == null ? 0 : leadIn.cost,
                    explorer.movesAt[cycleStart]);
        }
    }
}

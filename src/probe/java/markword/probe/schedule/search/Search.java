package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.ScheduleProtocol.Example;
import markword.probe.ScheduleProtocol.Finding;
import markword.probe.schedule.model.IdentityHashes;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.Knowledge.Printing;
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
    private static final int MOST_FRESH_STARTS = 3;
    private static final int SHORTEST_LONG_LOOP = 4;

    private static final int MOST_SAMPLES_OF_INPUTS = 1_000;

    private final Image image;
    private final Consumer<Cells.Builder> out;
    private final Knowledge knowledge = new Knowledge();
    private final Budget budget;
    private final Findings findings;
    private final Outputs outputs = new Outputs();
    private final Work work = new Work();
    private List<Integer> hashOrder = Collections.emptyList();
    private Map.@Nullable Entry<Integer, Integer> longestLoop;
    private long runs;
    private long samples;
    private long firstSeed;
    private int sampleLength = 10;
    private int freshStarts;
    private int outputsWanted;
    private boolean strayed;
    private boolean runsCut;
    private boolean endless;

    /** @param millisAfterAFault how long to go on after the first finding that is not a race */
    public Search(
            Image image, Consumer<Cells.Builder> out, BooleanSupplier stopAsked, long millis, long millisAfterAFault) {
        this.image = image;
        this.out = out;
        budget = new Budget(stopAsked, millis, millisAfterAFault);
        findings = new Findings(image, knowledge, out);
    }

    /** @param wanted how many different outputs are enough, or zero for no search of them */
    public void run(int wanted) {
        outputsWanted = wanted;
        boolean covered = coverEachHashOrder();
        while (knowledge.doubts.containsKey(Doubt.INPUT) && samples < MOST_SAMPLES_OF_INPUTS && goesOnSampling()) {
            sample();
            report();
        }
        findings.tellWhatIsNew();
        findings.tellTheUnavoidable();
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
        } else if (wanted > 0) {
            complete = complete || (covered && !endless && coverOutputs());
            findings.tellWhatIsNew();
            outputs.variations().forEach(found -> findings.tell(Example.VARIATION, Finding.OUTPUT, found));
        }
        outputs.writeTo(out);
        out.accept(Cells.of(ScheduleProtocol.VERDICT)
                .put(runs + (covered ? 0 : samples))
                .put(covered)
                .put(complete && !outputs.cut)
                .put(endless));
    }

    /** Other lines matter more than another order of the same ones, and are far fewer, so they are looked for first. */
    private boolean coverOutputs() {
        long counted = runs;
        knowledge.printing = Printing.LINES;
        coverEachHashOrder();
        runs = counted;
        knowledge.printing = Printing.EXACT;
        return coverEachHashOrder();
    }

    private boolean goesOnSampling() {
        return reasonToStop(new StateGraph()) == null && !findings.hasAFault();
    }

    /** Only samples, for a second core. They are other ones than a whole search takes. */
    public void sampleOnly() {
        firstSeed = 1_000;
        while (goesOnSampling()) {
            sample();
            knowledge.grow();
            report();
        }
        findings.tellWhatIsNew();
        out.accept(
                Cells.of(ScheduleProtocol.VERDICT).put(0).put(false).put(false).put(false));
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
            while (!findings.hasAFault()
                    && knowledge.printing == Printing.IGNORED
                    && !image.has(ScheduleProtocol.AUDITED)
                    && budget.isASampleDue()) {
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
        if (budget.goesOnAfterAFault() || !findings.hasAFault()) {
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

    private @Nullable Doubt reasonToStop(StateGraph graph) {
        boolean hasEnough = knowledge.printing == Printing.LINES
                ? outputs.hasEnoughVariations()
                : knowledge.printing == Printing.EXACT && (outputs.cut || outputs.count() > outputsWanted);
        if (graph.isFull() || hasEnough) {
            return Doubt.MANY_STATES;
        }
        for (Doubt hopeless : Arrays.asList(Doubt.REFUSED, Doubt.MEMORY, Doubt.STUCK_IN_JDK)) {
            if (knowledge.doubts.containsKey(hopeless)) {
                return hopeless;
            }
        }
        return budget.reasonToStop();
    }

    private void report() {
        if (budget.isAReportDue()) {
            findings.tellWhatIsNew();
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs + samples));
        }
    }

    private Run play(Walk walk, int seed) {
        Run run = new Run(image, knowledge, new Setup(hashOrder), walk);
        run.setup.seed = image.has(ScheduleProtocol.RANDOM_DECIDES | ScheduleProtocol.CLOCK_DECIDES) ? seed : 0;
        run.beginSearching();
        Controller.begin(run);
        Controller.await(run, () -> {
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs + samples));
            return budget.reasonToGiveUpARun();
        });
        Controller.abandon(run);
        return run;
    }

    private void explore(StateGraph graph, List<Branch> path) {
        Explorer explorer = new Explorer(graph, path, true);
        Run run = play(explorer, 0);
        runs++;
        budget.searched(run);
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
        Sampler sampler = new Sampler(firstSeed + samples++, sampleLength);
        Run run = play(sampler, (int) (firstSeed + samples));
        budget.sampled(run);
        sampleLength = (sampleLength + sampler.choices) / 2;
        note(run, sampler);
    }

    private void note(Run run, Walk walk) {
        outputs.add(run, walk);
        boolean hadAFault = findings.hasAFault();
        findings.offer(run, walk);
        if (!hadAFault && findings.hasAFault()) {
            findings.tellWhatIsNew();
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs + samples));
            budget.foundAFault();
        }
    }

    private void findLivelock(StateGraph graph) {
        boolean cannotTell = findings.has(Finding.LIVELOCK) || knowledge.doubts.containsKey(Doubt.MANY_THREADS);
        Livelocks cycles = new Livelocks();
        List<Branch> lap = cannotTell ? Collections.<Branch>emptyList() : cycles.find(graph);
        endless |= cycles.endless;
        if (cycles.endlessAndClean) {
            findings.avoided(Finding.CAUGHT);
        }
        if (lap.isEmpty()) {
            return;
        }
        Branch leadIn = lap.get(0).state.from;
        List<Branch> path = leadIn == null ? new ArrayList<>() : leadIn.path();
        int cycleStart = path.size();
        path.addAll(lap);
        Explorer explorer = new Explorer(graph, path, false);
        Run run = play(explorer, 0);
        if (explorer.strayed || run.ending != Ending.OPEN) {
            knowledge.doubt(Doubt.UNREPEATABLE, Protocol.NONE, "");
        } else {
            findings.offer(
                    Finding.LIVELOCK,
                    new Found(run.setup, run.schedule, leadIn == null ? 0 : leadIn.cost, explorer.movesAt[cycleStart]));
        }
    }
}

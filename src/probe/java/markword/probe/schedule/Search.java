package markword.probe.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.ScheduleProtocol.Finding;
import markword.probe.schedule.StateGraph.Branch;
import org.jspecify.annotations.Nullable;

/**
 * Searches every schedule, the plainest first. It settles the verdict with printing left out of the state, and only
 * then goes over the schedules again for what they print.
 */
final class Search {
    private static final long NANOS_TO_FIRST_REPORT = 700_000_000;
    private static final long NANOS_BETWEEN_REPORTS = 250_000_000;
    private static final int MOST_OUTPUTS = 2_000;

    private final Image image;
    private final Consumer<Cells.Builder> out;
    private final BooleanSupplier stopAsked;
    private final long start = System.nanoTime();
    private final long allowedNanos;
    private final Knowledge knowledge = new Knowledge();
    private final Findings findings;
    private final Set<String> outputs = new TreeSet<>();
    private final Work work = new Work();
    private long nextReport = NANOS_TO_FIRST_REPORT;
    private long runs;
    private boolean outputsCut;
    private boolean runsCut;

    Search(Image image, Consumer<Cells.Builder> out, BooleanSupplier stopAsked, long millis) {
        this.image = image;
        this.out = out;
        this.stopAsked = stopAsked;
        allowedNanos = millis * 1_000_000;
        findings = new Findings(image, knowledge, out);
    }

    void run(boolean everyOutput) {
        boolean covered = cover(everyOutput);
        findings.tellWhatIsNew();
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
            complete = cover(true);
            findings.tellWhatIsNew();
        }
        for (String output : outputs) {
            out.accept(Cells.of(ScheduleProtocol.OUTPUT).put(output));
        }
        out.accept(Cells.of(ScheduleProtocol.VERDICT).put(runs).put(covered).put(complete && !outputsCut));
    }

    /** Whether a whole pass came to its end with nothing more to learn. */
    private boolean cover(boolean afterAFailure) {
        StateGraph graph = new StateGraph();
        runsCut = false;
        List<Branch> path = Collections.emptyList();
        Doubt stop = null;
        while (stop == null) {
            explore(graph, path);
            if (knowledge.grow()) {
                graph = new StateGraph();
                path = Collections.emptyList();
            } else if (graph.untried.isEmpty()) {
                break;
            } else {
                path = graph.untried.remove().path();
            }
            boolean enough = !afterAFailure && (findings.has(Finding.EXCEPTION) || findings.has(Finding.DEADLOCK));
            stop = enough ? Doubt.STOPPED : reasonToStop(graph);
            report(graph);
        }
        if (stop != null) {
            knowledge.doubt(stop, Protocol.NONE, "");
        }
        findLivelock(graph);
        return stop == null && !runsCut && !graph.isFull();
    }

    private @Nullable Doubt reasonToStop(StateGraph graph) {
        if (stopAsked.getAsBoolean()) {
            return Doubt.STOPPED;
        }
        if (graph.isFull() || (knowledge.ordersOutput && outputsCut)) {
            return Doubt.MANY_STATES;
        }
        if (knowledge.doubts.containsKey(Doubt.MEMORY) || knowledge.doubts.containsKey(Doubt.STUCK_IN_JDK)) {
            return knowledge.doubts.containsKey(Doubt.MEMORY) ? Doubt.MEMORY : Doubt.STUCK_IN_JDK;
        }
        return System.nanoTime() - start > allowedNanos ? Doubt.TIME : null;
    }

    private void report(StateGraph graph) {
        if (System.nanoTime() - start > nextReport) {
            nextReport = System.nanoTime() - start + NANOS_BETWEEN_REPORTS;
            findings.tellWhatIsNew();
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs).put(graph.states.size()));
        }
    }

    private Run play(Explorer explorer) {
        Run run = new Run(image, knowledge, explorer);
        run.searching = true;
        Controller.begin(run);
        Controller.await(run, () -> {
            out.accept(Cells.of(ScheduleProtocol.PROGRESS).put(runs).put(0));
            if (stopAsked.getAsBoolean()) {
                return Doubt.STOPPED;
            }
            return System.nanoTime() - start > allowedNanos + NANOS_TO_FIRST_REPORT ? Doubt.TIME : null;
        });
        Controller.abandon(run);
        if (explorer.strayed) {
            knowledge.doubt(Doubt.UNREPEATABLE, Protocol.NONE, "");
        }
        runsCut |= explorer.strayed || run.ending == Ending.LIMIT;
        return run;
    }

    private void explore(StateGraph graph, List<Branch> path) {
        Explorer explorer = new Explorer(graph, path, true);
        Run run = play(explorer);
        runs++;
        if (image.has(ScheduleProtocol.AUDITED)) {
            work.add(run);
        }
        long cost = explorer.cost;
        if (run.races.first != null) {
            findings.offer(
                    Finding.RACE,
                    run.schedule.subList(0, run.races.foundAfter),
                    cost & -StateGraph.SPURIOUS_WAKE_UP,
                    Protocol.NONE);
        }
        if (run.hasFailed()) {
            findings.offer(Finding.EXCEPTION, run.schedule.subList(0, run.failedAfter), cost, Protocol.NONE);
        } else if (run.ending == Ending.FINISHED) {
            outputsCut |= run.output.cut || outputs.size() == MOST_OUTPUTS;
            if (outputs.size() < MOST_OUTPUTS) {
                outputs.add(run.output.text(0, run.output.length()));
            }
        } else if (explorer.deadlock != null) {
            List<Integer> schedule = new ArrayList<>(run.schedule);
            for (Move move : explorer.deadlock) {
                if (move.choice != ScheduleProtocol.SPURIOUS) {
                    schedule.add(move.code());
                }
            }
            findings.offer(Finding.DEADLOCK, schedule, cost, Protocol.NONE);
        }
        if (run.threads.size() > Long.SIZE) {
            knowledge.doubt(Doubt.MANY_THREADS, Protocol.NONE, "");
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
        if (!explorer.strayed && run.ending == Ending.OPEN) {
            findings.offer(
                    Finding.LIVELOCK, run.schedule, leadIn == null ? 0 : leadIn.cost, explorer.movesAt[cycleStart]);
        }
    }
}

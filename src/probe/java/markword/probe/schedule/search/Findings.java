package markword.probe.schedule.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Example;
import markword.probe.ScheduleProtocol.Finding;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.Symptom;
import markword.probe.schedule.wire.PositionWriter;
import org.jspecify.annotations.Nullable;

/** The best schedule so far for each kind of finding. Each is played again before it is told. */
final class Findings {
    private final Image image;
    private final Knowledge knowledge;
    private final Consumer<Cells.Builder> out;
    private final Map<Finding, Found> best = new EnumMap<>(Finding.class);
    /** A stack trace or an exit status is the schedule's doing only once a run has gone without it. */
    private final Map<Finding, Found> symptoms = new EnumMap<>(Finding.class);

    private final Set<Finding> avoidable = EnumSet.noneOf(Finding.class);

    Findings(Image image, Knowledge knowledge, Consumer<Cells.Builder> out) {
        this.image = image;
        this.knowledge = knowledge;
        this.out = out;
    }

    boolean has(Finding kind) {
        return best.containsKey(kind);
    }

    /** Anything but a race. */
    boolean hasAFault() {
        return best.size() > (has(Finding.RACE) ? 1 : 0);
    }

    /** Whatever a run has shown. */
    void offer(Run run, Walk walk) {
        if (run.races.first != null) {
            offer(Finding.RACE, new Found(run, run.racedAfter, walk.cost & -StateGraph.SPURIOUS_WAKE_UP));
        }
        if (run.hasFailed()) {
            offer(Finding.EXCEPTION, new Found(run, run.failedAfter, walk.cost));
            return;
        }
        if (walk.deadlock != null) {
            List<Integer> schedule = new ArrayList<>(run.schedule);
            for (Move move : walk.deadlock) {
                if (move.choice != ScheduleProtocol.SPURIOUS) {
                    schedule.add(move.code());
                }
            }
            offer(Finding.DEADLOCK, new Found(run.setup, schedule, walk.cost, Protocol.NONE));
        }
        boolean finished = run.ending == ScheduleProtocol.Ending.FINISHED;
        if (finished && run.output.lacksTheExpected()) {
            offer(Finding.OUTPUT, new Found(run, run.schedule.size(), walk.cost));
        }
        // A repair is held against what the original does instead.
        if (!image.has(ScheduleProtocol.AUDITED)) {
            offer(
                    Finding.CAUGHT,
                    run.caught,
                    run,
                    walk,
                    finished || (walk.wasCutShort && image.has(ScheduleProtocol.ENDLESS_LOOPS)));
            offer(Finding.EXIT, run.exit, run, walk, finished);
        }
    }

    private void offer(Finding kind, @Nullable Symptom symptom, Run run, Walk walk, boolean whole) {
        Found found = symptom == null ? null : new Found(run, symptom.after, walk.cost);
        if (found != null && found.isPlainerThan(symptoms.get(kind))) {
            symptoms.put(kind, found);
        }
        if (avoidable.contains(kind) || (symptom == null && whole)) {
            avoided(kind);
        }
    }

    void avoided(Finding kind) {
        avoidable.add(kind);
        Found found = symptoms.get(kind);
        if (found != null) {
            offer(kind, found);
        }
    }

    void offer(Finding kind, Found found) {
        if (found.isPlainerThan(best.get(kind))) {
            best.put(kind, found);
        }
    }

    void tellWhatIsNew() {
        for (Map.Entry<Finding, Found> entry : best.entrySet()) {
            if (!entry.getValue().told) {
                entry.getValue().told = true;
                tell(Example.FINDING, entry.getKey(), entry.getValue());
            }
        }
    }

    void tellTheUnavoidable() {
        for (Map.Entry<Finding, Found> entry : symptoms.entrySet()) {
            if (!has(entry.getKey())) {
                tell(Example.UNAVOIDABLE, entry.getKey(), entry.getValue());
            }
        }
    }

    void tell(Example example, Finding kind, Found found) {
        if (example == Example.FINDING) {
            new Trimmer(image, kind, found).trim();
        }
        try (Replay replay = new Replay(image, found.setup, found.schedule)) {
            if (example == Example.VARIATION
                    ? replay.run.ending != ScheduleProtocol.Ending.FINISHED
                    : !replay.shows(kind)) {
                knowledge.doubt(Doubt.UNREPEATABLE, Protocol.NONE, "");
                return;
            }
            PositionWriter writer = new PositionWriter(replay.run, out);
            if (kind == Finding.RACE) {
                writer.access(requireNonNull(replay.run.races.first));
                writer.access(requireNonNull(replay.run.races.second));
            }
            writer.write(false);
            Cells.Builder line = found.setup
                    .writeTo(Cells.of(ScheduleProtocol.FOUND).put(example).put(kind))
                    .put(found.strangeness % StateGraph.OVERTAKING == 0 ? Protocol.NONE : replay.overtaken)
                    .put(found.cycleStart);
            if (kind == Finding.CAUGHT || kind == Finding.EXIT) {
                writer.symptom(requireNonNull(kind == Finding.CAUGHT ? replay.run.caught : replay.run.exit), line);
            }
            out.accept(line);
        }
    }
}

package markword.probe.schedule.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Finding;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.Setup;
import markword.probe.schedule.runtime.Trace;
import markword.probe.schedule.wire.PositionWriter;

/** The best schedule so far for each kind of finding. Each is played again before it is told. */
final class Findings {
    /** Trimming replays the schedule for each try, so a long one gets few. */
    private static final int MOST_STEPS_TO_TRIM = 2_500;

    private static final int STEPS_TO_BEGIN_A_RUN = 30;

    private static final class Found {
        Setup setup;
        List<Integer> schedule;

        /** Whether it needs a spurious wake-up, and how many time limits overtake. */
        final long strangeness;

        final int length;
        final int cycleStart;
        boolean told;

        Found(Setup setup, List<Integer> schedule, long strangeness, int cycleStart) {
            this.setup = setup.copy();
            this.schedule = new ArrayList<>(schedule);
            this.strangeness = strangeness;
            this.cycleStart = cycleStart;
            length = schedule.size();
        }
    }

    private final Image image;
    private final Knowledge knowledge;
    private final Consumer<Cells.Builder> out;
    private final Map<Finding, Found> best = new EnumMap<>(Finding.class);
    private int stepsLeft;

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
            offer(
                    Finding.RACE,
                    run,
                    run.schedule.subList(0, run.racedAfter),
                    walk.cost & -StateGraph.SPURIOUS_WAKE_UP,
                    Protocol.NONE);
        }
        if (run.hasFailed()) {
            offer(Finding.EXCEPTION, run, run.schedule.subList(0, run.failedAfter), walk.cost, Protocol.NONE);
        } else if (walk.deadlock != null) {
            List<Integer> schedule = new ArrayList<>(run.schedule);
            for (Move move : walk.deadlock) {
                if (move.choice != ScheduleProtocol.SPURIOUS) {
                    schedule.add(move.code());
                }
            }
            offer(Finding.DEADLOCK, run, schedule, walk.cost, Protocol.NONE);
        }
    }

    void offer(Finding kind, Run run, List<Integer> schedule, long cost, int cycleStart) {
        long strangeness = cost / StateGraph.OVERTAKING;
        Found old = best.get(kind);
        if (old == null
                || strangeness < old.strangeness
                || (strangeness == old.strangeness && schedule.size() < old.length)) {
            best.put(kind, new Found(run.setup, schedule, strangeness, cycleStart));
        }
    }

    void tellWhatIsNew() {
        for (Map.Entry<Finding, Found> entry : best.entrySet()) {
            if (!entry.getValue().told) {
                entry.getValue().told = true;
                tell(entry.getKey(), entry.getValue());
            }
        }
    }

    private void tell(Finding kind, Found found) {
        stepsLeft = MOST_STEPS_TO_TRIM;
        if (kind != Finding.LIVELOCK) {
            trimStops(kind, found);
        }
        if (kind == Finding.EXCEPTION || kind == Finding.RACE) {
            trimMoves(kind, found);
        }
        try (Replay replay = new Replay(image, found.setup, found.schedule)) {
            if (!replay.shows(kind)) {
                knowledge.doubt(Doubt.UNREPEATABLE, Protocol.NONE, "");
                return;
            }
            PositionWriter writer = new PositionWriter(replay.run, out);
            if (kind == Finding.RACE) {
                writer.access(requireNonNull(replay.run.races.first));
                writer.access(requireNonNull(replay.run.races.second));
            }
            writer.write(false);
            out.accept(found.setup
                    .writeTo(Cells.of(ScheduleProtocol.FOUND).put(kind))
                    .put(found.strangeness % StateGraph.OVERTAKING == 0 ? Protocol.NONE : replay.overtaken)
                    .put(found.cycleStart));
        }
    }

    /** Takes a simpler schedule in its place, if that shows the same. */
    private boolean simplify(Finding kind, Found found, Setup setup, List<Integer> schedule) {
        stepsLeft -= schedule.size() + STEPS_TO_BEGIN_A_RUN;
        if (stepsLeft < 0) {
            return false;
        }
        try (Replay replay = new Replay(image, setup, schedule)) {
            boolean same = replay.shows(kind);
            if (same) {
                found.setup = setup;
                found.schedule = new ArrayList<>(replay.run.schedule);
            }
            return same;
        }
    }

    /** Most of the stops inside the JDK are beside the point. Without one, the move that goes on from it goes too. */
    private void trimStops(Finding kind, Found found) {
        Map<Long, Integer> resumedAt = new HashMap<>();
        if (!found.setup.stops.isEmpty()) {
            try (Replay replay = new Replay(image, found.setup, found.schedule)) {
                for (int i = 0; i < replay.trace.taken.size(); i++) {
                    Trace.Taken taken = replay.trace.taken.get(i);
                    resumedAt.putIfAbsent(Setup.stop(taken.move.thread.index, taken.operation.innerPoint), i);
                }
            }
        }
        List<Long> stops = new ArrayList<>(found.setup.stops);
        stops.sort(Comparator.comparing(stop -> -resumedAt.getOrDefault(stop, Integer.MAX_VALUE)));
        for (long stop : stops) {
            Setup fewer = found.setup.copy();
            fewer.stops.remove(stop);
            List<Integer> shorter = new ArrayList<>(found.schedule);
            int at = resumedAt.getOrDefault(stop, Integer.MAX_VALUE);
            if (at < shorter.size()) {
                shorter.remove(at);
            }
            simplify(kind, found, fewer, shorter);
        }
    }

    /** A search lets a thread run on when that cannot matter, so each thread's last moves may be beside the point. */
    private void trimMoves(Finding kind, Found found) {
        Set<Integer> needed = new HashSet<>();
        for (int at = found.schedule.size() - 1;
                at >= 0 && stepsLeft > 0;
                at = Math.min(at, found.schedule.size()) - 1) {
            int thread = Move.threadOf(found.schedule.get(at));
            if (needed.isEmpty() || needed.contains(thread)) {
                needed.add(thread);
                continue;
            }
            List<Integer> shorter = new ArrayList<>(found.schedule);
            shorter.remove(at);
            if (!simplify(kind, found, found.setup, shorter)) {
                needed.add(thread);
            }
        }
    }
}

package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import markword.probe.ScheduleProtocol.Finding;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Setup;
import markword.probe.schedule.runtime.Trace;

/** Takes out of a finding's schedule what is beside the point. Each try is a replay, so a long schedule gets few. */
final class Trimmer {
    private static final int MOST_STEPS = 2_500;
    private static final int STEPS_TO_BEGIN_A_RUN = 30;

    private final Image image;
    private final Finding kind;
    private final Found found;
    private int stepsLeft = MOST_STEPS;

    Trimmer(Image image, Finding kind, Found found) {
        this.image = image;
        this.kind = kind;
        this.found = found;
    }

    void trim() {
        if (kind != Finding.LIVELOCK) {
            trimStops();
        }
        if (kind == Finding.EXCEPTION || kind == Finding.RACE || kind == Finding.CAUGHT) {
            trimMoves();
        }
    }

    /** Takes a simpler schedule in its place, if that shows the same. */
    private boolean simplify(Setup setup, List<Integer> schedule) {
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
    private void trimStops() {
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
            simplify(fewer, shorter);
        }
    }

    /** A search lets a thread run on when that cannot matter, so each thread's last moves may be beside the point. */
    private void trimMoves() {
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
            if (!simplify(found.setup, shorter)) {
                needed.add(thread);
            }
        }
    }
}

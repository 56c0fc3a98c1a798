package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Run;

/**
 * Threads that have come to the same place by the same way are much alike, so this picks a place first, and a thread there
 * second. One reader among a hundred writers then gets its turn as often as all of them do.
 */
final class Roles implements Sampler.Strategy {
    private final Random random;
    private final int stickiness;

    /** @param stickiness the odds, to one, that the thread which moved last moves again */
    Roles(Random random, int stickiness) {
        this.random = random;
        this.stickiness = stickiness;
    }

    @Override
    public Move choose(Run run, List<Move> moves) {
        Map<Long, List<Move>> byPlace = new LinkedHashMap<>();
        boolean stays = random.nextInt(stickiness + 1) > 0;
        for (Move move : moves) {
            if (stays && move.thread == run.lastMover && !move.thread.spinning && move.choice == ScheduleProtocol.GO) {
                return move;
            }
            byPlace.computeIfAbsent(move.thread.trail, unused -> new ArrayList<>())
                    .add(move);
        }
        List<Move> alike = new ArrayList<>(byPlace.values()).get(random.nextInt(byPlace.size()));
        return alike.get(random.nextInt(alike.size()));
    }
}

package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Run;
import org.jspecify.annotations.Nullable;

/** Directs one run at random. It proves nothing, and finds a fault that lies deep sooner than an ordered search does. */
final class Sampler extends Walk {
    /** One way of choosing among the threads that can go on. */
    interface Strategy {
        Move choose(Run run, List<Move> moves);
    }

    private final Random random;
    private final Strategy strategy;
    private final boolean overtakes;
    private final int mostChoices;
    int choices;

    /** @param length how many choices a run is expected to have */
    Sampler(long seed, int length) {
        random = new Random(Hashes.mix(seed, 1));
        int kind = (int) (seed % 4);
        if (kind == 1) {
            strategy = new PartialOrderSampling(random);
        } else {
            strategy = kind == 3 ? new Priorities(random, length) : new Roles(random, kind == 0 ? 0 : 3);
        }
        overtakes = seed % 5 == 4;
        mostChoices = 2_000 + (int) Math.min(50_000, 10 * seed);
    }

    @Override
    @Nullable
    Move choose(Run run, List<Move> all, boolean brokenOff) {
        List<Move> moves = worthTrying(run, all);
        if (Moves.isDeadlock(moves)) {
            deadlock = all;
            return null;
        }
        List<Move> plain = new ArrayList<>();
        for (Move move : moves) {
            if (move.choice != ScheduleProtocol.SPURIOUS
                    && (!Moves.overtakes(move, moves) || (overtakes && random.nextInt(4) == 0))) {
                plain.add(move);
            }
        }
        wasCutShort = ++choices > mostChoices;
        if (run.hasFailed() || wasCutShort) {
            return null;
        }
        Move move = strategy.choose(run, plain);
        cost += Moves.overtakes(move, moves) ? StateGraph.OVERTAKING : 0;
        return move;
    }
}

package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;

/** Probabilistic concurrency testing: the thread of the highest priority runs, and drops to the lowest at a few random moments. */
final class Priorities implements Sampler.Strategy {
    private final Random random;
    private final Map<ScheduledThread, Double> priorities = new HashMap<>();
    private final Set<Integer> drops = new HashSet<>();
    private int choices;

    Priorities(Random random, int length) {
        this.random = random;
        for (int i = random.nextInt(3); i >= 0; i--) {
            drops.add(random.nextInt(Math.max(1, length)));
        }
    }

    @Override
    public Move choose(Run run, List<Move> moves) {
        ScheduledThread last = run.lastMover;
        if (drops.contains(choices++) || (last != null && last.spinning)) {
            priorities.put(last, (double) -choices);
        }
        List<Move> shuffled = new ArrayList<>(moves);
        Collections.shuffle(shuffled, random);
        return Collections.max(
                shuffled,
                Comparator.comparingDouble(
                        move -> priorities.computeIfAbsent(move.thread, unused -> random.nextDouble())));
    }
}

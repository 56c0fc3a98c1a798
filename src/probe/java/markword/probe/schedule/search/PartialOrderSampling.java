package markword.probe.schedule.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Run;

/** Each pending operation has a random priority. It gets a new one when another that is about the same object has run. */
final class PartialOrderSampling implements Sampler.Strategy {
    private final Random random;
    private final Map<Operation, Double> priorities = new HashMap<>();

    PartialOrderSampling(Random random) {
        this.random = random;
    }

    @Override
    public Move choose(Run run, List<Move> moves) {
        List<Move> shuffled = new ArrayList<>(moves);
        Collections.shuffle(shuffled, random);
        Move best = Collections.max(
                shuffled,
                Comparator.comparingDouble(
                        move -> priorities.computeIfAbsent(move.thread.next, unused -> random.nextDouble())));
        Operation taken = requireNonNull(best.thread.next);
        priorities.keySet().removeIf(other -> other.object == taken.object && other.variable == taken.variable);
        return best;
    }
}

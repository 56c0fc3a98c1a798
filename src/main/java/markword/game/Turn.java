package markword.game;

import java.util.List;
import markword.lock.Move;
import markword.lock.RuleEvent;
import markword.lock.Transition;
import markword.lock.WorldChange;

/**
 * What came of one move: one step, or two for a {@code compete} on a free lock.
 *
 * @param recovered whether the child had been lost, and the game was replayed on a new one
 */
public record Turn(PlannedMove plan, List<ObservedStep> steps, boolean recovered) {
    public Move move() {
        return plan.move();
    }

    /** Whether the rules account for every reading. */
    public boolean explained() {
        return steps.stream().allMatch(step -> step.cause().isPresent());
    }

    public ObservedStep last() {
        return steps.get(steps.size() - 1);
    }

    public List<WorldChange> changes() {
        return steps.stream().map(ObservedStep::change).toList();
    }

    public List<RuleEvent> events() {
        return steps.stream().flatMap(step -> step.change().events().stream()).toList();
    }

    /** The changes of state that it made. */
    public List<Transition> roads() {
        return events().stream().filter(RuleEvent::changed).map(Transition::of).toList();
    }
}

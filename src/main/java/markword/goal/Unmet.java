package markword.goal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a goal still wants. */
public final class Unmet {
    private Unmet() {}

    /**
     * The facts, or the other plain conditions, that stand between now and the next step forward.
     *
     * @param now the present, with nothing happening in it
     */
    public static <M> List<Goal<M>> of(Goal<M> goal, M now) {
        if (goal.met()) {
            return List.of();
        } else if (goal instanceof Goal.Then<M> then) {
            // A step that has only just come up has not been looked at yet.
            return of(then.parts().get(then.done()).after(now), now);
        } else if (goal instanceof Goal.Milestone<M> milestone) {
            return of(milestone.goal(), now);
        } else if (goal instanceof Goal.Group<M> group && group.every()) {
            return group.parts().stream()
                    .flatMap(part -> of(part, now).stream())
                    .toList();
        } else if (goal instanceof Goal.Group<M> group) {
            return group.parts().stream()
                    .map(part -> of(part, now))
                    .min(Comparator.comparingInt(List::size))
                    .orElse(List.of());
        }
        return List.of(goal);
    }

    /** The parts that were never to happen, and did. */
    public static <M> List<Goal<M>> broken(Goal<M> goal) {
        return goal.tree()
                .filter(part -> part instanceof Goal.Not<M> not && not.broken())
                .toList();
    }

    /** A part that nothing can meet any more. */
    public static <M> Optional<Goal<M>> ruledOut(Goal<M> goal, M now) {
        if (goal.distance(now) < Goal.NEVER) {
            return Optional.empty();
        }
        Stream<Goal<M>> open =
                goal instanceof Goal.Then<M> then ? then.parts().stream().skip(then.done()) : goal.parts().stream();
        return goal instanceof Goal.Not
                ? Optional.of(goal)
                : open.flatMap(part -> ruledOut(part, now).stream()).findFirst().or(() -> Optional.of(goal));
    }
}

package markword.goal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a puzzle asks for, and how far the player has come. It is immutable: each moment gives the next one. The joins are
 * the same for every kind of game, and only the {@link Fact}s differ.
 *
 * @param <M> what a game shows of one moment
 */
public sealed interface Goal<M> {
    int NEVER = 1_000_000;

    static <M> Goal<M> of(Fact<M> fact) {
        return new Is<>(fact, false);
    }

    /** The goal of free play, which is never met. */
    static <M> Goal<M> none() {
        return new Group<>(false, List.of());
    }

    Goal<M> after(M moment);

    boolean met();

    /** The fewest moves that can still meet it, or {@link #NEVER}. It may guess low, never high. */
    int distance(M moment);

    List<Goal<M>> parts();

    default Goal<M> afterAll(List<M> moments) {
        Goal<M> goal = this;
        for (M moment : moments) {
            goal = goal.after(moment);
        }
        return goal;
    }

    /** This goal and all that it is made of, in the order written. */
    default Stream<Goal<M>> tree() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Goal::tree));
    }

    default Stream<Fact<M>> facts() {
        return tree().flatMap(part -> part instanceof Is<M> is ? Stream.of(is.fact) : Stream.empty());
    }

    default List<Milestone<M>> milestones() {
        return tree().<Milestone<M>>flatMap(
                        part -> part instanceof Milestone<M> named ? Stream.of(named) : Stream.empty())
                .toList();
    }

    record Is<M>(Fact<M> fact, boolean met) implements Goal<M> {
        @Override
        public Goal<M> after(M moment) {
            Fact<M> next = fact.after(moment);
            boolean holds = next.holds(moment);
            return holds == met && next.equals(fact) ? this : new Is<>(next, holds);
        }

        @Override
        public int distance(M moment) {
            return fact.distance(moment);
        }

        @Override
        public List<Goal<M>> parts() {
            return List.of();
        }
    }

    /** All at one and the same moment, or, if not {@code every}, any of them. */
    record Group<M>(boolean every, List<Goal<M>> parts) implements Goal<M> {
        @Override
        public Goal<M> after(M moment) {
            return new Group<>(
                    every, parts.stream().map(part -> part.after(moment)).toList());
        }

        @Override
        public boolean met() {
            return every ? parts.stream().allMatch(Goal::met) : parts.stream().anyMatch(Goal::met);
        }

        @Override
        public int distance(M moment) {
            IntStream distances = parts.stream().mapToInt(part -> part.distance(moment));
            return (every ? distances.max() : distances.min()).orElse(0);
        }
    }

    /**
     * Not so now; or, if {@code ever}, not so at any time.
     *
     * @param broken whether it was never to be so, and has been
     */
    record Not<M>(Goal<M> goal, boolean ever, boolean broken) implements Goal<M> {
        public Not(Goal<M> goal, boolean ever) {
            this(goal, ever, false);
        }

        @Override
        public Goal<M> after(M moment) {
            if (broken) {
                return this;
            }
            Goal<M> next = goal.after(moment);
            return new Not<>(next, ever, ever && next.met());
        }

        @Override
        public boolean met() {
            return !goal.met();
        }

        @Override
        public int distance(M moment) {
            return broken() ? NEVER : 0;
        }

        @Override
        public List<Goal<M>> parts() {
            return List.of(goal);
        }
    }

    /**
     * One after another.
     *
     * @param atOnce whether one moment may meet several parts, or each needs a later moment than the last
     */
    record Then<M>(List<Goal<M>> parts, int done, boolean atOnce) implements Goal<M> {
        @Override
        public Goal<M> after(M moment) {
            if (met()) {
                return this;
            }
            List<Goal<M>> next = new ArrayList<>(parts);
            next.set(done, parts.get(done).after(moment));
            if (!next.get(done).met()) {
                return new Then<>(next, done, atOnce);
            }
            Then<M> further = new Then<>(next, done + 1, atOnce);
            return atOnce ? further.after(moment) : further;
        }

        @Override
        public boolean met() {
            return done == parts.size();
        }

        @Override
        public int distance(M moment) {
            return parts.subList(done, parts.size()).stream()
                    .mapToInt(part -> part.distance(moment))
                    .max()
                    .orElse(0);
        }
    }

    /** A named part of the goal, which stays reached. */
    record Milestone<M>(String name, Goal<M> goal, boolean met) implements Goal<M> {
        @Override
        public Goal<M> after(M moment) {
            if (met && !(goal instanceof Not<M> not && not.ever())) {
                return this;
            }
            Goal<M> next = goal.after(moment);
            return new Milestone<>(name, next, next.met());
        }

        @Override
        public int distance(M moment) {
            return met() ? 0 : goal.distance(moment);
        }

        @Override
        public List<Goal<M>> parts() {
            return List.of(goal);
        }
    }
}

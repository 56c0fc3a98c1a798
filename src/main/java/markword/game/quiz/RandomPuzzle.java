package markword.game.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.goal.LockFact;
import markword.goal.Solver;
import markword.lock.Activity;
import markword.lock.Concept;
import markword.lock.Forecast;
import markword.lock.LockState;
import markword.lock.Move;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.lock.Traits;
import markword.lock.Verb;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.story.Step;

/** Makes a puzzle by playing at random, and asking the solver for the shortest way to where that ended. */
public final class RandomPuzzle {
    private static final List<ThreadId> CAST = List.of(Roster.ME, Roster.RIVAL);
    private static final int LEAST_PAR = 3;
    private static final int LONGEST = 5;
    private static final int TRIES = 40;
    private static final int BUDGET = 5_000;

    private RandomPuzzle() {}

    /** @param known what the player has met, which decides the verbs */
    public static Step.Play make(Traits traits, Set<Concept> known, Random random) {
        List<Verb> verbs = new ArrayList<>(List.of(Verb.ENTER, Verb.EXIT));
        if (known.contains(Concept.HASH)) {
            verbs.add(Verb.HASH);
        }
        if (known.contains(Concept.WAITING)) {
            verbs.addAll(List.of(Verb.WAIT, Verb.NOTIFY));
        }
        if (known.contains(Concept.DEFLATION)) {
            verbs.add(Verb.DEFLATE);
        }
        Limits limits = new Limits(CAST, verbs, 0);
        World start = World.start(traits);
        // Where every lock is fat, entering and leaving alone give nothing longer than two moves.
        for (int tries = 0; ; tries++) {
            Goal<WorldChange> goal = describe(wander(start, limits, random));
            Goal<WorldChange> begun = goal.after(WorldChange.still(start));
            List<Move> solution = begun.met()
                    ? null
                    : new Solver(limits, BUDGET)
                            .from(WorldChange.still(start), begun, 0, LONGEST)
                            .moves();
            if (solution != null && solution.size() >= (tries < TRIES ? LEAST_PAR : LEAST_PAR - 1)) {
                return Step.Play.generated(new Limits(CAST, verbs, solution.size()), goal, solution);
            }
        }
    }

    private static World wander(World start, Limits limits, Random random) {
        World world = start;
        for (int i = LEAST_PAR + random.nextInt(LONGEST - LEAST_PAR + 1); i > 0; i--) {
            List<Move> open = new ArrayList<>(RandomGames.open(world, limits));
            ThreadId owner = world.lockState(Roster.ACCOUNT).owner();
            open.removeIf(move -> move.verb() == Verb.ENTER && move.actor().equals(owner));
            if (!open.isEmpty()) {
                world = Forecast.of(world, open.get(random.nextInt(open.size())))
                        .world();
            }
        }
        return world;
    }

    /** The word, who is inside, and who has stopped. How deep they are is left out, since that is only counting. */
    private static Goal<WorldChange> describe(World world) {
        LockState lock = world.lockState(Roster.ACCOUNT);
        List<Goal<WorldChange>> parts = new ArrayList<>();
        parts.add(Goal.of(new LockFact.Word(
                Roster.ACCOUNT,
                List.of(lock.state()),
                world.showsHash(Roster.ACCOUNT) ? true : null,
                null,
                lock.biasedTo())));
        Goal<WorldChange> held =
                Goal.of(new LockFact.Hold(Stream.ofNullable(lock.owner()).toList(), Roster.ACCOUNT, 1, false));
        parts.add(lock.owner() == null ? new Goal.Not<>(held, false) : held);
        for (ThreadId thread : CAST) {
            if (world.threadState(thread).activity() != Activity.RUNNING) {
                parts.add(Goal.of(new LockFact.Doing(
                        List.of(thread), List.of(world.threadState(thread).activity()), null, List.of())));
            }
        }
        return new Goal.Group<>(true, parts);
    }
}

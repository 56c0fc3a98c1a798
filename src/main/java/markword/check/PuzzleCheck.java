package markword.check;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.goal.RandomPlay;
import markword.goal.Solver;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.StateMachine;
import markword.lock.Traits;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.stage.Recordings;
import markword.story.Chapter;
import markword.story.Step;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/**
 * What the state machine says about a play step, on one kind of JVM.
 *
 * @param opponent the other JVM of a duel
 */
public record PuzzleCheck(
        Step.Play play, Traits traits, @Nullable Traits opponent) {

    private static final int SEARCHED_POSITIONS = 150_000;
    private static final long BYTES_FOR_A_SEARCH = 100L << 20;
    /** As many searches run at once as the heap has room for. */
    private static final Semaphore SEARCHES = new Semaphore((int)
            Math.max(1, Math.min(Profile.values().length, Runtime.getRuntime().maxMemory() / BYTES_FOR_A_SEARCH)));

    public PuzzleCheck(Step.Play play, Traits traits) {
        this(play, traits, null);
    }

    /** On the recorded JVM of a profile, so that a pack is proved alike on every machine. */
    static PuzzleCheck of(Chapter chapter, Profile profile) {
        return new PuzzleCheck(
                chapter.play().orElseThrow().on(profile),
                Recordings.reference(profile).traits(),
                chapter.opponent(profile)
                        .map(other -> Recordings.reference(other).traits())
                        .orElse(null));
    }

    /** Plays the solution by the rules, and says what is wrong with it. */
    Optional<UserError> fault() {
        World world = World.start(traits);
        for (Move move : play.setup()) {
            Optional<UserError> objection = objection(world, move, Limits.NONE, 0);
            if (objection.isPresent()) {
                return objection.map(reason -> new UserError("proof.setup", move, reason));
            }
            world = Forecast.of(world, move).world();
        }
        WorldChange at = start();
        Goal<WorldChange> goal = play.goal().after(at);
        for (int made = 0; made < play.solution().size() || goal.met(); made++) {
            if (goal.met()) {
                if (made == 0) {
                    return Optional.of(new UserError("proof.idle-win"));
                }
                return made < play.solution().size()
                        ? Optional.of(new UserError("proof.early-win", made))
                        : Optional.empty();
            }
            Move move = play.solution().get(made);
            Optional<UserError> objection = objection(world, move, play.limits(), made);
            if (objection.isPresent()) {
                return objection.map(reason -> new UserError("proof.solution", move, reason));
            }
            Forecast forecast = Forecast.all(at, move).get(0);
            goal = goal.afterAll(forecast.changes());
            at = forecast.last();
            world = at.now();
        }
        return Optional.of(noWin(world));
    }

    static UserError noWin(World world) {
        return new UserError(
                "proof.no-win",
                world.lockState(Roster.ACCOUNT).state(),
                Roster.STORY.threads().stream()
                        .map(actor -> new UserError(
                                "fact.doing", actor, world.threadState(actor).activity()))
                        .toList());
    }

    /** The rule of each of the solution's moves. */
    List<Rule> rules() {
        List<Move> moves = play.solution();
        return IntStream.range(0, moves.size())
                .mapToObj(i -> Forecast.of(Forecast.after(start().now(), moves.subList(0, i)), moves.get(i))
                        .cause()
                        .rule())
                .toList();
    }

    /** Whether someone who plays the solution is asked for a prediction. */
    boolean asks() {
        return !Collections.disjoint(rules(), play.predict());
    }

    private static Optional<UserError> objection(World world, Move move, Limits limits, int made) {
        return StateMachine.objection(world, move)
                .or(() -> limits.objection(world, move, made))
                .or(() -> Forecast.races(world, move) ? Optional.of(new UserError("proof.race")) : Optional.empty());
    }

    WorldChange start() {
        return play.start(traits, opponent);
    }

    /** The shortest way to win that is no longer than so many moves. */
    Solver.Found shortest(int longest) {
        SEARCHES.acquireUninterruptibly();
        try {
            return new Solver(play.limits(), SEARCHED_POSITIONS)
                    .from(start(), play.goal().after(start()), 0, longest);
        } finally {
            SEARCHES.release();
        }
    }

    /** How many games of random legal moves, twice par in length, are won. */
    int luckyWins() {
        return new RandomPlay(play.limits(), 2 * play.par())
                .wins(start(), play.goal().after(start()));
    }
}

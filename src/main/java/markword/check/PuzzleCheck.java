package markword.check;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import markword.goal.Goal;
import markword.goal.Limits;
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
import markword.story.Step;
import markword.text.UserError;

/** What the state machine says about a play step, on one kind of JVM. */
public record PuzzleCheck(Step.Play play, Traits traits) {
    public static final int RANDOM_GAMES = 1_000;
    /** Fewer than this many of the random games may win: 5%. */
    public static final int LUCKY_WINS = 50;

    private static final int SEARCHED_POSITIONS = 150_000;
    private static final long BYTES_FOR_A_SEARCH = 100L << 20;
    /** As many searches run at once as the heap has room for. */
    private static final Semaphore SEARCHES = new Semaphore((int)
            Math.max(1, Math.min(Profile.values().length, Runtime.getRuntime().maxMemory() / BYTES_FOR_A_SEARCH)));

    private static final long SEED = 3704;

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
        Goal<WorldChange> goal = play.goal().after(WorldChange.still(world));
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
            Forecast forecast = Forecast.of(world, move);
            goal = goal.afterAll(forecast.changes());
            world = forecast.world();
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
                .mapToObj(i -> Forecast.of(Forecast.after(start(), moves.subList(0, i)), moves.get(i))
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

    private World start() {
        return Forecast.after(World.start(traits), play.setup());
    }

    /** The shortest way to win that is no longer than so many moves. */
    Solver.Found shortest(int longest) {
        World world = start();
        SEARCHES.acquireUninterruptibly();
        try {
            return new Solver(play.limits(), SEARCHED_POSITIONS)
                    .from(world, play.goal().after(WorldChange.still(world)), 0, longest);
        } finally {
            SEARCHES.release();
        }
    }

    /** How many games of random legal moves, twice par in length, are won. */
    int luckyWins() {
        Random random = new Random(SEED);
        World start = start();
        return (int) IntStream.range(0, RANDOM_GAMES)
                .filter(game -> wins(start, random))
                .count();
    }

    private boolean wins(World start, Random random) {
        World world = start;
        Goal<WorldChange> goal = play.goal().after(WorldChange.still(world));
        for (int made = 0; made < 2 * play.par() && !goal.met(); made++) {
            List<Move> legal = play.limits().legalMoves(world, made);
            if (legal.isEmpty()) {
                break;
            }
            List<Forecast> ways = Forecast.all(world, legal.get(random.nextInt(legal.size())));
            Forecast way = ways.get(random.nextInt(ways.size()));
            goal = goal.afterAll(way.changes());
            world = way.world();
        }
        return goal.met();
    }
}

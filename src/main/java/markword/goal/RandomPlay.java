package markword.goal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.World;
import markword.lock.WorldChange;

/**
 * Plays legal moves at random, by the rules alone, to see whether a puzzle takes any thought.
 *
 * @param length the most moves in a game
 */
public record RandomPlay(Limits limits, int length) {
    public static final int GAMES = 1_000;

    /** Fewer than this many of the games may win: 5%. */
    public static final int LUCKY_WINS = 50;

    public static final long SEED = 3704;

    /** How many of the games are won. */
    public int wins(WorldChange start, Goal<WorldChange> goal) {
        Random random = new Random(SEED);
        Map<World, List<Move>> legal = new HashMap<>();
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            wins += isWon(start, goal, legal, random) ? 1 : 0;
        }
        return wins;
    }

    private boolean isWon(WorldChange start, Goal<WorldChange> wanted, Map<World, List<Move>> known, Random random) {
        WorldChange at = start;
        Goal<WorldChange> goal = wanted;
        int most = limits.moves() == 0 ? length : Math.min(length, limits.moves());
        for (int made = 0; made < most && !goal.met() && goal.distance(at) < Goal.NEVER; made++) {
            List<Move> legal = known.computeIfAbsent(at.now(), world -> limits.legalMoves(world, 0));
            if (legal.isEmpty()) {
                break;
            }
            List<Forecast> ways = Forecast.all(at, legal.get(random.nextInt(legal.size())));
            Forecast way = ways.get(random.nextInt(ways.size()));
            goal = goal.afterAll(way.changes());
            at = way.last();
        }
        return goal.met();
    }
}

package markword.game.quiz;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import markword.game.puzzle.Menu;
import markword.goal.Limits;
import markword.lock.Concept;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.Traits;
import markword.lock.World;

/** Short games, made up on the spot, whose last move is worth predicting. */
final class RandomGames {
    private static final int CANDIDATES = 400;
    private static final int LONGEST = 5;

    private RandomGames() {}

    /** A game that ends in each rule that can be reached. A collection changes no state, so age has none. */
    static Map<Rule, List<Move>> byRule(Traits traits, Random random) {
        Map<Rule, List<Move>> byRule = new EnumMap<>(Rule.class);
        for (int i = 0; i < CANDIDATES; i++) {
            wander(traits, random, byRule);
        }
        byRule.keySet().removeIf(rule -> rule.concept() == Concept.AGE);
        return byRule;
    }

    private static void wander(Traits traits, Random random, Map<Rule, List<Move>> byRule) {
        World world = World.start(traits);
        List<Move> moves = new ArrayList<>();
        while (moves.size() < LONGEST) {
            List<Move> open = open(world, Limits.NONE);
            Move move = open.get(random.nextInt(open.size()));
            Forecast forecast = Forecast.of(world, move);
            moves.add(move);
            if (moves.size() > 1) {
                byRule.merge(
                        forecast.cause().rule(),
                        List.copyOf(moves),
                        (old, fresh) -> fresh.size() < old.size() && old.size() > 3 ? fresh : old);
            }
            world = forecast.world();
        }
    }

    /** The sensible moves of two threads on one object, which have one outcome each. */
    static List<Move> open(World world, Limits limits) {
        return Menu.predictable(world, limits.legalMoves(world, 0), Set.of(Roster.ACCOUNT));
    }
}

package markword.lock;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One way in which a whole move can go, by the rules alone: a moment for each of its parts. It is never shown. */
public record Forecast(List<WorldChange> changes) {
    /** Every way in which a possible move can go. There are several only when threads race for a lock. */
    public static List<Forecast> all(World world, Move move) {
        List<Move> parts = StateMachine.parts(world, move);
        List<Forecast> ways = new ArrayList<>(1);
        for (Outcome outcome : StateMachine.outcomes(world, parts.get(0))) {
            WorldChange first = new WorldChange(world, outcome.world(), outcome.events());
            ways.add(new Forecast(
                    parts.size() == 1
                            ? List.of(first)
                            : List.of(first, of(first.now(), parts.get(1)).last())));
        }
        return ways;
    }

    /** The same, from where a change has led, on its second JVM too. A race goes to the same thread on both. */
    public static List<Forecast> all(WorldChange at, Move move) {
        List<Forecast> ways = all(at.now(), move);
        if (at.second() == null) {
            return ways;
        }
        List<Forecast> others = all(at.second().now(), move);
        return IntStream.range(0, ways.size())
                .mapToObj(i -> new Forecast(WorldChange.beside(ways.get(i).changes, others.get(i).changes)))
                .toList();
    }

    public static WorldChange after(WorldChange start, List<Move> moves) {
        WorldChange at = start;
        for (Move move : moves) {
            at = all(at, move).get(0).last().atRest();
        }
        return at;
    }

    public static Forecast of(World world, Move move) {
        return all(world, move).get(0);
    }

    public static boolean races(World world, Move move) {
        return all(world, move).size() > 1;
    }

    /** Where a list of possible moves leads. */
    public static World after(World start, List<Move> moves) {
        World world = start;
        for (Move move : moves) {
            world = of(world, move).world();
        }
        return world;
    }

    public WorldChange last() {
        return changes.get(changes.size() - 1);
    }

    public World world() {
        return last().now();
    }

    public RuleEvent cause() {
        return last().events().get(0);
    }
}

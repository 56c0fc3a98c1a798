package markword.goal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.World;
import markword.lock.WorldChange;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the shortest way to a goal, by the rules alone, breadth first.
 *
 * @param budget how many positions it may keep before it gives up
 */
public record Solver(Limits limits, int budget) {
    /** @param complete whether every position within reach was looked at */
    public record Found(@Nullable List<Move> moves, boolean complete) {
        public boolean impossible() {
            return moves == null && complete;
        }
    }

    private record Position(World world, @Nullable World second, Goal<WorldChange> goal) {
        static Position of(WorldChange at, Goal<WorldChange> goal) {
            return new Position(
                    at.now(), at.second() == null ? null : at.second().now(), goal);
        }

        WorldChange atRest() {
            return second == null
                    ? WorldChange.still(world)
                    : WorldChange.still(world).beside(WorldChange.still(second));
        }
    }

    private record Path(
            Position position,
            @Nullable Move last,
            @Nullable Path before) {
        List<Move> moves() {
            List<Move> moves = before == null ? new ArrayList<>() : before.moves();
            if (last != null) {
                moves.add(last);
            }
            return moves;
        }
    }

    /** Positions are made of a few parts in many combinations. Keeping each part once keeps a large search small. */
    private static final class Parts {
        private final Map<Object, Object> known = new HashMap<>();
        private int goalNodes;

        Position share(Position position) {
            goalNodes += known.containsKey(position.goal)
                    ? 0
                    : (int) position.goal.tree().count();
            return new Position(
                    shareParts(position.world),
                    position.second == null ? null : shareParts(position.second),
                    share(position.goal));
        }

        private World shareParts(World world) {
            return new World(
                    world.traits(),
                    world.roster(),
                    shareAll(world.lockStates()),
                    shareAll(world.threadStates()),
                    share(world.spinners()));
        }

        private <T> List<T> shareAll(List<T> list) {
            return share(
                    known.containsKey(list)
                            ? list
                            : List.copyOf(list.stream().map(this::share).toList()));
        }

        @SuppressWarnings("unchecked")
        private <T> T share(T part) {
            return (T) known.computeIfAbsent(part, unused -> part);
        }
    }

    /** @param made how many moves have been used up already */
    public Found from(WorldChange start, Goal<WorldChange> goal, int made, int longest) {
        List<Path> frontier = List.of(new Path(Position.of(start, goal), null, null));
        Set<Position> seen = new HashSet<>();
        Parts parts = new Parts();
        for (int depth = 0; depth < longest && !frontier.isEmpty(); depth++) {
            List<Path> next = new ArrayList<>();
            for (Path path : frontier) {
                // Ten nodes of a goal take about as much room as a position.
                if (seen.size() > budget || parts.goalNodes / 10 > budget) {
                    return new Found(null, false);
                }
                for (Move move : limits.legalMoves(path.position.world, made + depth)) {
                    for (Forecast way : Forecast.all(path.position.atRest(), move)) {
                        Position position = Position.of(way.last(), path.position.goal.afterAll(way.changes()));
                        if (position.goal.met()) {
                            return new Found(new Path(position, move, path).moves(), true);
                        }
                        int needs = Math.max(1, position.goal.distance(way.last()));
                        if (needs < Goal.NEVER && needs < longest - depth && !seen.contains(position)) {
                            Position kept = parts.share(position);
                            seen.add(kept);
                            next.add(new Path(kept, move, path));
                        }
                    }
                }
            }
            frontier = next;
        }
        return new Found(null, true);
    }
}

package markword.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.lock.Traits;
import markword.lock.Verb;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.story.Step;

/**
 * What a recording is to cover: some games, and the positions round them that a player is likely to reach.
 *
 * @param games each is recorded whole
 * @param moves those to record in each position, of which none is {@code compete}
 */
record RecordingScope(List<List<Move>> games, Map<World, Set<Move>> moves) {
    private static final int DEEPEST = 2;
    private static final Set<Verb> USUAL_VERBS =
            EnumSet.of(Verb.ENTER, Verb.EXIT, Verb.HASH, Verb.WAIT, Verb.NOTIFY, Verb.DEFLATE);

    private record Place(WorldChange at, Goal<WorldChange> goal, int made) {
        World world() {
            return at.now();
        }
    }

    static RecordingScope of(List<Move> game) {
        return new RecordingScope(List.of(game), Map.of());
    }

    /** Me and 0x3704 on {@code account}, with every verb but {@code gc}, for any number of moves. */
    static RecordingScope twoThreads(Traits traits) {
        Limits limits =
                new Limits(List.of(Roster.ME, Roster.RIVAL), List.copyOf(EnumSet.complementOf(EnumSet.of(Verb.GC))), 0);
        Place start = new Place(WorldChange.still(World.start(traits)), Goal.none(), 0);
        return new RecordingScope(List.of(), around(List.of(start), limits, Set.of(Roster.ACCOUNT), Integer.MAX_VALUE));
    }

    /** A puzzle's solution, and so many of the positions nearest to it in which the goal is still open. */
    static RecordingScope of(PuzzleCheck puzzle, int positions) {
        Step.Play play = puzzle.play();
        List<Place> solution =
                new ArrayList<>(List.of(new Place(puzzle.start(), play.goal().after(puzzle.start()), 0)));
        play.solution().forEach(move -> solution.add(next(solution.get(solution.size() - 1), move, play.limits())));
        Set<Verb> verbs = EnumSet.copyOf(USUAL_VERBS);
        Set<ThreadId> actors = new LinkedHashSet<>(List.of(Roster.ME, Roster.RIVAL));
        Set<ObjectId> objects = new HashSet<>(Set.of(Roster.ACCOUNT));
        for (Move move : play.solution()) {
            verbs.add(move.verb());
            actors.add(move.actor());
            Stream.ofNullable(move.lock()).forEach(objects::add);
        }
        verbs.retainAll(play.limits().verbs().isEmpty() ? verbs : play.limits().verbs());
        actors.retainAll(
                play.limits().actors().isEmpty() ? actors : play.limits().actors());
        Limits limits = new Limits(
                List.copyOf(actors), List.copyOf(verbs), play.limits().moves());
        return new RecordingScope(List.of(play.wholeGame()), around(solution, limits, objects, positions));
    }

    private static Map<World, Set<Move>> around(
            List<Place> first, Limits limits, Set<ObjectId> objects, int positions) {
        Map<World, Set<Move>> moves = new LinkedHashMap<>();
        Set<Place> seen = new HashSet<>(first);
        Deque<Place> open = new ArrayDeque<>(first);
        while (!open.isEmpty() && moves.size() < positions) {
            Place place = open.remove();
            if (place.goal.met() || place.goal.distance(place.at) >= Goal.NEVER) {
                continue;
            }
            for (Move move : limits.legalMoves(place.world(), place.made)) {
                if (isInScope(place.world(), move, limits, objects)) {
                    moves.computeIfAbsent(place.world(), world -> new LinkedHashSet<>())
                            .add(move);
                    Optional.of(next(place, move, limits)).filter(seen::add).ifPresent(open::add);
                }
            }
        }
        return moves;
    }

    private static boolean isInScope(World world, Move move, Limits limits, Set<ObjectId> objects) {
        boolean deeper = move.verb() == Verb.ENTER || move.verb() == Verb.SPIN;
        return move.verb() != Verb.COMPETE
                && move.keepsTo(objects)
                && (move.whom() == null || limits.actors().contains(move.whom()))
                && !(deeper
                        && limits.moves() == 0
                        && world.threadState(move.actor()).blocks().size() >= DEEPEST)
                && !Forecast.races(world, move);
    }

    private static Place next(Place place, Move move, Limits limits) {
        Forecast forecast = Forecast.all(place.at, move).get(0);
        return new Place(
                forecast.last().atRest(),
                place.goal.afterAll(forecast.changes()),
                limits.moves() == 0 ? 0 : place.made + 1);
    }

    RecordingScope and(RecordingScope other) {
        Map<World, Set<Move>> both = new LinkedHashMap<>();
        Stream.of(moves, other.moves)
                .forEach(each ->
                        each.forEach((world, there) -> both.computeIfAbsent(world, unused -> new LinkedHashSet<>())
                                .addAll(there)));
        return new RecordingScope(
                Stream.concat(games.stream(), other.games.stream()).toList(), both);
    }
}

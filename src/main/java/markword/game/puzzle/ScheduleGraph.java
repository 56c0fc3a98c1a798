package markword.game.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.goal.Goal;
import markword.goal.ProgramChange;
import markword.goal.ProgramFact;
import markword.goal.RandomPlay;
import markword.program.schedule.Position;
import markword.program.schedule.Position.Move;
import markword.program.schedule.ProgramStage;
import markword.story.Step;
import org.jspecify.annotations.Nullable;

/** The positions of a program and the moves between them, each played once and only when it is asked for. */
public final class ScheduleGraph {
    private static final int MOST_MOVES_PLAYED = 40_000;
    private static final int LONGEST_GAME = 300;

    private static final class Node {
        final Position position;
        final Map<Move, Node> next = new HashMap<>();

        Node(Position position) {
            this.position = position;
        }
    }

    private record Place(Node node, Goal<ProgramChange> goal) {
        Stream<Place> apart() {
            return goal instanceof Goal.Is<ProgramChange> is && is.fact() instanceof ProgramFact.Livelock livelock
                    ? livelock.apart().map(one -> new Place(node, Goal.of(one)))
                    : Stream.of(this);
        }
    }

    private record Way(Place place, Move move, @Nullable Way before) {}

    /** @param moves null if there is none */
    public record Shortest(@Nullable List<Move> moves, boolean complete) {}

    private final ProgramStage stage;
    private final Goal<ProgramChange> goal;
    private final boolean spurious;
    private final Map<Object, Node> nodes = new HashMap<>();
    private final Node start;
    private Node onStage;
    private int played;

    public ScheduleGraph(ProgramStage stage, Goal<ProgramChange> goal, boolean spurious) {
        this.stage = stage;
        this.goal = goal;
        this.spurious = spurious;
        start = node(stage.begin(List.of()));
        onStage = start;
    }

    /** Breadth first, among schedules of at most so many moves. */
    public Shortest shortest(int longest) {
        return shortest(longest, () -> false);
    }

    /** @param giveUp is asked after every move */
    public Shortest shortest(int longest, BooleanSupplier giveUp) {
        Place first = new Place(start, goal.after(ProgramChange.still(start.position)));
        Set<Place> seen = new HashSet<>(Set.of(first));
        Map<Place, Optional<Way>> level = Map.of(first, Optional.empty());
        for (int depth = 0; depth < longest && !level.isEmpty(); depth++) {
            Map<Place, Optional<Way>> deeper = new LinkedHashMap<>();
            for (Map.Entry<Place, Optional<Way>> from : level.entrySet()) {
                for (Move move : moves(from.getKey())) {
                    Place place = step(from.getKey(), move);
                    Way way = new Way(place, move, from.getValue().orElse(null));
                    if (place.goal.met() || played > MOST_MOVES_PLAYED || giveUp.getAsBoolean()) {
                        return new Shortest(place.goal.met() ? moves(way) : null, place.goal.met());
                    }
                    place.apart().filter(seen::add).forEach(next -> deeper.put(next, Optional.of(way)));
                }
            }
            level = deeper;
        }
        return new Shortest(null, true);
    }

    /** The ways of winning without thought that do win. */
    public Set<Step.Shortcut> shortcuts(int luckyWins) {
        Set<Step.Shortcut> found = EnumSet.noneOf(Step.Shortcut.class);
        int threads = nodes.values().stream()
                .mapToInt(node -> node.position.threads().size())
                .max()
                .orElse(1);
        for (int first = 0; first < threads; first++) {
            int only = first;
            if (wins(moves -> moves.stream()
                    .filter(move -> moves.size() == 1 || move.index() == only)
                    .findFirst())) {
                found.add(Step.Shortcut.ONE_THREAD);
            }
            for (int direction : List.of(1, -1)) {
                AtomicInteger due = new AtomicInteger(first);
                if (wins(moves -> moves.stream()
                        .min(Comparator.comparingInt(
                                move -> Math.floorMod(direction * (move.index() - due.get()), threads)))
                        .map(move -> turnTaken(move, due, direction)))) {
                    found.add(Step.Shortcut.TURNS);
                }
            }
        }
        if (luckyWins > RandomPlay.LUCKY_WINS) {
            found.add(Step.Shortcut.LUCK);
        }
        return found;
    }

    private static Move turnTaken(Move move, AtomicInteger due, int direction) {
        due.set(move.index() + direction);
        return move;
    }

    public int luckyWins() {
        Random random = new Random(RandomPlay.SEED);
        return (int) IntStream.range(0, RandomPlay.GAMES)
                .filter(game -> wins(moves -> Optional.of(moves.get(random.nextInt(moves.size())))))
                .count();
    }

    private boolean wins(Function<List<Move>, Optional<Move>> player) {
        Place place = new Place(start, goal.after(ProgramChange.still(start.position)));
        for (int i = 0;
                i < LONGEST_GAME && !place.goal.met() && !moves(place).isEmpty() && played < 2 * MOST_MOVES_PLAYED;
                i++) {
            Optional<Move> move = player.apply(moves(place));
            if (move.isEmpty()) {
                break;
            }
            place = step(place, move.get());
        }
        return place.goal.met();
    }

    private List<Move> moves(Place place) {
        return place.goal.distance(ProgramChange.still(place.node.position)) >= Goal.NEVER
                ? List.of()
                : place.node.position.moves().stream()
                        .filter(move -> spurious || !move.isSpurious())
                        .toList();
    }

    private static List<Move> moves(Way last) {
        List<Move> moves = new ArrayList<>();
        for (Way way = last; way != null; way = way.before) {
            moves.add(0, way.move);
        }
        return moves;
    }

    private Place step(Place from, Move move) {
        Node next = from.node.next.get(move);
        if (next == null) {
            played++;
            next = node(
                    from.node.equals(onStage)
                            ? stage.make(move)
                            : stage.begin(Stream.concat(from.node.position.schedule().stream(), Stream.of(move))
                                    .toList()));
            onStage = next;
            from.node.next.put(move, next);
        }
        return new Place(next, from.goal.after(new ProgramChange(from.node.position, move, next.position)));
    }

    private Node node(Position position) {
        Object headers = position.monitors().entrySet().stream()
                .filter(monitor -> ProgramFact.readsHeaders(goal))
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        monitor -> monitor.getValue().header().word().state() + " "
                                + monitor.getValue().header().biasedTo()));
        return nodes.computeIfAbsent(
                List.of(position.state(), position.ending(), Optional.ofNullable(position.failure()), headers),
                unused -> new Node(position));
    }
}

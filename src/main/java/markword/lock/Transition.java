package markword.lock;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import markword.header.State;
import markword.text.Bundled;

/** A rule taking a word from one state to another, or leaving it as it was. */
public record Transition(State from, State to, Rule rule) {
    /** A bundled file that the build writes, for the kinds of JVM that are known. */
    public static final String PREBUILT = "transitions.txt";

    private static final int REACH = 3;
    private static final Comparator<Transition> ORDER =
            Comparator.comparing(Transition::from).thenComparing(Transition::to).thenComparing(Transition::rule);
    private static final Map<String, List<Transition>> KNOWN = new ConcurrentHashMap<>();

    public static Transition of(RuleEvent event) {
        return new Transition(event.from(), event.to(), event.rule());
    }

    /** The transitions that change a word's state on such a JVM. */
    public static List<Transition> changes(Traits traits) {
        return all(traits).stream()
                .filter(transition -> transition.from != transition.to)
                .toList();
    }

    /** Found by playing the rules a few moves on from each of their far corners. */
    public static List<Transition> all(Traits traits) {
        return KNOWN.computeIfAbsent(traits.key(), unused -> prebuilt(traits).orElseGet(() -> explore(traits)));
    }

    /** The lines of {@link #PREBUILT}. Exploring takes 80 ms, which the first screen should not wait for. */
    public static String table(Collection<Traits> kinds) {
        return kinds.stream()
                .distinct()
                .map(traits -> explore(traits).stream()
                        .map(road -> road.from + " " + road.to + " " + road.rule)
                        .collect(joining(",", traits.key() + "=", "\n")))
                .collect(joining());
    }

    private static Optional<List<Transition>> prebuilt(Traits traits) {
        String key = traits.key() + "=";
        return Bundled.read(PREBUILT)
                .orElse("")
                .lines()
                .filter(line -> line.startsWith(key))
                .findFirst()
                .map(line -> Stream.of(line.substring(key.length()).split(","))
                        .map(road -> road.split(" ", 3))
                        .map(road ->
                                new Transition(State.valueOf(road[0]), State.valueOf(road[1]), Rule.valueOf(road[2])))
                        .toList());
    }

    private static List<Transition> explore(Traits traits) {
        Set<Transition> found = new TreeSet<>(ORDER);
        Set<World> seen = new HashSet<>();
        List<World> frontier = corners().stream()
                .map(moves -> Forecast.after(World.start(traits), moves))
                .toList();
        for (int depth = 0; depth < REACH; depth++) {
            List<World> next = new ArrayList<>();
            for (World world : frontier) {
                for (Move move : StateMachine.possibleMoves(world)) {
                    if (telling(move)) {
                        Forecast forecast = Forecast.of(world, move);
                        forecast.last().events().stream()
                                .filter(event -> event.lock().equals(Roster.ACCOUNT))
                                .map(Transition::of)
                                .forEach(found::add);
                        if (seen.add(forecast.world())) {
                            next.add(forecast.world());
                        }
                    }
                }
            }
            frontier = next;
        }
        return List.copyOf(found);
    }

    /** Two threads and one object show every rule, once the first thread may also enter the other object. */
    private static boolean telling(Move move) {
        if (move.verb() == Verb.COMPETE
                || move.verb() == Verb.NOTIFYALL
                || move.actor().equals(Roster.THIRD)) {
            return false;
        }
        if (move.whom() != null) {
            return move.whom().equals(Roster.ME);
        }
        return move.keepsTo(Set.of(Roster.ACCOUNT)) || move.equals(Move.of(Roster.ME, Verb.ENTER, Roster.LEDGER));
    }

    private static List<List<Move>> corners() {
        Move enter = Move.of(Roster.ME, Verb.ENTER, Roster.ACCOUNT);
        Move hash = Move.of(Roster.ME, Verb.HASH, Roster.ACCOUNT);
        List<Move> idleMonitor = List.of(
                Move.of(Roster.ME, Verb.COMPETE, Roster.ACCOUNT),
                Move.of(Roster.RIVAL, Verb.EXIT),
                Move.of(Roster.ME, Verb.EXIT));
        return List.of(
                List.of(),
                List.of(hash, enter),
                List.of(enter, Move.of(Roster.ME, Verb.WAIT, Roster.ACCOUNT)),
                idleMonitor,
                Collections.nCopies(8, enter),
                Collections.nCopies(LockState.OLDEST, Move.of(Roster.ME, Verb.GC)));
    }
}

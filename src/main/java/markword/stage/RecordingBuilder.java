package markword.stage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.header.Field;
import markword.header.MarkWord;
import markword.header.State;
import markword.jvm.Jvm;
import markword.lock.LockState;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.lock.World;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the moves of many games into one {@link Recording}.
 *
 * <p>Each game has its own threads, objects and monitors, so their addresses and hashes differ from game to game. A
 * recording must be one game along every path. So the first word that is read of an object in some condition stands for
 * all later ones in that condition. Words are only ever taken whole, as they were read.
 */
public final class RecordingBuilder {
    private record Edge(World to, int reading) {}

    private final Jvm jvm;
    private final Map<World, Map<String, Edge>> positions = new LinkedHashMap<>();
    private final Map<List<Object>, MarkWord> firstWords = new HashMap<>();
    private final Map<MarkWord, ThreadId> holders = new HashMap<>();
    private final Map<List<Object>, Long> identities = new HashMap<>();
    private final Map<Reading.OfObject, Integer> objects = new LinkedHashMap<>();
    private final Map<Reading.OfThread, Integer> threads = new LinkedHashMap<>();
    private final Map<String, Integer> readings = new LinkedHashMap<>();

    public RecordingBuilder(Jvm jvm, World start, Reading fresh) {
        this.jvm = jvm;
        positions.put(start, new LinkedHashMap<>());
        if (index(start, Roster.ACCOUNT, fresh).isEmpty()) {
            throw new IllegalStateException("The first reading has nothing to disagree with");
        }
    }

    /**
     * Notes a move other than {@code compete}, unless it is known already.
     *
     * @return false if its words would show another hash, class or thread than the rest, and it is left out
     */
    public boolean add(World from, Move move, World to, Reading seen) {
        Map<String, Edge> known = positions.computeIfAbsent(from, world -> new LinkedHashMap<>());
        if (!known.containsKey(Recording.key(move))) {
            index(to, from.subject(move), seen).ifPresent(reading -> {
                known.put(Recording.key(move), new Edge(to, reading));
                positions.computeIfAbsent(to, world -> new LinkedHashMap<>());
            });
        }
        return known.containsKey(Recording.key(move));
    }

    private Optional<Integer> index(World world, ObjectId subject, Reading seen) {
        List<Integer> row = new ArrayList<>();
        for (ObjectId id : Roster.STORY.objects()) {
            Reading.OfObject object = seen.object(id);
            MarkWord word = first(world, id, object.word());
            if (word == null) {
                return Optional.empty();
            }
            MarkWord displaced = object.displaced() == null ? null : first(world, id, object.displaced());
            if (!hasOneIdentity(id, word) || (displaced != null && !hasOneIdentity(id, displaced))) {
                return Optional.empty();
            }
            row.add(number(objects, new Reading.OfObject(word, displaced, object.biasedTo(), object.owner())));
        }
        for (ThreadId id : Roster.STORY.threads()) {
            Reading.OfThread thread = seen.thread(id);
            Long hash = thread.returned() == null
                    ? null
                    : requireNonNull(identities.get(List.of(subject, Field.Kind.HASH)));
            row.add(number(
                    threads,
                    new Reading.OfThread(
                            thread.activity(),
                            thread.on(),
                            thread.depths(),
                            hash == null ? null : hash.intValue(),
                            thread.thrown())));
        }
        return Optional.of(number(readings, row(row.stream())));
    }

    /**
     * A biased word depends on its thread, and a Lock Record's place on the blocks that were open before its own. Null if
     * the word stands for another thread already: a new game's threads get the old ones' memory, in any order.
     */
    private @Nullable MarkWord first(World world, ObjectId id, MarkWord word) {
        LockState lock = world.lockState(id);
        ThreadId holder = null;
        int place = 0;
        if (word.state() == State.BIASED) {
            holder = lock.biasedTo();
        } else if (word.state() == State.THIN && word.points() && lock.owner() != null) {
            holder = lock.owner();
            place = world.threadState(holder).blocks().indexOf(id);
        }
        List<Object> condition = List.of(
                id, word.state(), word.hash() != null, String.valueOf(word.age()), String.valueOf(holder), place);
        if (holder != null
                && !firstWords.containsKey(condition)
                && !holder.equals(holders.merge(word, holder, (known, found) -> known))) {
            return null;
        }
        return firstWords.computeIfAbsent(condition, unused -> word);
    }

    private boolean hasOneIdentity(ObjectId id, MarkWord word) {
        return word.fields().stream()
                .filter(field ->
                        (field.kind() == Field.Kind.HASH || field.kind() == Field.Kind.CLASS) && field.value() != 0)
                .allMatch(field -> identities.computeIfAbsent(List.of(id, field.kind()), unused -> field.value())
                        == field.value());
    }

    private static <T> int number(Map<T, Integer> table, T value) {
        return table.computeIfAbsent(value, unused -> table.size());
    }

    private static String row(Stream<Integer> numbers) {
        return numbers.map(String::valueOf).collect(joining(" "));
    }

    public Recording build() {
        Map<World, Integer> worlds = new HashMap<>();
        positions.keySet().forEach(world -> number(worlds, world));
        Map<String, Integer> moves = new LinkedHashMap<>();
        List<String> rows = positions.values().stream()
                .map(edges -> row(edges.entrySet().stream()
                        .flatMap(edge -> Stream.of(
                                number(moves, edge.getKey()),
                                number(worlds, edge.getValue().to),
                                edge.getValue().reading))))
                .toList();
        return new Recording(
                jvm,
                List.copyOf(moves.keySet()),
                List.copyOf(objects.keySet()),
                List.copyOf(threads.keySet()),
                List.copyOf(readings.keySet()),
                rows);
    }
}

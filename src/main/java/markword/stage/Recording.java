package markword.stage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.jvm.Jvm;
import markword.lock.Move;
import markword.lock.Reading;
import markword.lock.Roster;

/**
 * Real games on one JVM, kept as a graph of the positions that they went through. The first position is the start.
 * Readings and positions are rows of numbers, and a row is parsed only when a game comes to it.
 *
 * @param moves as {@link #key} spells them
 * @param readings each has the index in {@code objects} of each object, and then that in {@code threads} of each thread
 * @param positions each has three indexes for every move that was made there: the move, the position that it led to, and the
 *     reading that it gave
 */
public record Recording(
        Jvm jvm,
        List<String> moves,
        List<Reading.OfObject> objects,
        List<Reading.OfThread> threads,
        List<String> readings,
        List<String> positions) {
    record Edge(int position, int reading) {}

    /** {@code exit} is one move, whether or not its object is named. */
    static String key(Move move) {
        return (move.verb().takesLock() ? move : new Move(move.actor(), move.verb(), null, move.whom())).toString();
    }

    Optional<Edge> edge(int position, Move move) {
        int wanted = moves.indexOf(key(move));
        int[] row = numbers(positions.get(position));
        for (int at = 0; at < row.length; at += 3) {
            if (row[at] == wanted) {
                return Optional.of(new Edge(row[at + 1], row[at + 2]));
            }
        }
        return Optional.empty();
    }

    /** Whether moves other than {@code compete} keep to what was recorded. */
    boolean covers(int from, List<Move> parts) {
        return parts.isEmpty()
                || edge(from, parts.get(0))
                        .filter(edge -> covers(edge.position, parts.subList(1, parts.size())))
                        .isPresent();
    }

    Reading reading(int index) {
        PrimitiveIterator.OfInt row = IntStream.of(numbers(readings.get(index))).iterator();
        Reading reading = new Reading(new LinkedHashMap<>(), new LinkedHashMap<>());
        Roster.STORY.objects().forEach(object -> reading.objects().put(object, objects.get(row.nextInt())));
        Roster.STORY.threads().forEach(thread -> reading.threads().put(thread, threads.get(row.nextInt())));
        return reading;
    }

    private static int[] numbers(String row) {
        return row.isEmpty()
                ? new int[0]
                : Stream.of(row.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    public Stage stage() {
        return new RecordedStage(this);
    }
}

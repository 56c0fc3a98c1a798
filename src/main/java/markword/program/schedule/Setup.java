package markword.program.schedule;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.probe.Cells;
import markword.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * What a schedule needs besides its moves. Most need nothing. It is spelt on the schedule's first line, as in
 * {@code with hashes 1,2 stops 1@17,2@40}.
 *
 * @param hashes for each object, as they are first hashed, the rank of its identity hash among the earlier ones
 * @param stops a thread's number, and which of its points inside the JDK it stops at
 * @param seed chooses the random numbers, and how fast the clock goes
 */
public record Setup(List<Integer> hashes, List<Stop> stops, int seed) {
    public static final Setup NONE = new Setup(List.of(), List.of(), 0);

    private static final Pattern SPELT = Pattern.compile(
            "with(?: hashes (\\d{1,9}(?:,\\d{1,9})*+))?(?: stops (\\d{1,9}@\\d{1,9}(?:,\\d{1,9}@\\d{1,9})*+))?(?: seed (\\d{1,9}))?");

    public record Stop(int thread, int point) {
        @Override
        public String toString() {
            return thread + "@" + point;
        }
    }

    /** Nothing, if the line is no set-up. */
    public static Optional<Setup> parse(String line) {
        Matcher parts = SPELT.matcher(Spelling.plain(line).replaceAll("\\s+", " "));
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Setup(
                        items(parts.group(1)).map(Integer::valueOf).toList(),
                        items(parts.group(2))
                                .map(stop -> stop.split("@", -1))
                                .map(stop -> new Stop(Integer.parseInt(stop[0]), Integer.parseInt(stop[1])))
                                .toList(),
                        items(parts.group(3)).mapToInt(Integer::parseInt).sum()))
                .filter(setup -> !setup.equals(NONE));
    }

    private static Stream<String> items(@Nullable String list) {
        return list == null ? Stream.empty() : Stream.of(list.split(",", -1));
    }

    static Setup read(Cells cells) {
        List<Integer> hashes =
                Stream.generate(cells::number).limit(cells.number()).toList();
        return new Setup(
                hashes,
                Stream.generate(() -> new Stop(cells.number(), cells.number()))
                        .limit(cells.number())
                        .toList(),
                cells.number());
    }

    Cells.Builder writeTo(Cells.Builder line) {
        line.put(hashes.size());
        hashes.forEach(line::put);
        line.put(stops.size());
        stops.forEach(stop -> line.put(stop.thread).put(stop.point));
        return line.put(seed);
    }

    /** The lines of a schedule that has this set-up. */
    public List<String> spell(List<Position.Move> moves) {
        Stream<String> first = equals(NONE)
                ? Stream.empty()
                : Stream.of(
                        "with" + part("hashes", hashes) + part("stops", stops) + (seed == 0 ? "" : " seed " + seed));
        return Stream.concat(first, moves.stream().map(Object::toString)).toList();
    }

    private static String part(String name, List<?> items) {
        return items.isEmpty()
                ? ""
                : items.stream().map(Object::toString).collect(Collectors.joining(",", " " + name + " ", ""));
    }
}

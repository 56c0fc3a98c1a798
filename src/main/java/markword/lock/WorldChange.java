package markword.lock;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one entry, exit or call changed. Goals are judged on a sequence of these.
 *
 * @param second what the same did on a second JVM, where two make the same moves
 */
public record WorldChange(
        World before,
        World now,
        List<RuleEvent> events,
        @Nullable WorldChange second) {
    public WorldChange(World before, World now, List<RuleEvent> events) {
        this(before, now, events, null);
    }

    /** The moment at which a game begins. */
    public static WorldChange still(World world) {
        return new WorldChange(world, world, List.of());
    }

    /** Where this has led, as a change in which nothing happens. */
    public WorldChange atRest() {
        return new WorldChange(now, now, List.of(), second == null ? null : second.atRest());
    }

    public WorldChange beside(WorldChange other) {
        return new WorldChange(before, now, events, other);
    }

    /** The parts of one move on two JVMs, paired. */
    public static List<WorldChange> beside(List<WorldChange> first, List<WorldChange> second) {
        return IntStream.range(0, first.size())
                .mapToObj(i -> i < second.size() ? first.get(i).beside(second.get(i)) : first.get(i))
                .toList();
    }

    /** The change on whichever of the two JVMs has that profile. */
    public Optional<WorldChange> on(Profile profile) {
        return Profile.of(now.traits()) == profile
                ? Optional.of(this)
                : Optional.ofNullable(second).flatMap(other -> other.on(profile));
    }
}

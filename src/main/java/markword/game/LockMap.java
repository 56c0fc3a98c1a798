package markword.game;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import markword.lock.Traits;
import markword.lock.Transition;
import markword.progress.Progress;
import markword.progress.ProgressEvent;

/** A JVM's state machine, with the roads that the player has travelled. */
public record LockMap(Traits traits, List<Transition> roads, Set<Transition> travelled) {
    public static LockMap of(Traits traits, Progress progress) {
        List<Transition> roads = Transition.changes(traits);
        Set<Transition> travelled = progress.all(ProgressEvent.Travelled.class).stream()
                .map(road -> new Transition(road.from(), road.to(), road.rule()))
                .filter(roads::contains)
                .collect(Collectors.toSet());
        return new LockMap(traits, roads, travelled);
    }

    /** With the roads of one game. */
    public static LockMap after(Traits traits, List<Turn> turns) {
        return new LockMap(
                traits,
                Transition.changes(traits),
                turns.stream().flatMap(turn -> turn.roads().stream()).collect(Collectors.toSet()));
    }

    public Set<Transition> travelledBeyond(LockMap earlier) {
        return travelled.stream()
                .filter(road -> !earlier.travelled.contains(road))
                .collect(Collectors.toSet());
    }
}

package markword.game.campaign;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import markword.jvm.InstalledJvm;
import markword.stage.Recording;
import markword.stage.Stage;
import markword.stage.StagePool;
import org.jspecify.annotations.Nullable;

/**
 * The JVMs that a chapter's moves are made on.
 *
 * @param first the one that the story is told of, and the goal judged on
 * @param second one that makes the same moves beside it
 */
public record Casting(Source first, @Nullable Source second) {
    /** A JVM here, or else a recording. */
    public sealed interface Source {
        record Live(InstalledJvm installed) implements Source {}

        /** It is read only once the children have been started. */
        record Recorded(Supplier<Recording> recording) implements Source {}
    }

    public Stage firstStage(StagePool stages) {
        return first instanceof Source.Live live
                ? stages.stage(live.installed)
                : ((Source.Recorded) first).recording.get().stage();
    }

    public Optional<Stage> secondStage(StagePool stages) {
        if (second instanceof Source.Live live) {
            return Optional.of(
                    first instanceof Source.Live ? stages.second(live.installed) : stages.stage(live.installed));
        }
        stages.closeSecond();
        return second instanceof Source.Recorded recorded
                ? Optional.of(recorded.recording.get().stage())
                : Optional.empty();
    }

    /** The JVM that {@link StagePool#stage} will be asked for. */
    public Optional<InstalledJvm> firstLive() {
        return Stream.of(first, second)
                .flatMap(source -> source instanceof Source.Live live ? Stream.of(live.installed) : Stream.empty())
                .findFirst();
    }
}

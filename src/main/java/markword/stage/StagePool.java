package markword.stage;

import java.util.stream.Stream;
import markword.jvm.InstalledJvm;
import org.jspecify.annotations.Nullable;

/** Keeps the stage in use open, and one more warm, so that the next game starts at once. */
public final class StagePool implements AutoCloseable {
    private @Nullable LiveStage open;
    private @Nullable LiveStage spare;
    private @Nullable LiveStage second;

    public synchronized Stage stage(InstalledJvm jvm) {
        if (open != null && open.isAt(jvm)) {
            return open;
        }
        shut(open);
        if (spare != null && spare.isAt(jvm)) {
            open = spare;
            spare = null;
        } else {
            open = new LiveStage(jvm);
        }
        return open;
    }

    /** One that stays open beside the stage in use. */
    public synchronized Stage second(InstalledJvm jvm) {
        if (second == null || !second.isAt(jvm)) {
            shut(second);
            second = new LiveStage(jvm);
        }
        return second;
    }

    public synchronized void closeSecond() {
        shut(second);
        second = null;
    }

    /** Starts the child for a stage that will soon be wanted. */
    public synchronized void prepare(InstalledJvm jvm) {
        if (Stream.of(open, spare).noneMatch(stage -> stage != null && stage.isAt(jvm))) {
            shut(spare);
            spare = new LiveStage(jvm);
        }
    }

    private static void shut(@Nullable Stage stage) {
        if (stage != null) {
            stage.close();
        }
    }

    /** Ends the children. The pool can still be used. */
    @Override
    public synchronized void close() {
        closeSecond();
        shut(open);
        shut(spare);
        open = null;
        spare = null;
    }
}

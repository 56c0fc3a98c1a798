package markword.stage;

import java.util.List;
import markword.jvm.Jvm;
import markword.jvm.JvmLabel;
import markword.lock.Move;
import markword.lock.Reading;
import org.jspecify.annotations.Nullable;

/** Where moves are made and readings come from. */
public interface Stage extends AutoCloseable {
    Jvm jvm();

    /** The child's process id, or null if this is a recording. */
    @Nullable
    Long pid();

    default JvmLabel label() {
        return JvmLabel.of(jvm(), pid() == null);
    }

    /** Starts a game with new objects and idle threads. */
    Reading reset();

    /** Whether it can make these possible moves, one after another. Only a recording has an edge. */
    default boolean canMake(List<Move> parts) {
        return true;
    }

    /** Makes a possible move other than {@code compete}, and returns once the JVM has settled. */
    Reading make(Move move);

    @Override
    void close();
}

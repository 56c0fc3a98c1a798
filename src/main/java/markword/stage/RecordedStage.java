package markword.stage;

import java.util.List;
import markword.jvm.Jvm;
import markword.lock.Move;
import markword.lock.Reading;
import org.jspecify.annotations.Nullable;

/** A stage that gives back what a real JVM showed in the same position. */
final class RecordedStage implements Stage {
    private final Recording recording;
    private int position;

    RecordedStage(Recording recording) {
        this.recording = recording;
    }

    @Override
    public Jvm jvm() {
        return recording.jvm();
    }

    @Override
    public @Nullable Long pid() {
        return null;
    }

    @Override
    public Reading reset() {
        position = 0;
        return recording.reading(0);
    }

    @Override
    public boolean canMake(List<Move> parts) {
        return recording.covers(position, parts);
    }

    @Override
    public Reading make(Move move) {
        Recording.Edge edge = recording.edge(position, move).orElseThrow();
        position = edge.position();
        return recording.reading(edge.reading());
    }

    @Override
    public void close() {}
}

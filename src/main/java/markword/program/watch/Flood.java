package markword.program.watch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Keeps a timeline readable when a program prints without end. Past the first screens, output and counts are gathered and
 * told now and then, with the latest lines. A line unlike any before it is still told at once.
 */
public final class Flood implements Consumer<WatchEvent> {
    private static final int ROWS_IN_FULL = 200;
    private static final int MOST_SHAPES = 250;
    private static final int LATEST_LINES = 3;
    private static final int BEATS_TO_A_SECOND = 20;
    private static final Pattern NUMBER = Pattern.compile("\\d\\p{XDigit}*");

    private final Consumer<WatchEvent> next;
    private final Set<String> shapes = new HashSet<>();
    private final Deque<WatchEvent.Output> latest = new ArrayDeque<>();
    private final Map<List<Object>, WatchEvent.Folded> counts = new LinkedHashMap<>();
    private long rows;
    private long skipped;
    private int quietBeats;
    private int beatsGathered;
    private int beatsToGather = BEATS_TO_A_SECOND;

    public Flood(Consumer<WatchEvent> next) {
        this.next = next;
    }

    @Override
    public void accept(WatchEvent event) {
        rows += event instanceof WatchEvent.Output || event instanceof WatchEvent.Folded ? 1 : 0;
        if (event instanceof WatchEvent.Output output && !isNew(output) && rows > ROWS_IN_FULL) {
            quietBeats = 0;
            latest.add(output);
            if (latest.size() > LATEST_LINES) {
                latest.remove();
                skipped++;
            }
        } else if (event instanceof WatchEvent.Folded fold && rows > ROWS_IN_FULL) {
            quietBeats = 0;
            counts.merge(
                    List.of(fold.kind(), fold.thread(), fold.line(), String.valueOf(fold.object())),
                    fold,
                    (some, more) -> new WatchEvent.Folded(
                            more.kind(),
                            more.thread(),
                            more.line(),
                            more.object(),
                            more.before(),
                            more.after(),
                            some.count() + more.count()));
        } else {
            if (!(event instanceof WatchEvent.Beat) || isDue()) {
                flush();
            }
            next.accept(event);
        }
    }

    /** By its words, whatever its numbers. */
    private boolean isNew(WatchEvent.Output output) {
        return shapes.size() < MOST_SHAPES
                && shapes.add(NUMBER.matcher(output.text()).replaceAll("0"));
    }

    /** A trickle is shown as it comes, and a flood at ever longer intervals. */
    private boolean isDue() {
        boolean paused = ++quietBeats > (skipped == 0 && counts.isEmpty() ? 0 : BEATS_TO_A_SECOND / 2);
        if (++beatsGathered < beatsToGather) {
            return paused;
        }
        beatsToGather *= skipped > 0 ? 2 : 1;
        return true;
    }

    /** Tells what has been gathered. */
    public void flush() {
        counts.values().forEach(next);
        if (skipped > 0) {
            next.accept(new WatchEvent.Skipped(skipped));
        }
        latest.forEach(next);
        counts.clear();
        latest.clear();
        skipped = 0;
        beatsGathered = 0;
    }
}

package markword.terminal;

import java.io.UncheckedIOException;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/** Shows that a run is still going, once it has taken a second. */
public final class RunTicker implements AutoCloseable {
    private static final long SECOND_MILLIS = 1_000;

    private final Timer timer = new Timer(true);
    private final Screen screen;
    private final String label;
    private int seconds;
    private boolean closed;
    private @Nullable UncheckedIOException failure;

    public RunTicker(Screen screen, String label) {
        this.screen = screen;
        this.label = label;
        screen.flush();
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        tick();
                    }
                },
                SECOND_MILLIS,
                SECOND_MILLIS);
    }

    private synchronized void tick() {
        try {
            if (!closed) {
                screen.inPlace(label + ".".repeat(seconds++));
            }
        } catch (UncheckedIOException e) {
            // It is for the thread that plays to hear of.
            failure = e;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        if (failure != null) {
            throw failure;
        }
        if (seconds > 0) {
            screen.inPlace("");
        }
    }
}

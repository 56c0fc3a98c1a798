package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ledger of one object's monitor. */
public final class Monitor {
    /** Oldest first. */
    public final List<ThreadState> waiters = new ArrayList<>(2);

    public final Clock clock = new Clock();
    public @Nullable ThreadState owner;
    public int depth;

    /** Whether the program itself locks it, and not only the JDK on its behalf. */
    public boolean shown;
}

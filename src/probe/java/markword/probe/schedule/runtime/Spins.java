package markword.probe.schedule.runtime;

import java.util.HashSet;
import java.util.Set;
import markword.probe.schedule.model.Variable;

/**
 * Tells when the JDK's code is spinning: reading the same volatile variables again and again, while nothing changes. Such
 * reads are left out of the thread's digest and are no choices, since every lap is like the one before.
 */
public final class Spins {
    /** More than any spin that the JDK gives up by itself. */
    private static final int MOST_REPEATS = 5_000;

    private final Set<Variable> read = new HashSet<>();
    private long changes;
    private int repeats;
    private boolean yielded;

    /** The thread has got somewhere. */
    public void reset() {
        if (!read.isEmpty()) {
            read.clear();
        }
        repeats = 0;
        yielded = false;
    }

    private void notice(long changesNow) {
        if (changesNow != changes) {
            changes = changesNow;
            reset();
        }
    }

    /** Notes a read, and says whether it is one of a spin. */
    public boolean repeats(Variable variable, long changesNow) {
        notice(changesNow);
        repeats = read.add(variable) ? 0 : repeats + 1;
        return isSpinning();
    }

    private boolean isSpinning() {
        return repeats > 3 * read.size() + 4;
    }

    /** Whether it has spun for so long that only another thread can end it. */
    public boolean isStalled() {
        boolean stalled = repeats > MOST_REPEATS || (yielded && isSpinning());
        if (stalled) {
            repeats = 3 * read.size() + 5;
            yielded = false;
        }
        return stalled;
    }

    public void yielded() {
        yielded = true;
    }
}

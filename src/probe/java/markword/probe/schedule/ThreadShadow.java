package markword.probe.schedule;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import markword.probe.Protocol;
import org.jspecify.annotations.Nullable;

/** All that is known of one started thread. */
final class ThreadShadow {
    final Run run;
    final ScheduledThread thread;
    final int index;

    /** As it was when the thread was started. */
    final String name;

    /** The same in every run: it goes by who started it, and not by when. */
    final long id;

    final Clock clock = new Clock();

    /** What interrupts and unparks carry to it. */
    final Clock signals = new Clock();

    /** Digests all that its stack can depend on: where it has been, and the values that it has read. */
    long hash;

    /** The monitors and ReentrantLocks that it holds, outermost first. */
    final List<ObjectShadow> held = new ArrayList<>();

    /** The calls into the JDK, and the static initialisers, that it is inside. */
    final List<JdkCall> calls = new ArrayList<>();

    /** The sites at which it has called the program's own methods, the latest first. */
    final List<Integer> ownCalls = new ArrayList<>();

    @Nullable
    Operation next;

    int choice;
    int site = Protocol.NONE;
    int children;

    /** What a word that is biased to it holds. */
    long address;

    boolean begun;
    boolean ended;

    /** Whether it has been sent at a monitor that was held, or is on its way back from a wait. */
    boolean queued;

    boolean interrupted;
    boolean permit;
    boolean wokenByInterrupt;
    boolean mayWakeSpuriously;
    boolean wokeSpuriously;

    /** Its own clock, which stands still except when one of its time limits runs out. */
    long nanos;

    int initialising;

    /** Whether it has gone round a loop and changed nothing since it was last chosen. */
    boolean spinning;

    boolean wrote;

    volatile boolean hasTurn;

    /** The monitor that it must really block on, or is really waiting on. */
    volatile @Nullable Object steeredOn;

    volatile boolean insideSteering;

    /** Its accesses to variables that may be in a race, since the search last chose it. */
    private final Set<Long> footprint = new HashSet<>();

    private long footprintHash;

    ThreadShadow(Run run, ScheduledThread thread, int index, long id) {
        this.run = run;
        this.thread = thread;
        this.index = index;
        name = thread.getName();
        this.id = id;
        hash = id;
        clock.tick(index);
    }

    void absorb(long value) {
        hash = Hashes.mix(hash, value);
    }

    void acquire(Clock from) {
        clock.join(from);
    }

    void release(Clock to) {
        to.join(clock);
        clock.tick(index);
    }

    void addToFootprint(long access) {
        if (footprint.add(access)) {
            footprintHash += access;
        }
    }

    boolean hasFootprint() {
        return !footprint.isEmpty();
    }

    void clearFootprint() {
        footprint.clear();
        footprintHash = 0;
    }

    @Nullable
    JdkCall innermostCall() {
        return calls.isEmpty() ? null : calls.get(calls.size() - 1);
    }

    long state() {
        long state = Hashes.mix(id, footprintHash, thread.getName().hashCode());
        if (ended || next == null) {
            return state;
        }
        boolean inWaitSet =
                next.monitor != null && next.monitor.monitor().waiters.contains(this);
        boolean[] flags = {queued, interrupted, permit, wokenByInterrupt, wokeSpuriously, inWaitSet, thread.isDaemon()};
        long bits = next.step.ordinal();
        for (boolean flag : flags) {
            bits = bits << 1 | (flag ? 1 : 0);
        }
        return Hashes.mix(state, hash, Hashes.mix(bits, next.site, next.object == null ? 0 : next.object.id));
    }
}

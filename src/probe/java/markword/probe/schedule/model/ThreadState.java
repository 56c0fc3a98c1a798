package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import markword.probe.gate.Gate;
import markword.probe.gate.Listener;
import org.jspecify.annotations.Nullable;

/** The part of a thread that digests and clocks are about. */
public class ThreadState {
    public final int index;

    /** The same in every run: it goes by who started it, and not by when. */
    public final long id;

    public final Clock clock = new Clock();

    /** Digests all that its stack can depend on: where it has been, and the values that it has read. */
    public long hash;

    /** The monitors and ReentrantLocks that it holds, outermost first. */
    public final List<ObjectShadow> held = new ArrayList<>();

    /** The monitors that the JDK's code has taken on it, of objects that have no shadow yet. */
    public final List<Object> heldUnseen = new ArrayList<>();

    /** Where garbage is collected, the objects that its stack may refer to, oldest first. */
    public final List<ObjectShadow> onItsStack = new ArrayList<>(0);

    public boolean ended;

    /** Whether it has gone round a loop and changed nothing since it was last chosen. */
    public boolean spinning;

    public boolean wrote;

    /** How many static initialisers it is inside that touch nothing but their own class. */
    public int inOnePiece;

    int hashesMade;

    // The cells that it is about to write, and their part in the heap's digest until then.
    @Nullable
    ObjectShadow writing;

    int writingFrom;
    int writingTo;
    long writingShare;

    /** Its accesses to variables that may be in a race, since the search last chose it. */
    private final Set<Long> footprint = new HashSet<>();

    protected long footprintHash;

    protected ThreadState(int index, long id) {
        this.index = index;
        this.id = id;
        hash = id;
        clock.tick(index);
    }

    /** Null for a thread that has not been started, or is none of the program's. */
    public static @Nullable ThreadState behind(@Nullable Object thread) {
        Listener listener = thread instanceof Thread ? Gate.listener((Thread) thread) : null;
        return listener == null ? null : (ThreadState) listener.owner();
    }

    public void absorb(long value) {
        hash = Hashes.mix(hash, value);
    }

    void cameBy(ObjectShadow shadow) {
        if (shadow.onAStackAt >= onItsStack.size() || onItsStack.get(shadow.onAStackAt) != shadow) {
            shadow.onAStackAt = onItsStack.size();
            onItsStack.add(shadow);
        }
    }

    /** Of all but the first so many. */
    public void letGo(int kept) {
        onItsStack.subList(Math.min(kept, onItsStack.size()), onItsStack.size()).clear();
    }

    public void acquire(Clock from) {
        clock.join(from);
    }

    public void release(Clock to) {
        to.join(clock);
        clock.tick(index);
    }

    public void changedSomething() {
        wrote = true;
        spinning = false;
    }

    /** In the ledger. */
    public void take(ObjectShadow shadow) {
        Monitor monitor = shadow.monitor();
        monitor.owner = this;
        monitor.depth++;
        held.add(shadow);
        acquire(monitor.clock);
    }

    /** Whether it was there. */
    public boolean forgetUnseen(Object monitor) {
        for (int i = heldUnseen.size() - 1; i >= 0; i--) {
            if (heldUnseen.get(i) == monitor) {
                heldUnseen.remove(i);
                return true;
            }
        }
        return false;
    }

    void addToFootprint(long access) {
        if (footprint.add(access)) {
            footprintHash += access;
        }
    }

    public boolean hasFootprint() {
        return !footprint.isEmpty();
    }

    public void clearFootprint() {
        footprint.clear();
        footprintHash = 0;
    }
}

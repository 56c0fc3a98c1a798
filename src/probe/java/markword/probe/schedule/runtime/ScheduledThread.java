package markword.probe.schedule.runtime;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.gate.Gate;
import markword.probe.gate.Listener;
import markword.probe.gate.Memory;
import markword.probe.schedule.model.Clock;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.model.ThreadState;
import org.jspecify.annotations.Nullable;

/** One started thread of a program. It runs only when it has the turn. */
public final class ScheduledThread extends ThreadState implements AutoCloseable {
    public final Run run;
    public final Thread thread;

    /** As it was when the thread was started. */
    public final String name;

    /** What interrupts and unparks carry to it. */
    public final Clock signals = new Clock();

    /** Its base, and then the calls into the JDK and the static initialisers that it is inside. */
    public final List<JdkCall> calls = new ArrayList<>();

    /** The sites at which it has called the program's own methods, the latest first. */
    public final List<Integer> ownCalls = new ArrayList<>();

    /** The classes whose locks it has taken, and whose initialisers have yet to begin. */
    public final List<ObjectShadow> classLocks = new ArrayList<>(0);

    public final Spins spins = new Spins();

    /** For one that the JDK started, the program's call that led to it. */
    public @Nullable JdkCall origin;

    /** The thread that the program is about to start. */
    public @Nullable Object starting;

    public @Nullable Operation next;
    public @Nullable LockCall inLock;
    public int choice;
    public int site = Protocol.NONE;
    public int children;
    /** How often it has read an input that can decide something. */
    public int inputsRead;
    /** The methods in which it is inside a loop that is meant to run for ever. */
    public final Set<Integer> endlessIn = new HashSet<>();

    /** Digests the places at which it has paused. Two threads that run the same code alike have the same one. */
    public long trail;

    public int initialising;
    int innerPoints;

    /** What a word that is biased to it holds. */
    public long address;

    public boolean begun;

    /** Whether it has been sent at a monitor that was held, or is on its way back from a wait. */
    public boolean queued;

    /** Its interrupt flag while it is not running. */
    public boolean interrupted;

    public boolean permit;
    public boolean wokenByInterrupt;
    public boolean mayWakeSpuriously;
    public boolean wokeSpuriously;

    /** The clock that locks read. It stands still except when one of this thread's time limits runs out. */
    public long nanos;

    volatile boolean hasTurn;

    /** The monitor that it must really block on, or is really waiting on. */
    public volatile @Nullable Object steeredOn;

    volatile boolean insideSteering;

    private final Listener listener;

    public ScheduledThread(Run run, Thread thread, long id) {
        super(run.threads.size(), id);
        this.run = run;
        this.thread = thread;
        name = thread.getName();
        calls.add(new JdkCall(null, id));
        listener = run.image.listeners.apply(this);
        Gate.listen(thread, listener);
    }

    public static @Nullable ScheduledThread of(@Nullable Object thread) {
        return (ScheduledThread) behind(thread);
    }

    /** The current thread, for the length of one of the program's hooks. Until it is closed, the JDK's own hooks are off. */
    public static ScheduledThread current() {
        ScheduledThread me = of(Thread.currentThread());
        if (me == null || me.run.over) {
            throw Run.Abandoned.ONE;
        }
        if (me.listener.mode != Listener.ON) {
            throw me.run.limitReached(ScheduleProtocol.Doubt.STUCK_IN_JDK);
        }
        me.listener.mode = Listener.OFF;
        me.catchUp();
        return me;
    }

    @Override
    public void close() {
        listener.mode = Listener.ON;
    }

    /** At the start of every hook. */
    public void catchUp() {
        run.heap.settle(this);
        if (interrupted) {
            interrupted = false;
            acquire(signals);
            thread.interrupt();
        }
        if (address == 0 && run.steering.realMonitors) {
            address = Memory.getLong(thread, Synchronizers.offset(thread, "eetop"));
        }
    }

    public JdkCall call() {
        return calls.get(calls.size() - 1);
    }

    /** Whether no code of the JDK is on its stack, but for a lock's. */
    boolean isOutsideCollections() {
        return ended || calls.size() == (inLock == null ? 1 : 2);
    }

    long state() {
        long state = Hashes.mix(id, footprintHash, (interrupted ? 1 : 0) + 2L * inputsRead);
        if (ended || next == null) {
            return state;
        }
        boolean inWaitSet =
                next.monitor != null && next.monitor.monitor().waiters.contains(this);
        boolean[] flags = {queued, permit, wokenByInterrupt, wokeSpuriously, inWaitSet};
        long bits = next.step.ordinal();
        for (boolean flag : flags) {
            bits = bits << 1 | (flag ? 1 : 0);
        }
        return Hashes.mix(state, hash, Hashes.mix(bits, next.site, next.object == null ? 0 : next.object.id));
    }
}

package markword.probe.schedule.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.ObjectShadow;
import org.jspecify.annotations.Nullable;

/** A call from the program into the JDK that a thread is inside, or a static initialiser, or the thread's own base. */
public final class JdkCall {
    /** Null for a thread's base, in which the JDK runs a task or a pool's loop. */
    public final Image.@Nullable Site site;

    public final long hashBefore;
    public @Nullable ObjectShadow receiver;

    /** What the player is told that it is about: its receiver, or else an argument that is shared. */
    public @Nullable ObjectShadow subject;

    /** What a view that it returns would be a view of. */
    public @Nullable ObjectShadow source;

    /** The objects of the JDK's that it was given. */
    public final List<ObjectShadow> operands = new ArrayList<>(0);

    /** The arrays that code with no hooks is working on. */
    public final List<ObjectShadow> lent = new ArrayList<>(0);

    public boolean isStep;

    /** A step that is put off until the call first touches something shared, so that it can be that very access. */
    public @Nullable Step owed;

    /** For a static initialiser, the ledger of its class's lock. */
    public @Nullable ObjectShadow initialises;

    public boolean calledBack;
    public int stepsInside;
    /** How many random numbers it has asked for. */
    public int draws;

    /** The object whose linearizable method it is in, and how deep. */
    public @Nullable ObjectShadow atomicIn;

    public int atomicDepth;

    /** Whether its next inner point is a choice all the same, as after a lambda that took steps. */
    public boolean resumesAtomic;

    /** Whether it has come to the code of an executor or a future, and is taken as atomic from there on. */
    public boolean pooled;

    /** A future that it has completed, or else itself. Its next access to anything else is a choice. */
    public @Nullable Object finished;

    public JdkCall(Image.@Nullable Site site, long hashBefore) {
        this.site = site;
        this.hashBefore = hashBefore;
    }

    public boolean isAtomic() {
        return atomicIn != null || pooled;
    }

    /** A task has been handed over, or may have ended. */
    public void letOthersIn() {
        finished = pooled ? this : null;
    }

    public int siteNumber() {
        return site == null ? Protocol.NONE : site.number;
    }

    Operation payOwed(Operation next) {
        next.step = requireNonNull(owed);
        owed = null;
        return describe(next);
    }

    /** Makes an operation inside the call one that a player can be told of. */
    public Operation describe(Operation next) {
        next.site = siteNumber();
        next.object = subject;
        next.call = this;
        return next;
    }
}

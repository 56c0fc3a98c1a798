package markword.probe.schedule.hooks;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.gate.Gate;
import markword.probe.schedule.model.Access;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Layout;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** The JDK's reads and writes. Each is an inner point if its variable is shared, and a choice once that has been in a race. */
final class JdkAccesses {
    private static final int MOST_CELLS = 256;

    /** The fields by which a future is completed. */
    private static final List<String> OUTCOMES = Arrays.asList("result", "state", "status");

    private JdkAccesses() {}

    static void cell(ScheduledThread me, ObjectShadow holder, int cell, int how) {
        if (cell < 0 || cell >= holder.cells) {
            return;
        }
        Heap heap = me.run.heap;
        Layout.Slot slot = holder.slot(cell);
        if ((how & Gate.POOLED) != 0 && !me.run.opensPools) {
            inAPool(me.call(), holder, slot, how);
        }
        boolean writes = (how & Gate.WRITE) != 0;
        boolean ordered = (how & Gate.ORDERED) != 0 || (slot != null && slot.isVolatile);
        boolean fixed = slot != null && (slot.threadLocal || (slot.isFinal && !writes));
        if (!fixed && heap.sharing.isShared(me, holder)) {
            Variable variable = holder.variable(cell);
            if (ordered && !writes && me.spins.repeats(variable, heap.changes) && spinsOn(me)) {
                return;
            }
            point(me, isChoice(me, variable, how) || (ordered && slot != null && slot.isOwn));
            record(me, variable, how, ordered || (slot != null && slot.benign));
            // The concurrent classes also publish through plain arrays, with fences that no hook sees.
            if (ordered || (slot == null && (how & Gate.CONCURRENT) != 0)) {
                synchronise(me, variable, how);
            }
        }
        Object value = holder.layout.reference(holder.object, cell);
        if ((how & Gate.COMPARES) != 0 && !me.call().isAtomic()) {
            heap.constants.compared(value, value);
        }
        if (!writes || (how & Gate.ORDERED) != 0) {
            me.absorb(heap.read(me, holder, cell, cell + 1));
        }
        if (writes) {
            heap.willWrite(me, holder, cell, cell + 1);
        } else if (value != null
                && slot != null
                && Layout.of(value).kind == Kind.OPAQUE
                && !slot.isOwn
                && isWrapper(holder)) {
            Unhooked.use(me, heap.shadow(me, value));
        }
    }

    private static void inAPool(JdkCall call, ObjectShadow holder, Layout.@Nullable Slot slot, int how) {
        if (!call.isAtomic() || (call.finished != null && call.finished != holder)) {
            call.resumesAtomic = true;
            call.finished = null;
        }
        call.pooled = true;
        if ((how & Gate.WRITE) != 0
                && holder.object instanceof java.util.concurrent.Future
                && slot != null
                && OUTCOMES.contains(slot.name)) {
            call.finished = holder;
        }
    }

    /** A collection only keeps its elements. Any other class may call an object that it has in a field. */
    private static boolean isWrapper(ObjectShadow holder) {
        String name = holder.object.getClass().getName();
        return !name.startsWith("java.util.concurrent.")
                && !name.startsWith("java.lang.")
                && !name.contains("$")
                && !(holder.object instanceof Optional);
    }

    /** False if it has paused, and something has changed meanwhile. */
    private static boolean spinsOn(ScheduledThread me) {
        long changes = me.run.heap.changes;
        if (me.spins.isStalled()) {
            me.spinning = true;
            Pauses.waitAt(me, me.call().describe(new Operation(Step.LOOP, Protocol.NONE, null)));
        }
        return changes == me.run.heap.changes;
    }

    private static boolean isAtomic(ScheduledThread me, int how) {
        return me.call().isAtomic() && (how & Gate.CONCURRENT) != 0;
    }

    private static boolean isChoice(ScheduledThread me, Variable variable, int how) {
        return !isAtomic(me, how) && me.run.knowledge.isRacy(variable);
    }

    static void point(ScheduledThread me, boolean branches) {
        if (me.run.alive > 1 || me.call().owed != null) {
            Pauses.inside(me, new Operation(Step.INSIDE, Protocol.NONE, null).branching(branches));
        }
    }

    private static void record(ScheduledThread me, Variable variable, int how, boolean harmless) {
        Access.Conflict conflict =
                harmless || (how & Gate.CONCURRENT) != 0 ? Access.Conflict.CHOICE : Access.Conflict.DATA_RACE;
        record(me, variable, how, (how & Gate.WEAK) != 0 ? Access.Conflict.DOUBT : conflict);
    }

    static void record(ScheduledThread me, Variable variable, int how, Access.Conflict conflict) {
        if (me.run.races.isWatching(me)) {
            JdkCall call = me.call();
            boolean atomic = isAtomic(me, how);
            Access access = new Access(
                    me, call.siteNumber(), Access.Mode.of((how & Gate.WRITE) != 0, atomic), variable, conflict);
            // An array that the program has named goes by that name. Anything else goes by the call's receiver.
            ObjectShadow holder = variable.holder;
            access.subject = call.subject == null || (holder != null && holder.birthSite != Protocol.NONE)
                    ? holder
                    : call.subject;
            access.inside = atomic ? call.atomicIn : null;
            me.run.record(access);
        }
    }

    private static void synchronise(ScheduledThread me, Variable variable, int how) {
        me.acquire(variable.clock);
        if ((how & Gate.WRITE) != 0) {
            me.release(variable.clock);
        }
    }

    /** An access to something that is no cell, and that threads may race on without fault. */
    static void quietly(ScheduledThread me, Variable variable, boolean writes) {
        point(me, me.run.knowledge.isRacy(variable));
        record(me, variable, writes ? Gate.WRITE : 0, Access.Conflict.CHOICE);
    }

    /** Many cells at one point, as in a copy. */
    static void range(ScheduledThread me, ObjectShadow holder, int from, int to, boolean writes) {
        if (me.run.heap.sharing.isShared(me, holder) && from < to && me.run.races.isWatching(me)) {
            int how = (writes ? Gate.WRITE : 0) | (isConcurrent(me.call().subject) ? Gate.CONCURRENT : 0);
            if (to - from > MOST_CELLS) {
                record(me, holder.variable(Variable.WHOLE), how, Access.Conflict.DOUBT);
            }
            for (int cell = from; cell < to && to - from <= MOST_CELLS; cell++) {
                Layout.Slot slot = holder.slot(cell);
                record(me, holder.variable(cell), how, slot != null && (slot.benign || slot.isVolatile));
            }
        }
        if (writes) {
            me.run.heap.willWrite(me, holder, from, to);
        } else {
            me.absorb(me.run.heap.read(me, holder, from, to));
        }
    }

    private static boolean isConcurrent(@Nullable ObjectShadow subject) {
        return subject != null && subject.object.getClass().getName().startsWith("java.util.concurrent.");
    }

    /** The inner point that comes before {@link #range}. */
    static void pointBefore(ScheduledThread me, @Nullable ObjectShadow holder) {
        if (holder != null && me.run.heap.sharing.isShared(me, holder)) {
            boolean racy = me.run.knowledge.isRacy(holder.variable(Variable.WHOLE));
            for (int cell = 0; cell < holder.layout.slots.length; cell++) {
                racy |= me.run.knowledge.isRacy(holder.variable(cell));
            }
            point(me, racy && !me.call().isAtomic());
        }
    }

    static void arraycopy(ScheduledThread me, Object from, int fromIndex, Object to, int toIndex, int length) {
        ObjectShadow source = part(me, from, fromIndex, length);
        ObjectShadow target = part(me, to, toIndex, length);
        pointBefore(me, source);
        pointBefore(me, target == source ? null : target);
        if (source != null) {
            range(me, source, fromIndex, fromIndex + length, false);
        }
        if (target != null) {
            range(me, target, toIndex, toIndex + length, true);
        }
    }

    /** Null if it has no shadow, or the copy is going to throw. */
    private static @Nullable ObjectShadow part(ScheduledThread me, Object array, int index, int length) {
        ObjectShadow shadow = me.run.heap.known(array);
        return shadow != null && shadow.kind == Kind.ARRAY && index >= 0 && length > 0 && length <= shadow.cells - index
                ? shadow
                : null;
    }

    static void cloning(ScheduledThread me, Object object) {
        ObjectShadow original = me.run.heap.known(object);
        pointBefore(me, original);
        if (original != null) {
            range(me, original, 0, original.cells, false);
        }
    }
}

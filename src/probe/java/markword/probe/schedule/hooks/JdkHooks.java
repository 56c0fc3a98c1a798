package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.gate.Gate;
import markword.probe.gate.Listener;
import markword.probe.gate.Memory;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Layout;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.patch.PatchedClasses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** Passes on what the patched JDK reports of one thread. */
public final class JdkHooks extends Listener {
    private static final int NONE = Protocol.NONE;
    private static final int MOST_AFTER_THE_END = 1_000_000;

    /** The cell of each field that the JDK's code names. It is the same in every subclass. */
    private static final Map<String, Integer> CELLS = new HashMap<>();

    private final ScheduledThread me;
    private final Heap heap;
    private final List<Class<?>> resetting = new ArrayList<>(0);
    private int afterTheEnd;

    public JdkHooks(ScheduledThread me) {
        this.me = me;
        heap = me.run.heap;
    }

    @Override
    public Object owner() {
        return me;
    }

    /** Before an operation that could wait, or start something. A thread whose run is over must not get past it. */
    private void enter() {
        if (me.run.over) {
            throw Run.Abandoned.ONE;
        }
        me.catchUp();
    }

    /** Before any other. The JDK may be half-way through changing something that outlives the run, so it is let finish. */
    private @Nullable ObjectShadow known(Object object) {
        if (me.run.over) {
            if (++afterTheEnd > MOST_AFTER_THE_END) {
                throw Run.Abandoned.ONE;
            }
            return null;
        } else if (me.run.loops.isEndless()) {
            throw me.run.limitReached(Doubt.ENDLESS);
        }
        me.catchUp();
        return heap.known(object);
    }

    @Override
    public void field(Object holder, String name, int how) {
        ObjectShadow shadow = known(holder);
        if (shadow != null && shadow.cells > 0) {
            Integer cell = CELLS.get(name);
            if (cell == null) {
                int dot = name.indexOf('.');
                cell = shadow.layout.cell(holder, name.substring(0, dot), name.substring(dot + 1));
                CELLS.put(name, cell);
            }
            JdkAccesses.cell(me, shadow, cell, how);
        }
    }

    /** The first use in a run makes them afresh. */
    @Override
    public void statics(Class<?> type) {
        enter();
        if (heap.known(type) == null && !resetting.contains(type)) {
            try {
                resetting.add(type);
                Gate.reset(type.getDeclaredMethod(PatchedClasses.RESET));
            } catch (ReflectiveOperationException e) {
                throw me.run.limitReached(Doubt.STUCK_IN_JDK);
            }
            heap.addStatics(me, type);
        }
    }

    @Override
    public void element(Object array, int index, int how) {
        ObjectShadow shadow = known(array);
        if (shadow != null) {
            JdkAccesses.cell(me, shadow, index, how);
        }
    }

    @Override
    public void memory(Object holder, long offset, int how) {
        enter();
        ObjectShadow shadow = known(holder);
        if (shadow != null) {
            JdkAccesses.cell(me, shadow, shadow.layout.cellAt(offset), how);
        }
    }

    @Override
    public void handle(Object handle, Object holder, int index, int how) {
        enter();
        ObjectShadow shadow = known(holder);
        if (shadow != null && shadow.kind == Kind.ARRAY) {
            JdkAccesses.cell(me, shadow, index, how);
        } else if (shadow != null) {
            long place = Synchronizers.offset(handle, "fieldOffset");
            if (place < 0) {
                throw me.run.limitReached(Doubt.STUCK_IN_JDK);
            }
            JdkAccesses.cell(me, shadow, shadow.layout.cellAt(Memory.getLong(handle, place)), how);
        }
    }

    @Override
    public void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length) {
        if (known(from) != null || known(to) != null) {
            JdkAccesses.arraycopy(me, from, fromIndex, to, toIndex, length);
        }
    }

    @Override
    public void cloning(Object object) {
        if (known(object) != null) {
            JdkAccesses.cloning(me, object);
        }
    }

    @Override
    public void lending(Object array) {
        ObjectShadow shadow = known(array);
        if (shadow != null) {
            Unhooked.lend(me, shadow);
        }
    }

    @Override
    public void lent() {
        if (!me.run.over) {
            Unhooked.takeBack(me, me.call());
        }
    }

    @Override
    public void entering(Object monitor) {
        enter();
        Monitors.enterInside(me, monitor);
    }

    /** Once the run is over it never throws, since its handler covers itself. */
    @Override
    public void exiting(Object monitor) {
        if (!me.run.over) {
            me.catchUp();
            Monitors.exitInside(me, monitor);
        }
    }

    @Override
    public void betweenTasks(@Nullable Object task, boolean fetched) {
        enter();
        me.letGo(0);
        me.hash = Hashes.mix(me.id, heap.hashOf(me, task), fetched ? 1 : 0);
    }

    @Override
    public void handedOver() {
        me.call().letOthersIn();
    }

    @Override
    public void comparing(Object one, Object other) {
        if (!me.run.over) {
            heap.constants.compared(one, other);
        }
    }

    @Override
    public int hashed(Object object, int real, boolean direct) {
        enter();
        Layout layout = Layout.of(object);
        boolean ofTheRun = object instanceof Class
                ? Kind.isOwn((Class<?>) object)
                : !layout.kind.isConstant() && layout.kind != Kind.OUTPUT && layout.kind != Kind.OPAQUE;
        if (ofTheRun && (direct || layout.hashesByIdentity || object instanceof Class)) {
            return me.run.identityHashes.of(
                    me, object instanceof Class ? heap.shadow(me, object) : heap.made(me, object, NONE));
        }
        return real;
    }

    @Override
    public int beginTrusted(Object receiver, String method) {
        enter();
        return TrustedCalls.begin(me, receiver, method);
    }

    @Override
    public void endTrusted(Object receiver, long result, int mode) {
        if (!me.run.over) {
            me.catchUp();
            TrustedCalls.end(me, receiver, result, mode);
        }
    }

    @Override
    public long perform(Call call, @Nullable Object subject, long amount) throws InterruptedException {
        if (call == Call.DIE || call == Call.END) {
            leave(call, subject);
            return 0;
        }
        enter();
        return DivertedCalls.perform(me, call, subject, amount);
    }

    /** The JVM would print whatever these threw. */
    private void leave(Call call, @Nullable Object thrown) {
        try {
            enter();
            if (call == Call.DIE) {
                Lifecycle.die(me, (Throwable) requireNonNull(thrown));
            } else {
                JdkCalls.unwind(me, 1);
                Lifecycle.end(me);
            }
        } catch (Run.Abandoned over) {
            return;
        }
    }
}

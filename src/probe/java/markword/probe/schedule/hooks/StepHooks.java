package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.gate.Gate;
import markword.probe.gate.Listener;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Layout;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** What a scheduled program calls around its reads, writes, monitors, loops and calls. */
public final class StepHooks {
    private StepHooks() {}

    public static void read(@Nullable Object holder, int site) {
        if (holder != null) {
            access(holder, Protocol.NONE, site, false, 0, null);
        }
    }

    public static void readStatic(int site) {
        access(null, Protocol.NONE, site, false, 0, null);
    }

    public static void readElement(@Nullable Object array, int index, int site) {
        if (isInside(array, index)) {
            access(array, index, site, false, 0, null);
        }
    }

    /** A value comes as its bits or as a reference, with zero or null for the other. */
    public static void write(@Nullable Object holder, long bits, @Nullable Object reference, int site) {
        if (holder != null) {
            access(holder, Protocol.NONE, site, true, bits, reference);
        }
    }

    public static void writeStatic(long bits, @Nullable Object reference, int site) {
        access(null, Protocol.NONE, site, true, bits, reference);
    }

    public static void writeElement(
            @Nullable Object array, int index, long bits, @Nullable Object reference, int site) {
        if (isInside(array, index)) {
            access(array, index, site, true, bits, reference);
        }
    }

    private static boolean isInside(@Nullable Object array, int index) {
        return array != null && index >= 0 && index < java.lang.reflect.Array.getLength(array);
    }

    private static void access(
            @Nullable Object object, int index, int site, boolean writes, long bits, @Nullable Object reference) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Image.Site place = me.run.image.sites[site];
            Variable variable = ProgramAccesses.variable(me, object, index, place);
            if (variable != null && writes) {
                ProgramAccesses.write(me, variable, place, bits, reference);
            } else if (variable != null) {
                ProgramAccesses.read(me, variable, place);
            }
        }
    }

    /** Only a stepped program has this hook, so that the board can show which call a thread is in. */
    public static void callingOwn(int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.ownCalls.remove(Integer.valueOf(site));
            me.ownCalls.add(0, site);
        }
    }

    /** Only an audited program has this hook. */
    public static void counted(String method) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.run.count(method);
        }
    }

    /** A failed assertion counts even where a repair catches it, or a pool keeps it in a future that nobody asks. */
    public static void throwing(@Nullable Throwable thrown) {
        if (thrown instanceof AssertionError) {
            try (ScheduledThread me = ScheduledThread.current()) {
                if (me.run.image.has(ScheduleProtocol.AUDITED) || me.origin != null) {
                    Lifecycle.failAtOnce(me, thrown);
                }
            }
        }
    }

    /** The next instruction would use something that cannot be controlled. */
    public static void refused(int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.site = site;
            throw me.run.limitReached(Doubt.REFUSED);
        }
    }

    /** A library's next instruction uses something that cannot be controlled. */
    public static void uncontrolled(int site, String type) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.run.knowledge.doubt(Doubt.LIBRARY, site, type);
        }
    }

    /** Comes before a call whose doings are no part of the program's, and {@link #unmute} after it. */
    public static void mute() {
        ScheduledThread.current();
    }

    public static void unmute() {
        Gate.restore(Listener.ON);
    }

    /** A new object has been put in a local variable. */
    public static void stored(@Nullable Object object, int index, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            if (object != null && !Layout.of(object).kind.isConstant()) {
                ProgramAccesses.name(me.run.heap.shadow(me, object), index, site);
            }
        }
    }

    /** A constructor stores it before its own object may be passed anywhere. */
    public static void captured(@Nullable Object object) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.run.heap.escape(me, object);
        }
    }

    public static void made(Object object, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Heap heap = me.run.heap;
            ObjectShadow made = heap.made(me, object, site);
            for (ObjectShadow row : heap.sharing.referents(made, 0, made.kind == Kind.ARRAY ? made.cells : 0)) {
                heap.sharing.escape(row);
            }
        }
    }

    public static void comparing(@Nullable Object one, @Nullable Object other) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.run.heap.constants.compared(one, other);
        }
    }

    public static void entering(@Nullable Object object, int site) {
        requireNonNull(object);
        try (ScheduledThread me = ScheduledThread.current()) {
            Monitors.enter(me, object, site);
        }
    }

    public static void exiting(Object object, int depth, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            JdkCalls.unwind(me, depth);
            Monitors.exit(me, object, site);
        }
    }

    /** For the {@code hashCode} that the program's classes are given. */
    public static int identityHash(@Nullable Object object) {
        return Gate.hashed(object, System.identityHashCode(object), true);
    }

    /** What {@code hashCode} returned to the program, with a stand-in if that was an identity hash. */
    public static int hashed(int returned, @Nullable Object receiver, boolean direct) {
        int hash = Gate.hashed(receiver, returned, direct);
        try (ScheduledThread me = ScheduledThread.current()) {
            me.run.identityHashes.seenByTheProgram(hash);
        }
        return hash;
    }

    /** @param first false for a superclass of the class that is used */
    public static void touchClass(int site, boolean first) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Initialisers.touch(me, me.run.image.sites[site], first);
        }
    }

    public static void beginInitialiser(int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Initialisers.begin(me, me.run.image.sites[site]);
        }
    }

    public static void endInitialiser() {
        try (ScheduledThread me = ScheduledThread.current()) {
            Initialisers.end(me, false);
        }
    }

    /** How many calls into the JDK the thread is inside, for {@link #caught}. */
    public static int depth() {
        try (ScheduledThread me = ScheduledThread.current()) {
            return me.calls.size();
        }
    }

    /** It never throws, since a handler may cover itself. */
    public static void caught(Throwable thrown, int depth) {
        try (ScheduledThread me = ScheduledThread.current()) {
            if (!Lifecycle.hitALimit(me, thrown)) {
                JdkCalls.unwind(me, depth);
                me.absorb(me.run.heap.hashOf(me, thrown));
                me.call().letOthersIn();
            }
        } catch (Run.Abandoned atTheNextHook) {
            return;
        }
    }

    /** @param operands the receiver, if there is one, and the arguments, with primitives boxed */
    public static int calling(@Nullable Object[] operands, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            int depth = me.calls.size();
            JdkCalls.begin(me, me.run.image.sites[site], operands);
            return depth;
        }
    }

    /** @param result boxed, or the new object, or null */
    public static void called(@Nullable Object result, int depth) {
        try (ScheduledThread me = ScheduledThread.current()) {
            JdkCalls.end(me, depth, result);
        }
    }

    /** One of the program's methods returns, perhaps to the JDK. */
    public static void returning(@Nullable Object result) {
        try (ScheduledThread me = ScheduledThread.current()) {
            JdkCalls.callbackReturns(me, result);
        }
    }
}

package markword.probe.schedule;

import static java.util.Objects.requireNonNull;

import java.util.List;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Step;
import org.jspecify.annotations.Nullable;

/** What a scheduled program calls around its reads, writes, monitors, loops and calls. */
public final class StepHooks {
    private StepHooks() {}

    public static void read(@Nullable Object holder, int site) {
        if (holder != null) {
            access(holder, key(site), site, false, 0, null);
        }
    }

    /** Only a stepped program has this hook, so that the board can show which call a thread is in. */
    public static void callingOwn(int site) {
        List<Integer> made = Run.me().ownCalls;
        made.remove(Integer.valueOf(site));
        made.add(0, site);
    }

    /** Only an audited program has this hook, and the next. */
    public static void counted(String method) {
        Run.me().run.count(method);
    }

    public static void throwing(@Nullable Throwable thrown) {
        if (thrown instanceof AssertionError) {
            Lifecycle.failAtOnce(Run.me(), thrown);
        }
    }

    public static void readStatic(int site) {
        access(null, key(site), site, false, 0, null);
    }

    public static void readElement(@Nullable Object array, int index, int site) {
        if (isInside(array, index)) {
            access(array, index, site, false, 0, null);
        }
    }

    /** A value comes as its bits or as a reference, with zero or null for the other. */
    public static void write(@Nullable Object holder, long bits, @Nullable Object reference, int site) {
        if (holder != null) {
            access(holder, key(site), site, true, bits, reference);
        }
    }

    public static void writeStatic(long bits, @Nullable Object reference, int site) {
        access(null, key(site), site, true, bits, reference);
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

    private static int key(int site) {
        return Run.me().run.image.sites[site].key;
    }

    private static void access(
            @Nullable Object object, int key, int number, boolean writes, long bits, @Nullable Object reference) {
        ThreadShadow me = Run.me();
        Run run = me.run;
        Image.Site site = run.image.sites[number];
        ObjectShadow holder = object == null ? null : run.heap.shadow(object);
        Variable variable = run.heap.variable(holder, key, number);
        boolean shared = holder == null || holder.isShared();
        boolean isVolatile = site.is(ScheduleProtocol.VOLATILE);
        boolean isStep = shared && (writes || !site.is(ScheduleProtocol.FINAL));
        if (isStep && !run.isAlone(me)) {
            Operation next = new Operation(writes ? Step.WRITE : Step.READ, number, holder)
                    .branching(isVolatile || run.knowledge.isRacy(variable));
            next.variable = variable;
            run.heap.list(variable);
            run.pause(me, next);
        } else if (isStep && isVolatile) {
            Initialisers.visibleOperation(me, number);
        }
        if (writes && run.trace != null && reference == null && !site.is(ScheduleProtocol.FINAL) && run.isAlone(me)) {
            run.heap.preset.add(variable);
        }
        if (isVolatile && writes) {
            me.release(variable.clock);
        } else if (isVolatile) {
            me.acquire(variable.clock);
        } else if (shared) {
            run.races.access(me, variable, writes ? Access.Mode.WRITE : Access.Mode.READ, true, number);
        }
        if (writes) {
            store(me, variable, site, bits, reference);
        } else {
            me.absorb(variable.value());
        }
        if (run.trace != null) {
            run.trace.touched(me, variable, site);
        }
    }

    private static void store(
            ThreadShadow me, Variable variable, Image.Site site, long bits, @Nullable Object reference) {
        Heap heap = me.run.heap;
        ObjectShadow stored = heap.escape(reference);
        heap.write(variable, bits + heap.hashOf(reference));
        variable.bits = bits;
        variable.reference = reference;
        me.wrote = true;
        me.spinning = false;
        if (stored != null && site.is(ScheduleProtocol.NAMED)) {
            boolean element = variable.holder != null && variable.holder.kind == Kind.ARRAY;
            name(stored, element ? variable.key : Protocol.NONE, site.number);
        }
    }

    /** A new object has been put in a local variable. */
    public static void stored(@Nullable Object object, int index, int site) {
        if (object != null && Kind.of(object) != Kind.VALUE) {
            name(Run.me().run.heap.shadow(object), index, site);
        }
    }

    private static void name(ObjectShadow object, int index, int site) {
        if (object.birthSite == Protocol.NONE) {
            object.birthSite = site;
            object.birthIndex = index;
        }
    }

    /** A constructor stores it before its own object may be passed anywhere. */
    public static void captured(@Nullable Object object) {
        Run.me().run.heap.escape(object);
    }

    public static void made(Object object, int site) {
        Run.me().run.heap.made(object, site);
    }

    public static void entering(@Nullable Object object, int site) {
        Monitors.enter(Run.me(), requireNonNull(object), site);
    }

    public static void exiting(Object object, int depth, int site) {
        JdkCalls.unwind(Run.me(), depth);
        Monitors.exit(Run.me(), object, site);
    }

    /** The same in every run, and different for every object. */
    public static int identityHash(@Nullable Object object) {
        if (!(Thread.currentThread() instanceof ScheduledThread) || object == null) {
            return System.identityHashCode(object);
        }
        System.identityHashCode(object);
        Heap heap = Run.me().run.heap;
        int hash = (int) (heap.shadow(object).id >>> 33);
        heap.identityHashes.put(hash, heap.shadow(object));
        return hash;
    }

    /** What {@code hashCode} returned, unless that was an identity hash. */
    public static int stableHash(int returned, Object receiver) {
        Class<?> type = receiver.getClass();
        boolean identity = type == Object.class
                || type.isArray()
                || receiver instanceof Enum
                || receiver instanceof Class
                || type.getName().startsWith("java.util.concurrent.locks.");
        return identity ? identityHash(receiver) : returned;
    }

    /** The digest of the callers, to which {@link #local} adds. */
    public static long enterLoopingMethod() {
        ThreadShadow me = Run.me();
        me.absorb(1);
        return me.hash;
    }

    public static long local(long digest, long bits) {
        return Hashes.mix(digest, bits);
    }

    public static long local(long digest, @Nullable Object reference) {
        return Hashes.mix(digest, Run.me().run.heap.hashOf(reference));
    }

    /** @param digest of the callers and the locals */
    public static void lap(long digest, int site) {
        Run.me().hash = Hashes.mix(digest, site);
        lap(site);
    }

    public static void lap(int site) {
        ThreadShadow me = Run.me();
        me.run.loops.lap(me, site);
    }

    public static void touchClass(int site) {
        ThreadShadow me = Run.me();
        Initialisers.touch(me, me.run.image.sites[site]);
    }

    public static void beginInitialiser(int site) {
        ThreadShadow me = Run.me();
        Initialisers.begin(me, me.run.image.sites[site]);
    }

    public static void endInitialiser() {
        ThreadShadow me = Run.me();
        Initialisers.end(me, me.calls.remove(me.calls.size() - 1));
    }

    /** How many calls into the JDK the thread is inside, for {@link #caught}. */
    public static int depth() {
        return Run.me().calls.size();
    }

    /** It never throws, since a handler may cover itself. */
    public static void caught(Throwable thrown, int depth) {
        ThreadShadow me = Thread.currentThread() instanceof ScheduledThread
                ? ((ScheduledThread) Thread.currentThread()).shadow
                : null;
        if (me != null && !me.run.over && !Lifecycle.hitALimit(me, thrown)) {
            try {
                JdkCalls.unwind(me, depth);
                me.absorb(thrown.getClass().getName().hashCode());
                me.run.heap.shadow(thrown);
            } catch (Run.Abandoned atTheNextHook) {
                return;
            }
        }
    }

    /** @param operands the receiver, if there is one, and the arguments, with primitives boxed */
    public static int calling(@Nullable Object[] operands, int site) {
        ThreadShadow me = Run.me();
        int depth = me.calls.size();
        JdkCalls.begin(me, me.run.image.sites[site], operands);
        return depth;
    }

    /** @param result boxed, or the new object, or null */
    public static void called(@Nullable Object result, int depth) {
        JdkCalls.end(Run.me(), depth, result);
    }

    /** One of the program's methods returns, perhaps to the JDK. */
    public static void returning(@Nullable Object result) {
        ThreadShadow me = Run.me();
        if (!me.calls.isEmpty()) {
            JdkCalls.callbackReturns(me, result);
        }
    }
}

package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.gate.Listener;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.Layout;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.LockCall;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;

/** The calls that {@link Trusted} lists. Each is one choice, at its start. */
final class TrustedCalls {
    private static final List<String> ABOUT_ITSELF = Arrays.asList("isHeldByCurrentThread", "getHoldCount", "isFair");

    private TrustedCalls() {}

    /** Gives the mode that the method is to run in. */
    static int begin(ScheduledThread me, Object receiver, String method) {
        ObjectShadow target = me.run.heap.known(receiver);
        if (target == null) {
            // One that nobody else can have, or one of the JVM's own.
            return isLock(receiver) ? Listener.OFF : Listener.ON;
        } else if (target.sync != null) {
            beginLock(me, new LockCall(target, method));
            return Listener.IN_LOCK;
        } else if (!isLock(receiver)) {
            beginAtomic(me, target);
        }
        return Listener.ON;
    }

    private static boolean isLock(Object receiver) {
        Kind kind = Layout.of(receiver).kind;
        return kind == Kind.LOCK
                || kind == Kind.SYNCHRONIZER
                || receiver instanceof Lock
                || receiver instanceof Condition;
    }

    private static void beginAtomic(ScheduledThread me, ObjectShadow target) {
        JdkCall call = me.call();
        if (!call.isAtomic() && !me.run.knowledge.isOpen(target)) {
            call.atomicIn = target;
            call.resumesAtomic = true;
        }
        call.atomicDepth += call.atomicIn == target ? 1 : 0;
    }

    private static void beginLock(ScheduledThread me, LockCall lock) {
        Run run = me.run;
        boolean exclusive = lock.target.kind == Kind.LOCK;
        if (exclusive && (lock.method.equals("tryLock") || (lock.onlyReads() && !ABOUT_ITSELF.contains(lock.method)))) {
            run.knowledge.learn(Knowledge.Fact.PROBES_LOCKS);
        }
        if (run.heap.sharing.isShared(me, lock.sync) || me.call().owed != null) {
            // Leaving early takes no choice away from anyone, but it would hide a race with what was done inside.
            boolean leaves = exclusive && lock.method.equals("unlock") && LockCall.isUnobserved(run);
            Operation next = new Operation(Step.INSIDE, Protocol.NONE, null)
                    .branching(!me.call().isAtomic() && (!leaves || me.hasFootprint()));
            next.lock = lock;
            Pauses.inside(me, next);
        }
        me.inLock = lock;
        me.acquire(lock.sync.monitor().clock);
    }

    /** Before its thread parks, and at its end. */
    static void publish(ScheduledThread me, LockCall lock) {
        me.run.heap.rewrite(me, lock.sync, Synchronizers.fingerprint(lock.sync));
        if (!lock.onlyReads()) {
            me.release(lock.sync.monitor().clock);
        }
    }

    static void end(ScheduledThread me, Object receiver, long result, int mode) {
        JdkCall call = me.call();
        if (mode == Listener.IN_LOCK) {
            endLock(me, requireNonNull(me.inLock), result);
        } else if (call.atomicIn != null && call.atomicIn.object == receiver && --call.atomicDepth == 0) {
            call.atomicIn = null;
        }
    }

    private static void endLock(ScheduledThread me, LockCall lock, long result) {
        Heap heap = me.run.heap;
        me.inLock = null;
        publish(me, lock);
        // Of a time that is left, only the sign can matter.
        me.absorb(
                lock.onlyReads()
                        ? Hashes.mix(result, lock.sync.hash)
                        : Long.signum(result) + (result == Long.MIN_VALUE ? 4 : 0));
        ObjectShadow whole = lock.sync.source;
        if (whole != null
                && whole.object instanceof ReentrantReadWriteLock
                && lock.target.object instanceof ReentrantReadWriteLock.ReadLock) {
            Variable holds = lock.sync.variable(me.index);
            boolean took = lock.method.equals("tryLock") ? result > 0 : lock.method.startsWith("lock") && result == 0;
            heap.write(holds, holds.hash + (took ? 1 : 0) - (lock.method.equals("unlock") && result == 0 ? 1 : 0));
        } else if (whole != null
                && whole.kind == Kind.LOCK
                && me.held.contains(whole) != (Synchronizers.owner(lock.sync.object) == me)
                && !me.held.remove(whole)) {
            me.held.add(whole);
        }
    }
}

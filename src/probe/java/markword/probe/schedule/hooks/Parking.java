package markword.probe.schedule.hooks;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.LockCall;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** Parking, and the clocks that time it. */
final class Parking {
    private static final long NANOS_IN_A_MILLI = 1_000_000;
    static final long EPOCH_MILLIS = 1_700_000_000_000L;

    /** A limit of the JDK's own choosing, such as an idle worker's, from which on it waits for everything else. */
    private static final long PATIENT_NANOS = TimeUnit.SECONDS.toNanos(59);

    /** And from which on it stands for no limit at all, as in an executor's {@code close}. */
    private static final long ENDLESS_NANOS = TimeUnit.HOURS.toNanos(23);

    private Parking() {}

    /** A lock reads a clock of its thread's own, so that the time is no part of the state. */
    static long nanoTime(ScheduledThread me) {
        if (me.inLock != null) {
            return ++me.nanos;
        }
        Run run = me.run;
        run.clockRead = true;
        run.now += run.loops.isWatchingTheClock() ? 1_000 : 0;
        me.absorb(run.now);
        return run.now;
    }

    static long currentTimeMillis(ScheduledThread me) {
        return EPOCH_MILLIS + nanoTime(me) / NANOS_IN_A_MILLI;
    }

    static void unpark(ScheduledThread me, @Nullable Thread thread, int site) {
        if (thread != null && me.inLock == null) {
            if (site == Protocol.NONE) {
                JdkAccesses.point(me, !me.call().isAtomic());
            } else {
                Lifecycle.pause(me, Step.CALL, site, thread, true);
            }
        }
        ScheduledThread other = ScheduledThread.of(thread);
        if (other != null) {
            other.permit = true;
            me.release(other.signals);
        }
    }

    /** The program's own call of LockSupport. */
    static void park(ScheduledThread me, int site, @Nullable Object blocker, long nanos) {
        Operation next = new Operation(Step.UNPARK, site, null);
        next.blocker = blocker;
        next.deadline = nanos == Operation.UNTIMED ? nanos : me.run.deadline(nanos);
        Pauses.waitAt(me, next);
        me.absorb(me.choice);
        if (me.permit) {
            me.acquire(me.signals);
        }
        me.permit = false;
    }

    static void parkUntil(ScheduledThread me, long millis) {
        long left = TimeUnit.MILLISECONDS.toNanos(millis - currentTimeMillis(me));
        if (left > 0) {
            parkInside(me, left);
        }
    }

    /** @param limit zero for none */
    static void parkInside(ScheduledThread me, long limit) {
        LockCall lock = me.inLock;
        JdkCall call = me.call();
        if (lock == null) {
            JdkAccesses.point(me, !call.isAtomic() && (me.permit || Lifecycle.seesInterrupts(me.run)));
            me.absorb(me.permit ? 1 : 0);
        }
        if (!me.permit && !me.thread.isInterrupted()) {
            boolean jdksOwn = call.site == null
                    || !(call.site.descriptor.contains("TimeUnit")
                            || call.site.descriptor.contains("Duration")
                            || call.site.descriptor.startsWith("(J"));
            Operation next = call.describe(new Operation(Step.UNPARK, Protocol.NONE, null));
            next.blocker = LockSupport.getBlocker(me.thread);
            next.deadline = limit == 0 || (jdksOwn && limit > ENDLESS_NANOS && call.site != null)
                    ? Operation.UNTIMED
                    : me.run.deadline(roundedUp(limit));
            next.patient = jdksOwn && limit > PATIENT_NANOS;
            pause(me, next, limit);
        }
        me.permit = false;
    }

    /** A lock's own clock has crept on since the limit was set. */
    private static long roundedUp(long nanos) {
        return (Math.min(nanos, Long.MAX_VALUE / 2) + 999) / 1_000 * 1_000;
    }

    private static void pause(ScheduledThread me, Operation next, long limit) {
        LockCall lock = me.inLock;
        if (lock != null) {
            TrustedCalls.publish(me, lock);
        }
        if (me.run.trace != null) {
            me.run.trace.stoppedIn(me, next.call);
        }
        long before = me.hash;
        Pauses.waitAt(me, next);
        if (me.choice == ScheduleProtocol.TIMEOUT) {
            me.nanos += limit;
        }
        if (lock == null) {
            me.absorb(me.choice);
            return;
        }
        me.acquire(lock.sync.monitor().clock);
        // However often it had to park again, it is at the same place in the same call.
        me.hash = me.choice == ScheduleProtocol.TIMEOUT ? Hashes.mix(before, me.choice) : before;
        if (me.choice == ScheduleProtocol.SPURIOUS) {
            me.wokeSpuriously = true;
            me.thread.interrupt();
        } else if (me.thread.isInterrupted()) {
            me.wokeSpuriously = false;
            me.absorb(1);
        }
    }
}

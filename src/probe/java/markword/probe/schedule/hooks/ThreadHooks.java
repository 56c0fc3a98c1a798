package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.gate.Diverted;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.Symptom;
import org.jspecify.annotations.Nullable;

/** What a scheduled program calls in place of the JDK's methods that wait, or are about threads. */
public final class ThreadHooks {
    private ThreadHooks() {}

    /** Comes before the real call. */
    public static void starting(@Nullable Object thread, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Lifecycle.starting(me, (Thread) requireNonNull(thread), site);
        }
    }

    public static void await(Object object, int site) throws InterruptedException {
        await(object, 0, 0, site);
    }

    public static void await(Object object, long millis, int site) throws InterruptedException {
        await(object, millis, 0, site);
    }

    public static void await(Object object, long millis, int nanos, int site) throws InterruptedException {
        try (ScheduledThread me = ScheduledThread.current()) {
            Monitors.await(me, object, Diverted.nanos(millis, nanos), site);
        }
    }

    public static void signal(Object object, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Monitors.signal(me, object, false, site);
        }
    }

    public static void signalAll(Object object, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Monitors.signal(me, object, true, site);
        }
    }

    public static boolean holdsLock(Object object, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Monitors.holdsLock(me, object);
        }
    }

    /** A real Condition never wakes spuriously, though its contract allows it. An interrupt of our own stands in. */
    public static void awaitCondition(Object condition, int site) throws InterruptedException {
        ScheduledThread me = requireNonNull(ScheduledThread.of(Thread.currentThread()));
        me.mayWakeSpuriously = true;
        try {
            ((java.util.concurrent.locks.Condition) condition).await();
        } catch (InterruptedException e) {
            if (!me.wokeSpuriously) {
                throw e;
            }
        } finally {
            me.mayWakeSpuriously = false;
            me.wokeSpuriously = false;
        }
    }

    public static void sleep(long millis, int site) throws InterruptedException {
        sleep(millis, 0, site);
    }

    public static void sleep(long millis, int nanos, int site) throws InterruptedException {
        try (ScheduledThread me = ScheduledThread.current()) {
            Threads.sleep(me, Diverted.nanos(millis, nanos), site);
        }
    }

    public static void sleep(Object duration, int site) throws InterruptedException {
        sleep(Math.max(0, ((Duration) duration).toMillis()), site);
    }

    public static void sleep(Object unit, long amount, int site) throws InterruptedException {
        try (ScheduledThread me = ScheduledThread.current()) {
            Threads.sleep(me, Math.max(0, ((TimeUnit) unit).toNanos(amount)), site);
        }
    }

    public static void join(Object thread, int site) throws InterruptedException {
        join(thread, 0, 0, site);
    }

    public static void join(Object thread, long millis, int site) throws InterruptedException {
        join(thread, millis, 0, site);
    }

    public static void join(Object thread, long millis, int nanos, int site) throws InterruptedException {
        try (ScheduledThread me = ScheduledThread.current()) {
            Threads.join(me, (Thread) requireNonNull(thread), Diverted.nanos(millis, nanos), site);
        }
    }

    public static boolean isAlive(Object thread, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Threads.isAlive(me, (Thread) requireNonNull(thread), site);
        }
    }

    public static Thread.State getState(Object thread, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Threads.getState(me, (Thread) requireNonNull(thread), site);
        }
    }

    public static int activeCount(int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Threads.activeCount(me, site);
        }
    }

    public static void interrupt(Object thread, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Threads.interrupt(me, (Thread) requireNonNull(thread), site);
        }
    }

    public static boolean isInterrupted(Object thread, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Threads.isInterrupted(me, (Thread) requireNonNull(thread), site);
        }
    }

    public static boolean interrupted(int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Threads.interrupted(me, site);
        }
    }

    public static long threadId(Object thread, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Threads.id(me, (Thread) requireNonNull(thread));
        }
    }

    public static void park(int site) {
        park(null, site);
    }

    public static void park(@Nullable Object blocker, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Parking.park(me, site, blocker, Operation.UNTIMED);
        }
    }

    public static void parkNanos(long nanos, int site) {
        parkNanos(null, nanos, site);
    }

    public static void parkNanos(@Nullable Object blocker, long nanos, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Parking.park(me, site, blocker, Math.max(0, nanos));
        }
    }

    public static void parkUntil(long millis, int site) {
        parkUntil(null, millis, site);
    }

    public static void parkUntil(@Nullable Object blocker, long millis, int site) {
        parkNanos(blocker, TimeUnit.MILLISECONDS.toNanos(millis - InputHooks.currentTimeMillis()), site);
    }

    public static void unpark(@Nullable Object thread, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            Parking.unpark(me, (Thread) thread, site);
        }
    }

    public static void exit(int status, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            if (me.run.alive > 1) {
                Pauses.step(me, new Operation(Step.SYSTEM_EXIT, site, null));
            }
            me.run.count(ScheduleProtocol.WORK_EXIT);
            me.run.exit = status == 0 ? null : new Symptom(me, site, null, status);
            me.run.end(ScheduleProtocol.Ending.FINISHED);
            throw Run.Abandoned.ONE;
        }
    }
}

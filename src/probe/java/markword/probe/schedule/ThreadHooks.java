package markword.probe.schedule;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Step;
import org.jspecify.annotations.Nullable;

/** What a scheduled program calls in place of the JDK's methods that wait, or are about threads. */
public final class ThreadHooks {
    private ThreadHooks() {}

    /** Comes before a call that goes to {@link ScheduledThread}, and so cannot be given its site. */
    public static void at(int site) {
        Run.me().site = site;
    }

    public static void await(Object object, int site) throws InterruptedException {
        Monitors.await(Run.me(), object, 0, site);
    }

    public static void await(Object object, long millis, int site) throws InterruptedException {
        await(object, millis, 0, site);
    }

    public static void await(Object object, long millis, int nanos, int site) throws InterruptedException {
        Monitors.await(Run.me(), object, nanos(millis, nanos), site);
    }

    public static void signal(Object object, int site) {
        Monitors.signal(Run.me(), object, false, site);
    }

    public static void signalAll(Object object, int site) {
        Monitors.signal(Run.me(), object, true, site);
    }

    public static boolean holdsLock(Object object, int site) {
        ThreadShadow me = Run.me();
        return me.run.heap.shadow(requireNonNull(object)).monitor().owner == me;
    }

    /** A real Condition never wakes spuriously, though its contract allows it. An interrupt of our own stands in. */
    public static void awaitCondition(Object condition, int site) throws InterruptedException {
        ThreadShadow me = Run.me();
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
        sleepNanos(nanos(millis, 0), site);
    }

    public static void sleep(long millis, int nanos, int site) throws InterruptedException {
        sleepNanos(nanos(millis, nanos), site);
    }

    public static void sleep(Object duration, int site) throws InterruptedException {
        sleep(Math.max(0, ((Duration) duration).toMillis()), site);
    }

    public static void sleep(Object unit, long amount, int site) throws InterruptedException {
        sleepNanos(Math.max(0, ((TimeUnit) unit).toNanos(amount)), site);
    }

    private static void sleepNanos(long nanos, int site) throws InterruptedException {
        ThreadShadow me = Run.me();
        if (!me.run.isAlone(me)) {
            Operation next = new Operation(Step.SLEEP, site, null);
            next.deadline = me.run.deadline(nanos);
            me.run.pause(me, next);
        }
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
    }

    public static void join(Object thread, int site) throws InterruptedException {
        join(thread, 0, 0, site);
    }

    public static void join(Object thread, long millis, int site) throws InterruptedException {
        join(thread, millis, 0, site);
    }

    public static void join(Object thread, long millis, int nanos, int site) throws InterruptedException {
        ThreadShadow me = Run.me();
        ScheduledThread other = (ScheduledThread) requireNonNull(thread);
        long limit = nanos(millis, nanos);
        boolean isStep = me.run.image.has(ScheduleProtocol.LIFECYCLE_STEPS);
        Operation next = new Operation(Step.JOIN, site, null);
        next.other = other;
        next.deadline = limit == 0 ? Operation.UNTIMED : me.run.deadline(limit);
        // Whether an interrupted join throws depends on whether the other has ended.
        next.silent = !isStep && !Thread.currentThread().isInterrupted();
        if (Lifecycle.isAlive(other) || (!next.silent && !me.run.isAlone(me))) {
            me.run.pause(me, next);
        }
        if (observe(me, other) && Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    public static boolean isAlive(Object thread, int site) {
        return observe(inspect(thread, site), (ScheduledThread) thread);
    }

    private static boolean observe(ThreadShadow me, ScheduledThread other) {
        boolean alive = Lifecycle.isAlive(other);
        me.absorb(alive ? 1 : 0);
        if (other.shadow != null && !alive) {
            me.acquire(other.shadow.clock);
        }
        return alive;
    }

    public static Thread.State getState(Object thread, int site) {
        ThreadShadow me = inspect(thread, site);
        ThreadShadow other = ((ScheduledThread) thread).shadow;
        if (!me.run.isAlone(me)) {
            me.run.knowledge.doubt(ScheduleProtocol.Doubt.THREAD_STATE, site, "");
        }
        observe(me, (ScheduledThread) thread);
        Thread.State state = other == null ? Thread.State.NEW : state(other);
        me.absorb(state.ordinal());
        return state;
    }

    private static Thread.State state(ThreadShadow thread) {
        switch (Moves.status(thread)) {
            case ENDED:
                return Thread.State.TERMINATED;
            case READY:
                return Thread.State.RUNNABLE;
            case BLOCKED:
                return Thread.State.BLOCKED;
            default:
                return requireNonNull(thread.next).deadline == Operation.UNTIMED
                        ? Thread.State.WAITING
                        : Thread.State.TIMED_WAITING;
        }
    }

    public static int activeCount(int site) {
        ThreadShadow me = inspect(Thread.currentThread(), site);
        for (ThreadShadow other : me.run.threads) {
            observe(me, other.thread);
        }
        return me.run.alive;
    }

    public static void interrupt(Object thread, int site) {
        ThreadShadow me = Run.me();
        if (thread != me.thread) {
            Lifecycle.step(me, Step.INTERRUPT, site, (ScheduledThread) thread);
        }
        ((Thread) thread).interrupt();
    }

    public static boolean isInterrupted(Object thread, int site) {
        ThreadShadow me = inspect(thread, site);
        ThreadShadow other = ((ScheduledThread) thread).shadow;
        boolean flag = other == me ? me.thread.isInterrupted() : other != null && other.interrupted;
        if (flag && other != null) {
            me.acquire(other.signals);
        }
        me.absorb(flag ? 1 : 0);
        return flag;
    }

    public static boolean interrupted(int site) {
        return isInterrupted(Thread.currentThread(), site) && Thread.interrupted();
    }

    private static ThreadShadow inspect(Object thread, int site) {
        ThreadShadow me = Run.me();
        Lifecycle.step(me, Step.INSPECT, site, (ScheduledThread) requireNonNull(thread));
        return me;
    }

    public static long threadId(Object thread, int site) {
        return ((Thread) thread).getId();
    }

    public static void park(int site) {
        park(null, site);
    }

    public static void park(@Nullable Object blocker, int site) {
        ParkHooks.park(Run.me(), site, null, blocker, Operation.UNTIMED);
    }

    public static void parkNanos(long nanos, int site) {
        parkNanos(null, nanos, site);
    }

    public static void parkNanos(@Nullable Object blocker, long nanos, int site) {
        ParkHooks.park(Run.me(), site, null, blocker, Math.max(0, nanos));
    }

    public static void unpark(@Nullable Object thread, int site) {
        ThreadShadow me = Run.me();
        if (thread != null) {
            Lifecycle.step(me, Step.CALL, site, (ScheduledThread) thread);
            ParkHooks.permit(me, (ScheduledThread) thread);
        }
    }

    public static void exit(int status, int site) {
        ThreadShadow me = Run.me();
        if (!me.run.isAlone(me)) {
            me.run.pause(me, new Operation(Step.SYSTEM_EXIT, site, null));
        }
        me.run.count(ScheduleProtocol.WORK_EXIT);
        me.run.end(ScheduleProtocol.Ending.FINISHED);
        throw Run.Abandoned.ONE;
    }

    private static long nanos(long millis, int nanos) {
        if (millis < 0 || nanos < 0 || nanos > 999_999) {
            throw new IllegalArgumentException("timeout value is out of range");
        }
        return Math.min(TimeUnit.MILLISECONDS.toNanos(millis), Long.MAX_VALUE / 2) + nanos;
    }
}

package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import markword.probe.Protocol;
import markword.probe.gate.Listener.Call;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** Does what the JDK would have asked of the JVM. */
final class DivertedCalls {
    private static final int NONE = Protocol.NONE;

    private DivertedCalls() {}

    static long perform(ScheduledThread me, Call call, @Nullable Object subject, long amount)
            throws InterruptedException {

        if (subject instanceof Thread && call != Call.HOLDS_LOCK && call.compareTo(Call.WAIT) < 0) {
            return onAThread(me, call, (Thread) subject, amount);
        }
        switch (call) {
            case SLEEP:
                Threads.sleep(me, amount, NONE);
                break;
            case INTERRUPTED:
                return Threads.interrupted(me, NONE) ? 1 : 0;
            case YIELD:
                me.spins.yielded();
                break;
            case HOLDS_LOCK:
                return Monitors.holdsLock(me, requireNonNull(subject)) ? 1 : 0;
            case THREAD_NUMBER:
                return Threads.nextNumber(me);
            case SEED:
                return me.id | 1;
            case WAIT:
                Monitors.await(me, requireNonNull(subject), amount, NONE);
                break;
            case NOTIFY:
            case NOTIFY_ALL:
                Monitors.signal(me, requireNonNull(subject), call == Call.NOTIFY_ALL, NONE);
                break;
            case PARK:
                Parking.parkInside(me, amount);
                break;
            case PARK_UNTIL:
                Parking.parkUntil(me, amount);
                break;
            case UNPARK:
                Parking.unpark(me, (Thread) subject, NONE);
                break;
            case NANO_TIME:
                return Parking.nanoTime(me);
            case CURRENT_TIME:
                return Parking.currentTimeMillis(me);
            default:
                throw new NullPointerException();
        }
        return 0;
    }

    private static long onAThread(ScheduledThread me, Call call, Thread thread, long amount)
            throws InterruptedException {
        switch (call) {
            case START:
                Lifecycle.start(me, thread);
                break;
            case JOIN:
                Threads.join(me, thread, amount, NONE);
                break;
            case IS_ALIVE:
                return Threads.isAlive(me, thread, NONE) ? 1 : 0;
            case GET_STATE:
                return Threads.getState(me, thread, NONE).ordinal();
            case INTERRUPT:
                Threads.interrupt(me, thread, NONE);
                break;
            case IS_INTERRUPTED:
                return Threads.isInterrupted(me, thread, NONE) ? 1 : 0;
            default:
                return Threads.id(me, thread);
        }
        return 0;
    }
}

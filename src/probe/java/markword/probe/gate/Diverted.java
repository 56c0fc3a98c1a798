package markword.probe.gate;

import markword.probe.gate.Listener.Call;
import org.jspecify.annotations.Nullable;

/**
 * What a scheduled thread calls in place of the JDK's methods that wait, read the clock or are about threads. Each takes
 * the receiver and the arguments of the method that it stands for.
 */
public final class Diverted {
    private static final long NANOS_IN_A_MILLI = 1_000_000;
    private static final long MOST_MILLIS = Long.MAX_VALUE / 4 / NANOS_IN_A_MILLI;

    private Diverted() {}

    public static boolean isOn() {
        Listener listener = Gate.current();
        return listener != null && listener.mode == Listener.ON;
    }

    /** The locks that are taken on trust park for real too. */
    public static boolean isOnInLocks() {
        Listener listener = Gate.current();
        return listener != null && listener.mode <= Listener.IN_LOCK;
    }

    private static long perform(Call call, @Nullable Object subject, long amount) throws InterruptedException {
        Listener listener = Gate.current();
        int mode = Gate.mute();
        try {
            return listener == null ? 0 : listener.perform(call, subject, amount);
        } finally {
            // What is left of a thread's life after its end is the JVM's business.
            Gate.restore(call == Call.END ? Listener.OFF : mode);
        }
    }

    public static long nanos(long millis, int nanos) {
        if (millis < 0 || nanos < 0 || nanos >= NANOS_IN_A_MILLI) {
            throw new IllegalArgumentException("timeout value is out of range");
        }
        return Math.min(millis, MOST_MILLIS) * NANOS_IN_A_MILLI + nanos;
    }

    public static void start0(Object thread) throws InterruptedException {
        perform(Call.START, thread, 0);
    }

    public static void die(Object thrown) throws InterruptedException {
        perform(Call.DIE, thrown, 0);
    }

    public static void end() throws InterruptedException {
        perform(Call.END, null, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        perform(Call.SLEEP, null, nanos(millis, nanos));
    }

    public static void join(Object thread, long millis, int nanos) throws InterruptedException {
        perform(Call.JOIN, thread, nanos(millis, nanos));
    }

    public static boolean isAlive(Object thread) throws InterruptedException {
        return perform(Call.IS_ALIVE, thread, 0) != 0;
    }

    public static Thread.State getState(Object thread) throws InterruptedException {
        return Thread.State.values()[(int) perform(Call.GET_STATE, thread, 0)];
    }

    public static void interrupt(Object thread) throws InterruptedException {
        perform(Call.INTERRUPT, thread, 0);
    }

    public static boolean isInterrupted(Object thread) throws InterruptedException {
        return perform(Call.IS_INTERRUPTED, thread, 0) != 0;
    }

    public static boolean interrupted() throws InterruptedException {
        return perform(Call.INTERRUPTED, null, 0) != 0;
    }

    public static void yieldTurn() throws InterruptedException {
        perform(Call.YIELD, null, 0);
    }

    public static boolean holdsLock(Object monitor) throws InterruptedException {
        return perform(Call.HOLDS_LOCK, monitor, 0) != 0;
    }

    public static long threadId(Object thread) throws InterruptedException {
        return perform(Call.THREAD_ID, thread, 0);
    }

    public static int threadNumber() throws InterruptedException {
        return (int) perform(Call.THREAD_NUMBER, null, 0);
    }

    public static int probe(Object generator, int step) throws InterruptedException {
        return (int) perform(Call.SEED, null, 0);
    }

    public static long seed(Object generator, long step) throws InterruptedException {
        return perform(Call.SEED, null, 0);
    }

    public static void await(Object monitor, long millis, int nanos) throws InterruptedException {
        perform(Call.WAIT, monitor, nanos(millis, nanos));
    }

    public static void signal(Object monitor) throws InterruptedException {
        perform(Call.NOTIFY, monitor, 0);
    }

    public static void signalAll(Object monitor) throws InterruptedException {
        perform(Call.NOTIFY_ALL, monitor, 0);
    }

    public static void park(Object unsafe, boolean absolute, long time) throws InterruptedException {
        perform(absolute ? Call.PARK_UNTIL : Call.PARK, null, time);
    }

    public static void unpark(Object unsafe, Object thread) throws InterruptedException {
        perform(Call.UNPARK, thread, 0);
    }

    public static long nanoTime() throws InterruptedException {
        return perform(Call.NANO_TIME, null, 0);
    }

    public static long currentTimeMillis() throws InterruptedException {
        return perform(Call.CURRENT_TIME, null, 0);
    }
}

package markword.probe.gate;

import org.jspecify.annotations.Nullable;

/** Hears what the JDK's code does on one thread of a scheduled program. Each method is called before the deed. */
public abstract class Listener {
    public static final int ON = 0;

    /** Inside a lock that is taken on trust, where only parking and the clock are reported. */
    public static final int IN_LOCK = 1;

    /** While the scheduler's own code runs, or a static initialiser of the JDK's. */
    public static final int OFF = 2;

    public static final int RESETTING = 3;

    /** A call that the scheduler makes in the JDK's place. */
    public enum Call {
        START,
        SLEEP,
        JOIN,
        IS_ALIVE,
        GET_STATE,
        INTERRUPT,
        IS_INTERRUPTED,
        INTERRUPTED,
        YIELD,
        HOLDS_LOCK,
        THREAD_ID,
        THREAD_NUMBER,
        SEED,
        WAIT,
        NOTIFY,
        NOTIFY_ALL,
        PARK,
        PARK_UNTIL,
        UNPARK,
        NANO_TIME,
        CURRENT_TIME,
        DIE,
        END
    }

    public int mode;

    /** What the scheduler knows of its thread. */
    public abstract Object owner();

    public abstract long perform(Call call, @Nullable Object subject, long amount) throws InterruptedException;

    /** @param name the class that the instruction names, a dot, and the field */
    public abstract void field(Object holder, String name, int how);

    /** Of a class whose static fields are made afresh for each run. */
    public abstract void statics(Class<?> type);

    public abstract void element(Object array, int index, int how);

    public abstract void memory(Object holder, long offset, int how);

    public abstract void handle(Object handle, Object holder, int index, int how);

    public abstract void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);

    public abstract void cloning(Object object);

    /** An array is given to code that has no hooks. */
    public abstract void lending(Object array);

    public abstract void lent();

    public abstract void entering(Object monitor);

    public abstract void exiting(Object monitor);

    /** A pool's worker asks for its next task, or has got one. Nothing else is on its stack. */
    public abstract void betweenTasks(@Nullable Object task, boolean fetched);

    /** The JDK has handed a task to a pool. */
    public abstract void handedOver();

    /** Two references are compared with {@code ==}. */
    public abstract void comparing(Object one, Object other);

    /** @param direct whether it came from {@code System.identityHashCode} */
    public abstract int hashed(Object object, int real, boolean direct);

    /** A method that is taken on trust begins. Gives the mode to run it in. */
    public abstract int beginTrusted(Object receiver, String method);

    public abstract void endTrusted(Object receiver, long result, int mode);
}

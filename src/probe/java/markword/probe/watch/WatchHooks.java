package markword.probe.watch;

import markword.probe.Cells;
import markword.probe.HookFrames;
import markword.probe.Protocol;
import markword.probe.Protocol.Watch.Kind;
import markword.probe.RawMemory;
import org.jspecify.annotations.Nullable;

/** What a watched program calls, once it has been rewritten. The last argument is the site of the call. */
public final class WatchHooks {
    private static final int SITES = Integer.getInteger(Protocol.Watch.SITES, 0);

    /** After this many calls that changed nothing, a site that asks for hashes is only looked at for changes. */
    private static final int QUIET_HASHES = 100;

    static final SpinLock TURN = new SpinLock();
    private static final Timeline TIMELINE = new Timeline(SITES);
    static final MonitorLedger LEDGER = new MonitorLedger(SITES, TIMELINE);
    private static final Reporter REPORTER;
    private static final int[] QUIET = new int[SITES];
    private static final boolean[] REASSIGNED = new boolean[SITES];

    static {
        TIMELINE.threads.current();
        CapturedOutput.install(TURN, TIMELINE, LEDGER);
        REPORTER = new Reporter(TURN, TIMELINE, LEDGER);
        REPORTER.begin();
    }

    /** Loading a class reads a file. On a virtual thread that adds a carrier, which would cure a hang by pinning. */
    static final Object[] LOADED_EARLY = {
        SynchronizerHooks.class,
        HookFrames.class,
        Births.class.getDeclaredClasses(),
        Folds.class.getDeclaredClasses(),
        SynchronizerLedger.class.getDeclaredClasses(),
        WatchedLock.class.getDeclaredClasses()
    };

    private WatchHooks() {}

    /** The first thing that the main class does, so that this class is initialised. */
    public static void begin() {}

    /** A static initialiser has begun, for 1, or is about to return, for -1. */
    public static void initialising(int change) {
        TURN.lock();
        try {
            REPORTER.hangs.classWaits.open += change;
        } finally {
            TURN.holder = null;
        }
    }

    public static void entering(@Nullable Object object, int site) {
        if (object == null) {
            return;
        }
        TURN.lock();
        try {
            LEDGER.entering(object, site);
        } finally {
            TURN.holder = null;
        }
    }

    public static void entered() {
        TURN.lock();
        try {
            LEDGER.entered();
        } finally {
            TURN.holder = null;
        }
    }

    /** Keeps the turn until {@link #exited}, so that an exit is told before the entry that it lets in. */
    public static void exiting(Object object, int site) {
        TURN.lock();
        try {
            LEDGER.exiting(object, site);
        } catch (Error e) {
            TURN.holder = null;
            throw e;
        }
    }

    public static void exited() {
        try {
            LEDGER.exited();
        } finally {
            TURN.holder = null;
        }
    }

    public static void await(Object object, int site) throws InterruptedException {
        await(object, 0, 0, site);
    }

    public static void await(Object object, long millis, int site) throws InterruptedException {
        await(object, millis, 0, site);
    }

    public static void await(Object object, long millis, int nanos, int site) throws InterruptedException {
        requireObject(object);
        TURN.lock();
        try {
            LEDGER.waiting(object, site);
        } finally {
            TURN.holder = null;
        }
        Exception thrown = null;
        try {
            object.wait(millis, nanos);
        } catch (InterruptedException | RuntimeException e) {
            thrown = e;
            HookFrames.hide(e);
            throw e;
        } finally {
            TURN.lock();
            try {
                LEDGER.woke(name(thrown), !(thrown instanceof RuntimeException));
            } finally {
                TURN.holder = null;
            }
        }
    }

    public static void signal(Object object, int site) {
        signal(object, false, site);
    }

    public static void signalAll(Object object, int site) {
        signal(object, true, site);
    }

    private static void signal(Object object, boolean all, int site) {
        requireObject(object);
        TURN.lock();
        try {
            LEDGER.notifying(object, site);
            try {
                if (all) {
                    object.notifyAll();
                } else {
                    object.notify();
                }
                LEDGER.notified(all, "");
            } catch (IllegalMonitorStateException e) {
                LEDGER.notified(all, name(e));
                HookFrames.hide(e);
                throw e;
            }
        } finally {
            TURN.holder = null;
        }
    }

    /** The word before a call of {@code hashCode}. */
    public static long hashing(@Nullable Object object) {
        return object == null ? 0 : RawMemory.word(object);
    }

    public static void hashed(@Nullable Object object, long before, boolean identity, int site) {
        boolean changed = object != null && RawMemory.word(object) != before;
        if (object == null || (!changed && QUIET[site] > QUIET_HASHES)) {
            return;
        }
        QUIET[site] += changed ? 0 : 1;
        if (identity || hashesByIdentity(object)) {
            TURN.lock();
            try {
                LEDGER.hashed(object, before, site, changed);
            } finally {
                TURN.holder = null;
            }
        }
    }

    private static boolean hashesByIdentity(Object object) {
        try {
            return object instanceof Enum
                    || object.getClass().getMethod("hashCode").getDeclaringClass() == Object.class;
        } catch (NoSuchMethodException | LinkageError e) {
            return false;
        }
    }

    public static void sleeping(int site) {
        tell(Kind.SLEEP, null, site);
    }

    public static void starting(@Nullable Object thread, int site) {
        if (thread instanceof Thread && ((Thread) thread).getState() == Thread.State.NEW) {
            tell(Kind.START, (Thread) thread, site);
        }
    }

    /** For a thread that a builder has both made and started. */
    public static void started(Object thread, int site) {
        tell(Kind.START, (Thread) thread, site);
    }

    public static void joining(@Nullable Object thread, int site) {
        if (thread != null) {
            tell(Kind.JOIN, (Thread) thread, site);
        }
    }

    public static void joined(Object thread) {
        TURN.lock();
        try {
            TIMELINE.threads.current().finish();
            TIMELINE.noticeEnd((Thread) thread);
        } finally {
            TURN.holder = null;
        }
    }

    private static void tell(Kind kind, @Nullable Thread other, int site) {
        TURN.lock();
        try {
            LEDGER.settle();
            LEDGER.activity++;
            TIMELINE.tellOfThreads(kind, other, site);
        } finally {
            TURN.holder = null;
        }
    }

    /** A new object has been stored in a variable, or at an index of an array. */
    public static void stored(@Nullable Object object, int index, int site) {
        if (object != null && LEDGER.locks.births.wants(site)) {
            TURN.lock();
            try {
                LEDGER.locks.births.add(object, site, index);
            } finally {
                TURN.holder = null;
            }
        }
    }

    /** A field that the program locks on is about to be written. */
    public static void reassigning(@Nullable Object next, @Nullable Object old, int site) {
        if (old == null || old == next || REASSIGNED[site]) {
            return;
        }
        TURN.lock();
        try {
            WatchedLock lock = LEDGER.locks.known(old);
            if (lock != null && lock.entries > 0) {
                REASSIGNED[site] = true;
                int me = TIMELINE.threads.current().id;
                TIMELINE.out.add(
                        Cells.of(Protocol.Watch.REASSIGNED).put(me).put(site).put(lock.id));
            }
        } finally {
            TURN.holder = null;
        }
    }

    private static void requireObject(@Nullable Object object) {
        if (object == null) {
            throw HookFrames.hide(new NullPointerException());
        }
    }

    private static String name(@Nullable Exception thrown) {
        return thrown == null ? "" : thrown.getClass().getSimpleName();
    }
}

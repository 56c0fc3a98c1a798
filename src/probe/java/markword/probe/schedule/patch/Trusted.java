package markword.probe.schedule.patch;

import java.util.regex.Pattern;

/** The JDK's methods that a search takes as one step, on the strength of their documentation. */
public final class Trusted {
    /** Nothing inside them is followed: their state is read from their synchronizer. */
    private static final Pattern LOCKS = Pattern.compile(
            "java/util/concurrent/(Semaphore|CountDownLatch"
                    + "|locks/(ReentrantLock|ReentrantReadWriteLock(\\$(Read|Write)Lock)?|AbstractQueued(Long)?Synchronizer\\$ConditionObject))");

    /** They are followed as any other code is, but no thread comes in between unless a call from outside this list could tell. */
    private static final Pattern LINEARIZABLE = Pattern.compile("java/util/concurrent/("
            + "Concurrent(Hash|SkipList)Map\\.(get|getOrDefault|containsKey|put|putIfAbsent|remove|replace|compute\\w*|merge)"
            + "|ConcurrentHashMap\\$KeySetView\\.(add|remove|contains)"
            + "|(ConcurrentLinked(Queue|Deque)|SynchronousQueue|LinkedTransferQueue)\\.(add|offer|put|poll|take|peek|transfer|isEmpty)(First|Last)?"
            + "|\\w+Blocking(Queue|Deque)\\.(add|offer|put|poll|take|peek|size|remove|contains|drainTo)(First|Last)?"
            + "|locks/StampedLock\\.\\w+|(Phaser|CyclicBarrier)\\.(arrive|await|register)\\w*|Exchanger\\.exchange"
            + "|atomic/LongAdder\\.add)");

    /**
     * So are executors and futures. A thread can come in before each call of theirs, when a task is handed over or returns, when a future has
     * been completed, and when a thread wakes.
     */
    private static final Pattern POOLED = Pattern.compile(
            "java/util/concurrent/(\\w*Executor\\w*|FutureTask|CompletableFuture|ForkJoin\\w+|CountedCompleter|Recursive\\w+|DelayScheduler)(\\$.*)?");

    private Trusted() {}

    /** A worker keeps nothing on its stack from one task to the next. */
    static boolean fetchesATask(String owner, String method) {
        return method.equals("getTask") && owner.equals("java/util/concurrent/ThreadPoolExecutor");
    }

    static boolean handsOverATask(String method) {
        return method.equals("fork") || method.equals("execute");
    }

    static boolean isPooled(String type) {
        return POOLED.matcher(type).matches();
    }

    /** Whether an executor's method can see what its threads do between those moments. */
    public static boolean looksInsideAPool(String method) {
        return method.endsWith("Count")
                || method.endsWith("PoolSize")
                || method.equals("isQuiescent")
                || method.equals("hasQueuedSubmissions")
                || method.equals("toString");
    }

    /** It hands out a part of the lock, and is no operation on it. */
    public static boolean isAccessor(String method) {
        return method.equals("readLock") || method.equals("writeLock") || method.equals("newCondition");
    }

    static boolean has(String owner, String method) {
        if (!owner.startsWith("java/util/concurrent/")) {
            return false;
        }
        return LOCKS.matcher(owner).matches()
                ? !isAccessor(method)
                : LINEARIZABLE.matcher(owner + "." + method).matches();
    }
}

package markword.probe.watch;

import java.lang.ref.Reference;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import markword.probe.Protocol.Watch.Cause;
import markword.probe.RawMemory;
import org.jspecify.annotations.Nullable;

/** Reads the JDK's own fields, to learn why a thread of a program that has hung cannot go on. */
final class Stalls {
    private Stalls() {}

    static @Nullable Cause of(Thread thread) {
        Object parkedOn = LockSupport.getBlocker(thread);
        if (starves(carrier(thread))) {
            return Cause.PINNED;
        }
        if (parkedOn == null || thread.getState() != Thread.State.WAITING) {
            return null;
        }
        if (parkedOn.getClass().getName().startsWith(ReentrantReadWriteLock.class.getName())) {
            return holdsReadLock(thread, parkedOn) ? Cause.READ_TO_WRITE : null;
        }
        return RawMemory.exclusiveOwner(parkedOn) == null && awaitsOwnPool(thread, parkedOn) ? Cause.OWN_POOL : null;
    }

    /** Whether it is a virtual thread that is ready to run, and has no carrier. */
    static boolean wantsACarrier(Thread thread) {
        return isVirtual(thread) && thread.getState() == Thread.State.RUNNABLE && carrier(thread) == null;
    }

    static boolean isVirtual(Thread thread) {
        return thread.getClass().getName().equals("java.lang.VirtualThread");
    }

    private static @Nullable Object carrier(Thread thread) {
        return isVirtual(thread) ? RawMemory.field(thread, "carrierThread") : null;
    }

    /** Whether it is a worker of a pool that has work queued, and nobody idle to take it. */
    static boolean starves(@Nullable Object worker) {
        if (!(worker instanceof ForkJoinWorkerThread)) {
            return false;
        }
        ForkJoinPool pool = ((ForkJoinWorkerThread) worker).getPool();
        return pool.getQueuedSubmissionCount() + pool.getQueuedTaskCount() > 0
                && pool.getActiveThreadCount() >= pool.getParallelism();
    }

    private static boolean awaitsOwnPool(Thread thread, Object parkedOn) {
        Object holder = RawMemory.field(thread, "holder");
        Object worker = holder == null ? RawMemory.field(thread, "target") : RawMemory.field(holder, "task");
        Object pool = worker == null ? null : RawMemory.field(worker, "this$0");
        if (!(pool instanceof ThreadPoolExecutor)) {
            return starves(thread) && !thread.getClass().getName().endsWith(".CarrierThread");
        }
        BlockingQueue<Runnable> queue = ((ThreadPoolExecutor) pool).getQueue();
        return parkedOn instanceof FutureTask ? queue.contains(parkedOn) : !queue.isEmpty();
    }

    /** The lock names its first reader. Any other has a count among its own thread-locals. */
    private static boolean holdsReadLock(Thread thread, Object sync) {
        Object locals = RawMemory.field(thread, "threadLocals");
        Object[] entries = locals == null ? null : (Object[]) RawMemory.field(locals, "table");
        for (Object entry : entries == null ? new Object[0] : entries) {
            if (entry != null && ((Reference<?>) entry).get() == RawMemory.field(sync, "readHolds")) {
                Object counter = RawMemory.field(entry, "value");
                if (counter != null && RawMemory.intAt(counter, RawMemory.offset(counter.getClass(), "count")) > 0) {
                    return true;
                }
            }
        }
        return RawMemory.field(sync, "firstReader") == thread;
    }
}

package markword.probe.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;
import markword.probe.RawMemory;
import org.jspecify.annotations.Nullable;

/**
 * Decides that a program will never end. It goes by thread states and the ledger alone: the JVM's own deadlock finder
 * hashes the locks that it looks at.
 */
final class HangDetector {
    /** A state is stale for a moment after a thread is woken, so a standstill must last this many beats. */
    private static final int STILL_BEATS = 6;

    /** The others get this long after a deadlock, since many a demonstration goes on to report it and exit. */
    private static final int BEATS_AFTER_A_CIRCLE = 60;

    final ClassWaits classWaits = new ClassWaits();

    private final ThreadTable table;
    private final List<Thread> notTheProgram = new ArrayList<>();
    private long activitySeen;
    private int stillBeats;
    private int quietBeats;
    private int circleBeats;

    HangDetector(ThreadTable table, Thread reporter) {
        this.table = table;
        for (Thread thread : platformThreads()) {
            if (thread != Thread.currentThread()) {
                notTheProgram.add(thread);
            }
        }
        notTheProgram.add(reporter);
    }

    static ThreadGroup rootGroup() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        return group;
    }

    boolean hasHung(long activity) {
        stillBeats = activity == activitySeen && standsStill() ? stillBeats + 1 : 0;
        circleBeats = hasLastingCircle() ? circleBeats + 1 : 0;
        quietBeats = activity == activitySeen ? quietBeats + 1 : 0;
        activitySeen = activity;
        return stillBeats >= STILL_BEATS
                || circleBeats >= BEATS_AFTER_A_CIRCLE
                || (classWaits.open > 0 && quietBeats % STILL_BEATS == STILL_BEATS - 1 && waitsForClasses());
    }

    private boolean waitsForClasses() {
        List<Thread> all = programThreads();
        List<Thread> runnable = new ArrayList<>();
        for (Thread thread : all) {
            if (thread.getState() == Thread.State.RUNNABLE) {
                runnable.add(thread);
            } else if (!isStuck(thread) && !isIdleWorker(thread)) {
                return false;
            }
        }
        return !runnable.isEmpty() && classWaits.holdUp(runnable, all);
    }

    private boolean standsStill() {
        for (int i = 0; i < table.alive.size(); i++) {
            Thread thread = table.alive.get(i).thread;
            if (!isAtRest(thread) && thread.getState() != Thread.State.NEW) {
                return false;
            }
        }
        boolean keptAlive = false;
        for (Thread thread : programThreads()) {
            if (!isAtRest(thread)) {
                return false;
            }
            keptAlive |= !thread.isDaemon() && isStuck(thread);
        }
        return keptAlive;
    }

    private static boolean isAtRest(Thread thread) {
        return isStuck(thread) || isIdleWorker(thread) || (Stalls.wantsACarrier(thread) && carriersAreAllTaken());
    }

    private static boolean carriersAreAllTaken() {
        for (Thread thread : platformThreads()) {
            if (thread.getClass().getName().endsWith(".CarrierThread")) {
                return Stalls.starves(thread);
            }
        }
        return false;
    }

    static boolean isStuck(Thread thread) {
        Thread.State state = thread.getState();
        return state == Thread.State.BLOCKED || state == Thread.State.WAITING;
    }

    /** It has a time limit, but all that it will do then is to retire. */
    private static boolean isIdleWorker(Thread thread) {
        return LockSupport.getBlocker(thread) instanceof ForkJoinPool && thread instanceof ForkJoinWorkerThread;
    }

    /** One that no interrupt can break, with a thread in it or behind it that keeps the JVM alive. */
    private boolean hasLastingCircle() {
        for (int i = 0; i < table.alive.size(); i++) {
            Thread first = table.alive.get(i).thread;
            Thread thread = first.isDaemon() ? null : first;
            for (int hops = 0; thread != null && hops <= table.alive.size() + 2; hops++) {
                thread = blocker(thread);
            }
            if (thread != null) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Thread blocker(Thread thread) {
        Thread.State state = thread.getState();
        if (state == Thread.State.WAITING) {
            Thread owner = RawMemory.exclusiveOwner(LockSupport.getBlocker(thread));
            return owner != null && isStuck(owner) && ignoresInterrupts(thread) ? owner : null;
        }
        WatchedThread watched = state == Thread.State.BLOCKED ? table.known(thread) : null;
        WatchedThread owner =
                watched == null || watched.object == null || watched.lock == null ? null : watched.lock.owner;
        return owner == null ? null : owner.thread;
    }

    private static boolean ignoresInterrupts(Thread parked) {
        for (StackTraceElement frame : parked.getStackTrace()) {
            if (frame.getClassName().startsWith("java.util.concurrent.locks.")
                    && frame.getMethodName().equals("lock")) {
                return true;
            }
        }
        return false;
    }

    /** Those that a hook has met, which may be virtual, and those that none has. */
    List<Thread> programThreads() {
        List<Thread> threads = new ArrayList<>();
        for (WatchedThread watched : table.alive) {
            if (watched.thread.isAlive()) {
                threads.add(watched.thread);
            }
        }
        for (Thread thread : platformThreads()) {
            String name = thread.getName();
            boolean theJvms = name.equals("DestroyJavaVM")
                    || name.equals("Attach Listener")
                    || name.startsWith("markword ")
                    || name.equals("VirtualThread-unblocker")
                    || name.endsWith(" handler");
            if (!theJvms && !notTheProgram.contains(thread) && table.known(thread) == null) {
                threads.add(thread);
            }
        }
        return threads;
    }

    static List<Thread> platformThreads() {
        ThreadGroup root = rootGroup();
        Thread[] threads = new Thread[2 * root.activeCount() + 16];
        return Arrays.asList(threads).subList(0, root.enumerate(threads));
    }
}

package markword.probe.watch;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.Protocol.Watch.Kind;
import markword.probe.Protocol.Watch.Stop;
import markword.probe.RawMemory;
import org.jspecify.annotations.Nullable;

/** Tells what each thread that is still alive at the end is waiting for, and who has that. */
final class Survivors {
    private static final int MOST = 1_000;
    private static final Pattern NOT_THE_PROGRAM = Pattern.compile("(javax?|jdk|sun|com\\.sun|markword\\.probe)\\..*");

    private final Timeline timeline;
    private final MonitorLedger ledger;
    private final ClassWaits classWaits;
    private final List<Thread> threads = new ArrayList<>();
    private final List<Integer> numbers = new ArrayList<>();

    Survivors(Timeline timeline, MonitorLedger ledger, ClassWaits classWaits) {
        this.classWaits = classWaits;
        this.timeline = timeline;
        this.ledger = ledger;
    }

    /** @param last whether the program will do nothing more, so that looking may change its headers */
    void tell(List<Thread> alive, boolean last) {
        for (Thread thread : alive.subList(0, Math.min(MOST, alive.size()))) {
            WatchedThread watched = timeline.threads.known(thread);
            StackTraceElement frame = ownFrame(thread);
            if (watched != null) {
                ledger.tellMissedNotify(watched);
            }
            if (watched != null || frame != null || !thread.isDaemon()) {
                Cells.Builder cells = Cells.of(Protocol.Watch.SURVIVOR)
                        .put(number(thread))
                        .put(thread.getState())
                        .put(frame == null ? "" : frame.getClassName())
                        .put(frame == null ? 0 : frame.getLineNumber());
                timeline.out.add(
                        classWaits.includes(thread)
                                ? put(
                                        cells,
                                        Stop.CLASS_INIT,
                                        Protocol.NONE,
                                        classWaits.owner(thread, alive),
                                        classWaits.wantedBy(thread))
                                : stop(cells, thread, watched, last));
                Protocol.Watch.Cause cause =
                        last && HangDetector.isStuck(thread) && !isIdleInAPool(thread) ? Stalls.of(thread) : null;
                if (cause != null) {
                    timeline.out.add(
                            Cells.of(Protocol.Watch.CAUSE).put(number(thread)).put(cause));
                }
            }
        }
    }

    private Cells.Builder stop(Cells.Builder cells, Thread thread, @Nullable WatchedThread watched, boolean last) {
        Thread.State state = thread.getState();
        Object object = watched == null || state == Thread.State.RUNNABLE ? null : watched.object;
        Object parkedOn = LockSupport.getBlocker(thread);
        if (isIn(thread, "java.lang.Shutdown", "exit")) {
            return put(cells, Stop.EXIT, Protocol.NONE, null, "");
        }
        if (watched != null && object != null && watched.doing == Kind.JOIN && state != Thread.State.BLOCKED) {
            return put(cells, Stop.JOIN, Protocol.NONE, (Thread) object, "");
        }
        if (watched != null && object != null && watched.doing != Kind.JOIN) {
            int lock = ledger.locks.single(object, watched.site).id;
            return state == Thread.State.BLOCKED
                    ? put(cells, Stop.MONITOR, lock, owner(object), "")
                    : put(cells, Stop.WAIT, lock, null, "");
        }
        if (parkedOn != null && isIdleInAPool(thread)) {
            return put(cells, Stop.POOL, Protocol.NONE, null, "");
        }
        if (parkedOn != null) {
            int lock = ledger.locks.single(parkedOn, Protocol.NONE).id;
            return put(cells, Stop.PARK, lock, RawMemory.exclusiveOwner(parkedOn), "");
        }
        if (Stalls.wantsACarrier(thread)) {
            return put(cells, Stop.NO_CARRIER, Protocol.NONE, null, "");
        }
        if (state == Thread.State.BLOCKED && last) {
            return blockedInTheJdk(cells, thread);
        }
        return put(cells, Stop.OTHER, Protocol.NONE, null, "");
    }

    /** No hook sees the monitors of Vector or StringBuffer, so the JVM is asked. */
    private Cells.Builder blockedInTheJdk(Cells.Builder cells, Thread thread) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
        if (info == null || info.getLockName() == null) {
            return put(cells, Stop.OTHER, Protocol.NONE, null, "");
        }
        return put(cells, Stop.MONITOR, Protocol.NONE, withId(info.getLockOwnerId()), info.getLockName());
    }

    private @Nullable Thread withId(long id) {
        for (Thread thread : HangDetector.platformThreads()) {
            if (thread.getId() == id) {
                return thread;
            }
        }
        return null;
    }

    private @Nullable Thread owner(Object object) {
        for (WatchedThread thread : timeline.threads.alive) {
            if (thread.owns(object)) {
                return thread.thread;
            }
        }
        return null;
    }

    private Cells.Builder put(Cells.Builder cells, Stop stop, int lock, @Nullable Thread owner, String jdkLock) {
        return cells.put(stop)
                .put(lock)
                .put(owner == null ? Protocol.NONE : number(owner))
                .put(jdkLock);
    }

    private int number(Thread thread) {
        if (!threads.contains(thread)) {
            threads.add(thread);
            numbers.add(timeline.threads.ownNumber(thread));
        }
        return numbers.get(threads.indexOf(thread));
    }

    private static boolean isIdleInAPool(Thread thread) {
        return isIn(thread, "java.util.concurrent.ThreadPoolExecutor", "getTask")
                || isIn(thread, "java.util.concurrent.ForkJoinPool", "awaitWork");
    }

    private static boolean isIn(Thread thread, String type, String method) {
        for (StackTraceElement frame : thread.getStackTrace()) {
            if (frame.getClassName().equals(type) && frame.getMethodName().equals(method)) {
                return true;
            }
        }
        return false;
    }

    /** The innermost that is in the program. */
    private static @Nullable StackTraceElement ownFrame(Thread thread) {
        for (StackTraceElement frame : thread.getStackTrace()) {
            if (frame.getLineNumber() > 0
                    && !NOT_THE_PROGRAM.matcher(frame.getClassName()).matches()) {
                return frame;
            }
        }
        return null;
    }
}

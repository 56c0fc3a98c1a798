package markword.dump;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.dump.DumpedThread.Doing;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/**
 * What a dump shows to be wrong, and what it cannot show. An all-clear is given only where nothing is missing.
 *
 * @param stall why it is stuck, if it is
 * @param stalled the threads that the stall is about
 * @param gaps what is missing, the gravest first
 */
public record Diagnosis(
        ThreadDump dump, Verdict verdict, @Nullable Stall stall, List<DumpedThread> stalled, List<Gap> gaps) {
    /** From the least grave to the gravest. */
    public enum Verdict implements Named {
        CLEAR,
        CANNOT_TELL,
        CONTENDED,
        STUCK,
        DEADLOCK
    }

    public enum Stall implements Named {
        /** Every thread of a pool waits for a task that none is left to run. */
        OWN_POOL,
        /** A lock's owner has gone back to its pool. */
        OWNER_IDLE,
        /** Every thread waits, with no time limit. */
        NOBODY_FREE
    }

    public enum Gap implements Named {
        FORCED,
        DAMAGED,
        NO_STATES,
        UNNAMED_LOCK,
        VIRTUAL_THREADS,
        CLASS_INIT,
        /** Every thread of a pool waits for a future, which a thread elsewhere may yet complete. */
        FUTURES,
        PARTIAL
    }

    private static final Pattern GETS_A_FUTURE =
            Pattern.compile("(FutureTask|CompletableFuture)\\.(get|join|awaitDone|waitingGet)");
    private static final Pattern TAKES_A_LOCK =
            Pattern.compile("(ReentrantLock|ReentrantReadWriteLock|StampedLock|Semaphore)[.$].*");
    private static final Pattern SERVES_VIRTUAL_THREADS = Pattern.compile("VirtualThread-.*|(Read|Write)-Poller");
    private static final Pattern IDLE_CARRIER = Pattern.compile("ForkJoinPool-\\d+-worker-\\d+");

    /** These have virtual threads, and start no thread of their own that gives them away. */
    private static final Set<Integer> HIDE_VIRTUAL_THREADS = Set.of(21, 22, 23);

    public static Diagnosis of(ThreadDump dump) {
        List<DumpedThread> pool = poolThatAwaitsFutures(dump);
        List<Gap> gaps = gaps(dump, !pool.isEmpty());
        if (!dump.deadlocks().isEmpty()) {
            return new Diagnosis(dump, Verdict.DEADLOCK, null, List.of(), gaps);
        }
        // A circle may go through the very line that is lost.
        if (gaps.stream().anyMatch(gap -> gap.compareTo(Gap.NO_STATES) <= 0)) {
            return new Diagnosis(dump, Verdict.CANNOT_TELL, null, List.of(), gaps);
        }
        for (Stall stall : Stall.values()) {
            List<DumpedThread> stalled = switch (stall) {
                case OWN_POOL ->
                    nobodyCanComplete(dump, pool) && !gaps.contains(Gap.VIRTUAL_THREADS) ? pool : List.of();
                case OWNER_IDLE -> behindAnIdleOwner(dump);
                case NOBODY_FREE -> nobodyIsFree(dump, gaps) ? waiters(dump) : List.of();
            };
            if (!stalled.isEmpty()) {
                return new Diagnosis(dump, Verdict.STUCK, stall, stalled, gaps);
            }
        }
        Verdict unlessContended = gaps.isEmpty() ? Verdict.CLEAR : Verdict.CANNOT_TELL;
        return new Diagnosis(
                dump, dump.contended().isEmpty() ? unlessContended : Verdict.CONTENDED, null, List.of(), gaps);
    }

    private static List<Gap> gaps(ThreadDump dump, boolean awaitsFutures) {
        DumpSource source = dump.source();
        Predicate<Predicate<DumpedThread>> any = test -> dump.threads().stream().anyMatch(test);
        return Stream.of(Gap.values())
                .filter(gap -> switch (gap) {
                    case FORCED -> source.forced();
                    case DAMAGED ->
                        source.damaged()
                                || (source.reportsDeadlock() && dump.deadlocks().isEmpty());
                    case NO_STATES ->
                        any.test(thread -> thread.state() == null
                                && thread.hasStack()
                                && !thread.isCarrier()
                                && thread.mentions.isEmpty());
                    case UNNAMED_LOCK ->
                        any.test(thread ->
                                wantsALock(thread) && dump.wantedBy(thread).isEmpty());
                    case VIRTUAL_THREADS ->
                        !source.listsVirtualThreads() && any.test(thread -> betraysVirtualThreads(thread, source));
                    case CLASS_INIT ->
                        !source.showsClassInit()
                                && any.test(thread -> !thread.initialising().isEmpty());
                    case FUTURES -> awaitsFutures;
                    case PARTIAL -> !source.whole();
                })
                .toList();
    }

    private static boolean wantsALock(DumpedThread thread) {
        return thread.doing() == Doing.BLOCKED || (thread.isParked() && thread.isStoppedIn(TAKES_A_LOCK));
    }

    private static boolean betraysVirtualThreads(DumpedThread thread, DumpSource source) {
        return thread.isCarrier()
                || thread.isIn("VirtualThread.joinNanos")
                || thread.isIn("ThreadPerTaskExecutor.awaitTermination")
                || SERVES_VIRTUAL_THREADS.matcher(thread.name()).matches()
                || (HIDE_VIRTUAL_THREADS.contains(source.release())
                        && IDLE_CARRIER.matcher(thread.name()).matches());
    }

    /** A pool's threads are known by their names, which differ only in the last number. */
    private static List<DumpedThread> poolThatAwaitsFutures(ThreadDump dump) {
        Map<String, List<DumpedThread>> pools = new LinkedHashMap<>();
        dump.threads().stream()
                .filter(thread -> thread.isIn("ThreadPoolExecutor.runWorker") || thread.doing() == Doing.IDLE)
                .forEach(thread -> pools.computeIfAbsent(
                                thread.name().replaceFirst("\\d+(@\\d+)?$", ""), name -> new ArrayList<>())
                        .add(thread));
        return pools.values().stream()
                .filter(pool -> pool.stream()
                        .allMatch(
                                thread -> thread.state() == Thread.State.WAITING && thread.isStoppedIn(GETS_A_FUTURE)))
                .findFirst()
                .orElse(List.of());
    }

    /** Any thread can complete a CompletableFuture. A FutureTask is completed by one that runs it, now or on a timer. */
    private static boolean nobodyCanComplete(ThreadDump dump, List<DumpedThread> pool) {
        boolean tasksOnly = pool.stream().allMatch(thread -> thread.isIn("FutureTask.awaitDone"));
        return dump.threads().stream()
                .filter(thread -> isFree(dump, thread))
                .allMatch(thread -> tasksOnly && !thread.isIn("FutureTask.run") && thread.doing() != Doing.IDLE);
    }

    private static List<DumpedThread> behindAnIdleOwner(ThreadDump dump) {
        return dump.contended().stream()
                .filter(queue -> queue.owner() != null && queue.owner().doing() == Doing.IDLE)
                .map(ThreadDump.Queue::blocked)
                .findFirst()
                .orElse(List.of());
    }

    /** Of a fragment, that says something only if the owner of every wanted lock is in it. */
    private static boolean nobodyIsFree(ThreadDump dump, List<Gap> gaps) {
        List<ThreadDump.Queue> wanted = dump.contended();
        boolean ownersAreHere = wanted.stream()
                .allMatch(queue -> queue.owner() == null
                        ? dump.source().whole()
                        : queue.owner().hasStack());
        return ownersAreHere
                && (dump.source().whole() || !wanted.isEmpty())
                && !gaps.contains(Gap.VIRTUAL_THREADS)
                && dump.threads().stream().noneMatch(thread -> isFree(dump, thread));
    }

    /** Whether it can do anything more without another thread's help. */
    private static boolean isFree(ThreadDump dump, DumpedThread thread) {
        return switch (thread.doing()) {
            case RUNNING, IN_IO, SLEEPING, UNKNOWN -> !thread.isCarrier();
            case THE_JVMS, AWAITING_CLASS -> false;
            case WAITING, PARKED, IDLE -> thread.state() != Thread.State.WAITING;
            // A monitor with no owner is changing hands.
            case BLOCKED -> dump.blocker(thread) == null;
        };
    }

    private static List<DumpedThread> waiters(ThreadDump dump) {
        return dump.threads().stream()
                .filter(thread -> thread.doing() != Doing.THE_JVMS && thread.doing() != Doing.IDLE)
                .toList();
    }
}

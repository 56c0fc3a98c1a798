package markword.probe.watch;

import java.util.ArrayList;
import java.util.List;
import markword.probe.Cells;
import markword.probe.Protocol;
import org.jspecify.annotations.Nullable;

/** One of the program's threads, and the operation that it has begun. */
final class WatchedThread {
    final Thread thread;
    final int id;
    final Folds folds;

    /** The objects of its open blocks, outermost first. */
    final List<Object> held = new ArrayList<>();

    final List<WatchedLock> heldLocks = new ArrayList<>();

    Protocol.Watch.@Nullable Kind doing;

    @Nullable
    Object object;

    @Nullable
    WatchedLock lock;

    int site = Protocol.NONE;
    long before;

    /** Who held the lock when it came to enter. */
    @Nullable
    WatchedThread rival;

    /** Whether it has been seen to block or to wait. */
    boolean seenAtRest;

    boolean notified;
    int depthBeforeWait;
    /** How long its latest entry took, if it found the monitor held. */
    long waitedNanos;

    /** Whether the object that it waits on is a thread that had yet to end. */
    boolean awaitsAThread;

    Protocol.Watch.Wake wake = Protocol.Watch.Wake.ORDINARY;

    /** The first notify that found nobody while this thread was waiting on another object. */
    Cells.@Nullable Builder missedNotify;

    private @Nullable WatchedLock awaited;
    private WatchedLock.@Nullable Contender contender;
    private long waitingSince;

    String thrown = "";
    boolean ended;

    WatchedThread(Thread thread, int id, Folds folds) {
        this.thread = thread;
        this.id = id;
        this.folds = folds;
    }

    void begin(Protocol.Watch.Kind kind, Object target, WatchedLock watched, int at, long word) {
        doing = kind;
        object = target;
        lock = watched;
        site = at;
        before = word;
        rival = null;
        seenAtRest = false;
        waitedNanos = 0;
        notified = false;
        wake = Protocol.Watch.Wake.ORDINARY;
    }

    void finish() {
        doing = null;
        object = null;
        rival = null;
    }

    /** It has found a lock held, or has been seen to wait for it. */
    void beginWaiting(WatchedLock target, int at, @Nullable WatchedThread behind) {
        if (awaited == null) {
            awaited = target;
            contender = target.contendedBy(id, at, behind);
            waitingSince = System.nanoTime();
        }
    }

    /** Gives how long it waited, in nanoseconds. */
    long endWaiting() {
        if (awaited == null || contender == null) {
            return 0;
        }
        long nanos = System.nanoTime() - waitingSince;
        awaited.waitedNanos += nanos;
        contender.nanos += nanos;
        awaited = null;
        return nanos;
    }

    void push(Object target, WatchedLock watched) {
        held.add(target);
        heldLocks.add(watched);
    }

    /** Also closes inner blocks whose exit went unseen, for want of stack. */
    void pop(Object target) {
        int at = placeOf(target);
        for (int i = held.size() - 1; at >= 0 && i >= at; i--) {
            held.remove(i);
            heldLocks.remove(i);
        }
    }

    int placeOf(Object target) {
        int at = held.size() - 1;
        while (at >= 0 && held.get(at) != target) {
            at--;
        }
        return at;
    }

    boolean owns(Object target) {
        return placeOf(target) >= 0 && !(doing == Protocol.Watch.Kind.WAIT && object == target);
    }
}

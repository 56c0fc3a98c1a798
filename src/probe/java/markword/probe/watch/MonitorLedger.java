package markword.probe.watch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.Protocol.Watch.Kind;
import markword.probe.Protocol.Watch.Wake;
import markword.probe.RawMemory;

/**
 * Who holds and who waits, kept beside the real monitors. It only ever reads a header, and it reads under the {@link
 * SpinLock}, so that the words are told in the order in which they were there.
 */
final class MonitorLedger {
    private static final boolean ZERO_IS_INFLATING = Boolean.getBoolean(Protocol.Watch.STACK_LOCKING);

    final LockTable locks;
    final SynchronizerLedger synchronizers;
    private final Timeline timeline;

    /** Those who have begun to enter or to wait, and have not been seen to rest there. */
    private final List<WatchedThread> unsettled = new ArrayList<>();

    private final List<WatchedThread> waiters = new ArrayList<>();

    /** Moves on whenever the program does something. */
    long activity;

    MonitorLedger(int sites, Timeline timeline) {
        this.timeline = timeline;
        locks = new LockTable(sites, timeline.out);
        synchronizers = new SynchronizerLedger(locks, timeline);
    }

    private static long read(Object object, WatchedLock lock) {
        long word = RawMemory.word(object);
        while (word == 0 && ZERO_IS_INFLATING) {
            word = RawMemory.word(object);
        }
        lock.saw(word);
        return word;
    }

    private WatchedThread begin(Kind kind, Object object, WatchedLock lock, int site) {
        WatchedThread me = timeline.threads.current();
        activity++;
        me.begin(kind, object, lock, site, read(object, lock));
        return me;
    }

    private WatchedLock lockAt(Object object, int site) {
        // The thread is named before its lock is, and before any event of either.
        timeline.threads.current();
        return locks.at(object, site);
    }

    void entering(Object object, int site) {
        WatchedLock lock = lockAt(object, site);
        WatchedThread me = begin(Kind.ENTER, object, lock, site);
        if (lock.owner != me) {
            me.rival = lock.owner;
            unsettled.add(me);
        }
        if (me.rival != null) {
            me.beginWaiting(lock, site, me.rival);
        }
    }

    void entered() {
        WatchedThread me = timeline.threads.current();
        Object object = me.object;
        WatchedLock lock = me.lock;
        if (object == null || lock == null) {
            return;
        }
        unsettled.remove(me);
        me.waitedNanos = me.endWaiting();
        takeOver(me, object, lock);
        timeline.tell(Kind.ENTER, me, lock, read(object, lock), 0, "");
        lock.entries++;
        lock.depth++;
        lock.ownedBy(me);
        me.push(object, lock);
        me.finish();
    }

    /** A thread that is inside proves that whoever was last seen there has gone into its wait. */
    private void takeOver(WatchedThread me, Object object, WatchedLock lock) {
        for (int i = unsettled.size() - 1; i >= 0; i--) {
            WatchedThread other = unsettled.get(i);
            if (other.doing == Kind.WAIT && other.object == object) {
                rests(unsettled.remove(i), object, lock);
            }
        }
        if (lock.owner != me) {
            lock.ownedBy(null);
            lock.depth = 0;
        }
    }

    void exiting(Object object, int site) {
        settle();
        WatchedThread me = timeline.threads.current();
        int place = me.placeOf(object);
        if (place >= 0) {
            begin(Kind.EXIT, object, me.heldLocks.get(place), site);
        }
    }

    void exited() {
        WatchedThread me = timeline.threads.current();
        Object object = me.object;
        WatchedLock lock = me.lock;
        if (me.doing == Kind.EXIT && object != null && lock != null) {
            timeline.tell(Kind.EXIT, me, lock, read(object, lock), 0, "");
            me.pop(object);
            if (--lock.depth <= 0 || me.held.isEmpty()) {
                lock.ownedBy(null);
            }
            me.finish();
        }
    }

    void waiting(Object object, int site) {
        settle();
        WatchedLock lock = lockAt(object, site);
        WatchedThread me = begin(Kind.WAIT, object, lock, site);
        me.depthBeforeWait = lock.depth;
        me.awaitsAThread = object instanceof Thread && !hasEnded(object);
        unsettled.add(me);
        waiters.add(me);
    }

    void woke(String thrown, boolean hadTheLock) {
        WatchedThread me = timeline.threads.current();
        Object object = requireNonNull(me.object);
        WatchedLock lock = requireNonNull(me.lock);
        activity++;
        if (!me.notified && thrown.isEmpty() && me.awaitsAThread && hasEnded(object)) {
            me.notified = true;
            me.missedNotify = null;
            me.wake = Wake.THREAD_ENDED;
        } else if (me.notified && isLongestOfSeveral(me)) {
            me.wake = Wake.LONGEST_WAITER;
        }
        waiters.remove(me);
        boolean unseen = unsettled.remove(me);
        if (unseen) {
            timeline.tell(Kind.WAIT, me, lock, read(object, lock), 0, thrown);
        }
        if (hadTheLock && (!unseen || thrown.isEmpty())) {
            takeOver(me, object, lock);
            me.before = read(object, lock);
            timeline.tell(Kind.WAKE, me, lock, me.before, me.notified ? 1 : 0, thrown);
            lock.ownedBy(me);
            lock.depth = me.depthBeforeWait;
        }
        tellMissedNotify(me);
        me.finish();
    }

    private static boolean hasEnded(Object thread) {
        return ((Thread) thread).getState() == Thread.State.TERMINATED;
    }

    private boolean isLongestOfSeveral(WatchedThread me) {
        boolean passedMe = false;
        for (int i = 0; i < waiters.size(); i++) {
            if (waiters.get(i) == me) {
                passedMe = true;
            } else if (waiters.get(i).object == me.object) {
                return passedMe;
            }
        }
        return false;
    }

    void notifying(Object object, int site) {
        settle();
        begin(Kind.NOTIFY, object, lockAt(object, site), site);
    }

    /** HotSpot wakes the longest waiter. */
    void notified(boolean all, String thrown) {
        WatchedThread me = timeline.threads.current();
        Object object = requireNonNull(me.object);
        WatchedLock lock = requireNonNull(me.lock);
        int woken = 0;
        for (int i = 0; i < waiters.size() && thrown.isEmpty() && (all || woken == 0); i++) {
            WatchedThread waiter = waiters.get(i);
            if (waiter.object == object && waiter.seenAtRest && !waiter.notified) {
                waiter.notified = true;
                waiter.missedNotify = null;
                woken++;
            }
        }
        timeline.tell(all ? Kind.NOTIFYALL : Kind.NOTIFY, me, lock, read(object, lock), woken, thrown);
        if (woken == 0 && thrown.isEmpty()) {
            noteMiss(me, lock);
        }
        me.finish();
    }

    private void noteMiss(WatchedThread me, WatchedLock lock) {
        for (int i = 0; i < waiters.size(); i++) {
            WatchedThread waiter = waiters.get(i);
            if (!waiter.notified && waiter.missedNotify == null && waiter.lock != null && waiter.object != me.object) {
                waiter.missedNotify = Cells.of(Protocol.Watch.MISSED)
                        .put(me.id)
                        .put(me.site)
                        .put(lock.id)
                        .put(waiter.id)
                        .put(waiter.site)
                        .put(waiter.lock.id);
            }
        }
    }

    /** It is news only if no other notify came for the waiter. */
    void tellMissedNotify(WatchedThread waiter) {
        if (waiter.missedNotify != null) {
            timeline.out.add(waiter.missedNotify);
            waiter.missedNotify = null;
        }
    }

    /** @param changed whether the call changed the word, which only an identity hash does */
    void hashed(Object object, long before, int site, boolean changed) {
        if (changed || locks.known(object) != null) {
            WatchedLock lock = lockAt(object, site);
            WatchedThread me = timeline.threads.current();
            lock.saw(before);
            me.begin(Kind.HASH, object, lock, site, before);
            timeline.tell(Kind.HASH, me, lock, read(object, lock), 0, "");
            me.finish();
        }
    }

    /** Tells of each thread that has come to rest since the last look. Its state changes before the lock inflates. */
    void settle() {
        synchronizers.settle();
        for (int i = 0; i < unsettled.size(); i++) {
            WatchedThread thread = unsettled.get(i);
            Object object = thread.object;
            WatchedLock lock = thread.lock;
            if (object == null || lock == null) {
                unsettled.remove(i--);
            } else if (isAtRest(thread, lock) && RawMemory.isFat(RawMemory.word(object))) {
                rests(unsettled.remove(i--), object, lock);
            }
        }
    }

    private static boolean isAtRest(WatchedThread thread, WatchedLock lock) {
        Thread.State state = thread.thread.getState();
        if (thread.doing == Kind.ENTER) {
            return state == Thread.State.BLOCKED;
        }
        return (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING)
                && (lock.crowd || lock.owner == thread);
    }

    private void rests(WatchedThread thread, Object object, WatchedLock lock) {
        long word = read(object, lock);
        if (thread.doing == Kind.ENTER && thread.rival == null) {
            thread.rival = lock.owner;
            thread.beginWaiting(lock, thread.site, thread.rival);
        }
        timeline.tell(thread.doing == Kind.ENTER ? Kind.BLOCKED : Kind.WAIT, thread, lock, word, 0, "");
        thread.seenAtRest = true;
        thread.before = word;
        if (lock.owner == thread) {
            lock.ownedBy(null);
        }
    }
}

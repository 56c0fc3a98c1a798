package markword.probe.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Condition;
import markword.probe.Protocol.Watch.Kind;
import markword.probe.Protocol.Watch.Mode;
import markword.probe.RawMemory;
import org.jspecify.annotations.Nullable;

/** Who holds and who waits for the locks, conditions, semaphores, latches and barriers of {@code java.util.concurrent}. */
final class SynchronizerLedger {
    private static final int MOST_HOLDS = 1_000;

    /** One that has begun. */
    static final class Call {
        final Kind kind;
        final WatchedThread thread;
        final WatchedLock lock;
        final int site;
        final Mode mode;

        @Nullable
        WatchedThread rival;

        boolean queued;
        /** The lock that it has let go of to wait on a condition, and how often it had taken that. */
        @Nullable
        WatchedLock released;

        int holds;

        Call(Kind kind, WatchedThread thread, WatchedLock lock, int site, Mode mode) {
            this.kind = kind;
            this.thread = thread;
            this.lock = lock;
            this.site = site;
            this.mode = mode;
        }
    }

    private final LockTable locks;
    private final Timeline timeline;
    /** The calls for a lock whose threads have not been seen to park. */
    private final List<Call> unsettled = new ArrayList<>();

    SynchronizerLedger(LockTable locks, Timeline timeline) {
        this.locks = locks;
        this.timeline = timeline;
    }

    Call begin(Kind kind, Object receiver, Mode mode, int site) {
        WatchedThread me = timeline.threads.current();
        Object inner = RawMemory.synchronizer(receiver);
        WatchedLock lock = locks.at(inner == null ? receiver : inner, site);
        if (lock.synchronizer.isEmpty()) {
            lock.synchronizer = receiver.getClass().getName();
        }
        Call call = new Call(kind, me, lock, site, mode);
        if (kind == Kind.LOCK) {
            unsettled.add(call);
            call.rival = rival(call);
            // Readers may share it, and permits may be left.
            if (call.rival != null && (mode == Mode.EXCLUSIVE || mode == Mode.WRITE || lock.owner != null)) {
                me.beginWaiting(lock, site, call.rival);
            } else {
                call.rival = null;
            }
        } else if (kind == Kind.AWAIT) {
            release(call, receiver instanceof Condition ? RawMemory.field(receiver, "this$0") : null);
            timeline.tell(kind, call, 0, "");
            me.beginWaiting(lock, site, null);
        }
        return call;
    }

    private static @Nullable WatchedThread rival(Call call) {
        for (int i = 0; i < call.lock.holders.size(); i++) {
            if (call.lock.holders.get(i) != call.thread) {
                return call.lock.holders.get(i);
            }
        }
        return null;
    }

    private void release(Call call, @Nullable Object synchronizer) {
        WatchedLock lock = synchronizer == null ? null : locks.known(synchronizer);
        call.released = lock;
        while (lock != null && lock.holders.contains(call.thread)) {
            leave(lock, call.thread);
            call.holds++;
        }
    }

    /** @param succeeded false if it threw, or its time ran out */
    void end(Call call, boolean succeeded, String thrown) {
        unsettled.remove(call);
        long waited = call.thread.endWaiting();
        Kind kind = call.kind;
        if (kind == Kind.LOCK && succeeded) {
            call.lock.entries++;
            take(call.lock, call.thread, call.mode);
        } else if (kind == Kind.UNLOCK && succeeded) {
            leave(call.lock, call.thread);
        } else if (kind == Kind.AWAIT) {
            call.lock.entries++;
            for (int i = 0; i < call.holds && call.released != null; i++) {
                take(call.released, call.thread, Mode.EXCLUSIVE);
            }
            kind = Kind.RESUME;
        }
        timeline.tell(
                !succeeded && (kind == Kind.LOCK || kind == Kind.RESUME) ? Kind.GAVE_UP : kind, call, waited, thrown);
    }

    private static void take(WatchedLock lock, WatchedThread thread, Mode mode) {
        // A semaphore that is used as a signal is never given back.
        if (!lock.crowd && lock.holders.size() < MOST_HOLDS) {
            lock.holders.add(thread);
            lock.owner = mode == Mode.EXCLUSIVE || mode == Mode.WRITE ? thread : lock.owner;
            lock.setHeld(true);
        }
    }

    /** A permit or a stamp may be given back by another thread than took it. */
    private static void leave(WatchedLock lock, WatchedThread thread) {
        if (!lock.holders.remove(thread) && !lock.holders.isEmpty()) {
            lock.holders.remove(0);
        }
        lock.owner = lock.holders.contains(lock.owner) ? lock.owner : null;
        lock.setHeld(!lock.holders.isEmpty());
    }

    /** Tells of each thread that has parked since the last look. */
    void settle() {
        for (int i = 0; i < unsettled.size(); i++) {
            Call call = unsettled.get(i);
            Thread.State state = call.thread.thread.getState();
            if (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING) {
                unsettled.remove(i--);
                call.queued = true;
                call.rival = call.rival == null ? rival(call) : call.rival;
                call.thread.beginWaiting(call.lock, call.site, call.rival);
                timeline.tell(Kind.QUEUED, call, 0, "");
            }
        }
    }
}

package markword.probe.watch;

import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.Protocol.Watch.Kind;
import org.jspecify.annotations.Nullable;

/** Tells the game of events in the order in which they happened, or has them counted. Its caller holds the lock. */
final class Timeline {
    private static final int STATES = 6;
    private static final int KINDS = Kind.values().length;

    /** Many threads, or many objects, at one site are repetition too. */
    private static final int VARIETY = 4;

    final Outbox out = new Outbox();
    final ThreadTable threads = new ThreadTable(out);
    private final int repeats = Integer.getInteger(Protocol.Watch.REPEATS, 1);
    private final int[] @Nullable [] toldAtSite;

    private long sinceOutput;

    Timeline(int sites) {
        toldAtSite = new int[sites][];
    }

    /**
     * An operation on an object.
     *
     * @param others how many waiters there were, for a notify
     */
    void tell(Kind kind, WatchedThread by, WatchedLock lock, long after, int others, String thrown) {
        if (folded(kind, by, by.site, lock.id, by.before, after, lock.crowd)) {
            return;
        }
        int place = by.object == null ? -1 : by.placeOf(by.object);
        WatchedThread rival = lock.owner != null && lock.owner != by ? lock.owner : by.rival;
        out.add(event(kind, by, by.site, lock.id, by.before, after)
                .put(rival == null ? Protocol.NONE : rival.id)
                .put(lock.owner == by ? lock.depth : 0)
                .put(by.held.size())
                .put(place == by.held.size() - 1)
                .put(by.seenAtRest)
                .put(others)
                .put(thrown)
                .put(by.wake)
                .put(by.waitedNanos));
    }

    /** An operation on a synchronizer. */
    void tell(Kind kind, SynchronizerLedger.Call call, long waitedNanos, String thrown) {
        WatchedThread rival = call.rival;
        // Whether it had to wait is news, as a monitor's change of state is.
        if (!folded(kind, call.thread, call.site, call.lock.id, call.queued ? 1 : 0, 0, call.lock.crowd)) {
            out.add(Cells.of(Protocol.Watch.SYNC_EVENT)
                    .put(kind)
                    .put(call.thread.id)
                    .put(call.site)
                    .put(call.lock.id)
                    .put(call.mode)
                    .put(rival == null ? Protocol.NONE : rival.id)
                    .put(waitedNanos)
                    .put(thrown));
        }
    }

    /** The current thread sleeps, or starts or joins another. */
    void tellOfThreads(Kind kind, @Nullable Thread other, int site) {
        WatchedThread me = threads.current();
        int target = other == null ? Protocol.NONE : threads.idOf(other);
        me.doing = kind == Kind.JOIN ? kind : null;
        me.object = kind == Kind.JOIN ? other : null;
        me.site = site;
        if (!folded(kind, me, site, target, 0, 0, false)) {
            out.add(event(kind, me, site, target, 0, 0));
        }
    }

    void noticeEnd(Thread thread) {
        WatchedThread known = threads.known(thread);
        if (known != null && !known.ended && thread.getState() == Thread.State.TERMINATED) {
            ended(known);
        }
    }

    private void ended(WatchedThread thread) {
        thread.ended = true;
        if (thread.folds == threads.crowdFolds) {
            thread.folds.absorbs(thread.id, Kind.END, Protocol.NONE, Protocol.NONE, 0, 0, 0);
        } else {
            thread.folds.flush();
            out.add(Cells.of(Protocol.Watch.ENDED).put(thread.id).put(thread.thrown));
        }
    }

    void noticeEnds() {
        for (int i = 0; i < threads.alive.size(); i++) {
            WatchedThread thread = threads.alive.get(i);
            if (!thread.ended && thread.thread.getState() == Thread.State.TERMINATED) {
                ended(thread);
            }
        }
        threads.dropEnded();
    }

    void beforeOutput() {
        if (sinceOutput > Folds.MANY) {
            flushCounts();
        }
        sinceOutput = 0;
    }

    void flushCounts() {
        for (WatchedThread thread : threads.alive) {
            thread.folds.flush();
        }
        threads.crowdFolds.flush();
    }

    private static Cells.Builder event(Kind kind, WatchedThread by, int site, int target, long before, long after) {
        return Cells.of(Protocol.Watch.EVENT)
                .put(kind)
                .put(by.id)
                .put(site)
                .put(target)
                .put(before)
                .put(after);
    }

    private boolean folded(Kind kind, WatchedThread by, int site, int target, long before, long after, boolean always) {
        int[] told = toldAtSite[site];
        if (told == null) {
            told = new int[KINDS * STATES * STATES];
            toldAtSite[site] = told;
        }
        int change = (kind.ordinal() * STATES + WatchedLock.state(before)) * STATES + WatchedLock.state(after);
        int allowed = always || told[change] >= repeats * VARIETY ? 0 : repeats;
        if (by.folds.absorbs(by.id, kind, site, target, before, after, allowed)) {
            sinceOutput++;
            return true;
        }
        told[change]++;
        return false;
    }
}

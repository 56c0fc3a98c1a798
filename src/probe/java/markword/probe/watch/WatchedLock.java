package markword.probe.watch;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import markword.probe.Cells;
import markword.probe.Protocol;
import org.jspecify.annotations.Nullable;

/** One object that the program has locked or hashed. It is held weakly, so that it dies when it would have. */
final class WatchedLock extends WeakReference<Object> {
    private static final int LONGEST_ROAD = 12;
    private static final int LONGEST_LAP = 3;
    private static final int MOST_CONTENDERS = 16;
    private static final int MOST_SITES = 32;

    static final class Contender {
        final int thread;
        final int site;
        final int rival;
        long times;
        long nanos;

        Contender(int thread, int site, int rival) {
            this.rival = rival;
            this.thread = thread;
            this.site = site;
        }
    }

    final int id;

    /** Whether it stands for all the objects of a site that there was no room to tell apart. */
    final boolean crowd;

    final List<Contender> contenders = new ArrayList<>();

    @Nullable
    WatchedThread owner;

    int depth;
    long entries;
    long contended;
    long waitedNanos;
    /** The class of the synchronizer that it is, or "" for a monitor. */
    String synchronizer = "";
    /** Of a synchronizer, once for each hold. */
    final List<WatchedThread> holders = new ArrayList<>(0);

    private long heldNanos;
    private long heldSince;
    private boolean held;

    private final int[] sites = new int[MOST_SITES];
    private int siteCount;

    /** A word for each state that it has been in. A lap that repeats the one before it is left out. */
    private final long[] road = new long[LONGEST_ROAD];

    private int roadLength;
    private boolean roadCut;

    WatchedLock(@Nullable Object object, int id) {
        super(object);
        this.id = id;
        crowd = object == null;
    }

    /** A number that two words share if they are in the same state. */
    static int state(long word) {
        if ((word & 7) == 5) {
            return word >>> 10 == 0 ? 4 : 5;
        }
        return (int) word & 3;
    }

    void saw(long word) {
        if (roadLength > 0 && state(road[roadLength - 1]) == state(word)) {
            return;
        }
        if (roadLength == LONGEST_ROAD) {
            roadCut = true;
            return;
        }
        road[roadLength++] = word;
        for (int lap = 2; lap <= LONGEST_LAP; lap++) {
            if (repeats(lap)) {
                roadLength -= lap;
            }
        }
    }

    private boolean repeats(int lap) {
        for (int i = roadLength - 1; i >= roadLength - 1 - lap; i--) {
            if (i < lap || state(road[i]) != state(road[i - lap])) {
                return false;
            }
        }
        return true;
    }

    /** Whether it had not been used at the site before. */
    boolean usedAt(int site) {
        for (int i = 0; i < siteCount; i++) {
            if (sites[i] == site) {
                return false;
            }
        }
        if (siteCount == MOST_SITES) {
            return false;
        }
        sites[siteCount++] = site;
        return true;
    }

    void ownedBy(@Nullable WatchedThread thread) {
        owner = crowd ? null : thread;
        setHeld(owner != null);
    }

    void setHeld(boolean now) {
        if (now != held) {
            long time = System.nanoTime();
            heldNanos += held ? time - heldSince : 0;
            heldSince = time;
            held = now;
        }
    }

    /** Past the first few, a contender is counted and not listed. */
    Contender contendedBy(int thread, int site, @Nullable WatchedThread rival) {
        int behind = rival == null ? Protocol.NONE : rival.id;
        contended++;
        Contender found = null;
        for (int i = 0; i < contenders.size(); i++) {
            Contender known = contenders.get(i);
            found = known.thread == thread && known.site == site && known.rival == behind ? known : found;
        }
        if (found == null) {
            found = new Contender(thread, site, behind);
            if (contenders.size() < MOST_CONTENDERS) {
                contenders.add(found);
            }
        }
        found.times++;
        return found;
    }

    void summarise(Outbox out) {
        setHeld(false);
        Cells.Builder line = Cells.of(Protocol.Watch.ROAD)
                .put(id)
                .put(synchronizer)
                .put(entries)
                .put(contended)
                .put(waitedNanos)
                .put(heldNanos)
                .put(roadCut);
        for (int i = 0; i < roadLength; i++) {
            line.put(road[i]);
        }
        out.add(line);
        for (Contender contender : contenders) {
            out.add(Cells.of(Protocol.Watch.CONTENDER)
                    .put(id)
                    .put(contender.thread)
                    .put(contender.site)
                    .put(contender.times)
                    .put(contender.rival)
                    .put(contender.nanos));
        }
    }
}

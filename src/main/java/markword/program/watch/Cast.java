package markword.program.watch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import markword.header.MarkWord;
import markword.header.State;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.program.ObjectNames;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import markword.text.UniqueNames;
import org.jspecify.annotations.Nullable;

/** The threads and the locks that a watched program has shown so far, by the numbers that its hooks gave them. */
final class Cast {
    static final class Lock {
        final String name;
        final String type;
        final String value;
        final List<Site> usedAt = new ArrayList<>();

        @Nullable
        MarkWord last;

        boolean hashed;

        /** The thread that the last word was biased to, when it was read. */
        @Nullable
        String favourite;

        /** The latest notify on it, if that found nobody. */
        WatchFinding.@Nullable Place unheard;

        Lock(String name, String type, String value) {
            this.type = type;
            this.name = name;
            this.value = value;
        }
    }

    /** The name of all the threads, or of all of a site's objects, that there was no room to tell apart. */
    private static final String THE_REST = "*";

    final Sites sites;
    final List<String> threads = new ArrayList<>();
    private final List<Lock> locks = new ArrayList<>();
    private final Map<Long, String> addresses = new HashMap<>();
    private final UniqueNames threadNames = new UniqueNames();
    private final ObjectNames objectNames;

    Cast(Sites sites) {
        this.sites = sites;
        objectNames = new ObjectNames(sites);
    }

    void addThread(Cells cells) {
        threads.add(cells.flag() ? THE_REST : threadNames.of(cells.text()));
    }

    /** A new thread may be given the address of a dead one. */
    void addAddress(Cells cells) {
        String thread = thread(cells.number());
        addresses.put(cells.word(), thread);
    }

    void addLock(Cells cells) {
        boolean crowd = cells.flag();
        int site = cells.number();
        int birth = cells.number();
        int index = cells.number();
        String type = cells.text();
        String value = cells.text();
        String name =
                crowd ? sites.get(site).name() + "#" + THE_REST : objectNames.name(site, birth, index, type, value);
        locks.add(new Lock(name, type, type.equals("java.lang.Class") ? "" : value));
    }

    String thread(int number) {
        return threads.get(number);
    }

    @Nullable
    String threadOrNull(int number) {
        return number == Protocol.NONE ? null : thread(number);
    }

    @Nullable
    String biasedTo(MarkWord word) {
        return word.state() == State.BIASED ? addresses.get(word.address()) : null;
    }

    Lock lock(int number) {
        return locks.get(number);
    }

    List<Lock> locks() {
        return locks;
    }

    /** Reads {@code THREAD SITE LOCK}. */
    WatchFinding.Place place(Cells cells) {
        return new WatchFinding.Place(
                thread(cells.number()), sites.get(cells.number()).line(), lock(cells.number()).name);
    }

    static boolean isTheRest(String thread) {
        return thread.equals(THE_REST);
    }
}

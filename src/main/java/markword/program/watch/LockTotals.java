package markword.program.watch;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import markword.header.Layout;
import markword.header.MarkWord;
import markword.header.State;
import markword.probe.Cells;

/** Gathers what the child says of each lock at the end. */
final class LockTotals {
    private final Map<Integer, WatchSummary.OfLock> locks = new LinkedHashMap<>();
    private final Cast cast;
    private final Layout layout;

    LockTotals(Cast cast, Layout layout) {
        this.cast = cast;
        this.layout = layout;
    }

    void road(Cells cells) {
        int lock = cells.number();
        String type = cells.text();
        long entries = cells.word();
        long contended = cells.word();
        Duration waited = Duration.ofNanos(cells.word());
        Duration held = Duration.ofNanos(cells.word());
        boolean cut = cells.flag();
        List<State> road = new ArrayList<>();
        while (cells.hasMore()) {
            road.add(new MarkWord(cells.word(), layout).state());
        }
        String synchronizer =
                type.endsWith("$ConditionObject") ? "Condition" : type.replaceAll(".*\\.|\\$(Read|Write)Lock\\w*", "");
        if (!road.isEmpty() || !type.isEmpty()) {
            locks.put(
                    lock,
                    new WatchSummary.OfLock(
                            cast.lock(lock).name,
                            type.isEmpty() ? null : synchronizer,
                            road,
                            cut,
                            entries,
                            contended,
                            new ArrayList<>(),
                            waited,
                            held));
        }
    }

    void contender(Cells cells) {
        requireNonNull(locks.get(cells.number()))
                .contenders()
                .add(new WatchSummary.Contender(
                        cast.thread(cells.number()),
                        cast.sites.get(cells.number()).line(),
                        cells.word(),
                        cast.threadOrNull(cells.number()),
                        Duration.ofNanos(cells.word())));
    }

    List<WatchSummary.OfLock> all() {
        return List.copyOf(locks.values());
    }
}

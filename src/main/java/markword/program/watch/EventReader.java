package markword.program.watch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.header.MarkWord;
import markword.header.State;
import markword.jvm.Jvm;
import markword.lock.Rule;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.program.SourceLine;
import markword.program.watch.WatchEvent.Kind;
import markword.program.watch.WatchEvent.Remark;
import org.jspecify.annotations.Nullable;

/** Turns the child's lines about operations into events, with their words decoded and their rules found. */
final class EventReader {
    private final Cast cast;
    private final Jvm jvm;
    private final RuleFinder rules;
    private boolean delayToExplain;

    /** @param biasDelayed whether this JVM starts without bias, and turns it on later */
    EventReader(Cast cast, Jvm jvm, boolean biasDelayed) {
        this.cast = cast;
        this.jvm = jvm;
        rules = new RuleFinder(jvm.traits());
        delayToExplain = biasDelayed;
    }

    WatchEvent read(Cells cells) {
        Kind kind = Kind.of(cells.constant(Protocol.Watch.Kind.values()));
        String thread = cast.thread(cells.number());
        SourceLine line = cast.sites.get(cells.number()).line();
        int target = cells.number();
        MarkWord before = new MarkWord(cells.word(), jvm.layout());
        MarkWord after = new MarkWord(cells.word(), jvm.layout());
        if (cells.kind() == Protocol.Watch.FOLDED) {
            String object = kind.isAboutAMonitor() || kind.isAboutASynchronizer()
                    ? cast.lock(target).name
                    : cast.threadOrNull(target);
            return new WatchEvent.Folded(
                    kind,
                    thread,
                    line,
                    object,
                    kind.isAboutAMonitor() ? before : null,
                    kind.isAboutAMonitor() ? after : null,
                    cells.word());
        }
        if (!kind.isAboutAMonitor()) {
            return new WatchEvent.OnThread(kind, thread, line, cast.threadOrNull(target));
        }
        return onAMonitor(kind, thread, line, cast.lock(target), before, after, cells);
    }

    private WatchEvent onAMonitor(
            Kind kind, String thread, SourceLine line, Cast.Lock lock, MarkWord before, MarkWord after, Cells cells) {
        String holder = cast.threadOrNull(cells.number());
        int depth = cells.number();
        int openBlocks = cells.number();
        boolean innermost = cells.flag();
        boolean hadBlocked = cells.flag();
        int woken = cells.number();
        String thrown = cells.text();
        List<Remark> remarks = remarks(lock, before, after);
        switch (cells.constant(Protocol.Watch.Wake.values())) {
            case THREAD_ENDED -> remarks.add(Remark.THREAD_ENDED);
            case LONGEST_WAITER -> remarks.add(Remark.WOKE_IN_ORDER);
            case ORDINARY -> {}
        }
        boolean ownBias = thread.equals(cast.biasedTo(before));
        if (ownBias && lock.favourite != null && !thread.equals(lock.favourite) && hasSameAddress(lock.last, before)) {
            remarks.add(Remark.BIAS_INHERITED);
        }
        Optional<Rule> rule = remarks.contains(Remark.REBIASED) || remarks.contains(Remark.BIAS_INHERITED)
                ? Optional.empty()
                : rules.find(new RuleFinder.Facts(
                        kind,
                        before,
                        after,
                        ownBias,
                        lock.hashed || before.hash() != null,
                        holder != null,
                        depth,
                        openBlocks,
                        innermost,
                        hadBlocked,
                        woken > 0,
                        thrown));
        if (kind == Kind.ENTER || !hasSameAddress(lock.last, after)) {
            lock.favourite = cast.biasedTo(after);
        }
        lock.last = after;
        lock.hashed |= kind == Kind.HASH || before.hash() != null || after.hash() != null;
        if (kind == Kind.NOTIFY || kind == Kind.NOTIFYALL) {
            lock.unheard = woken == 0 && thrown.isEmpty() ? new WatchFinding.Place(thread, line, lock.name) : null;
        }
        return new WatchEvent.OnLock(
                kind,
                thread,
                line,
                lock.name,
                before,
                after,
                rule.orElse(null),
                remarks,
                cast.biasedTo(after),
                holder,
                woken,
                thrown.isEmpty() ? null : thrown,
                Duration.ofNanos(cells.word()));
    }

    WatchEvent readOfASynchronizer(Cells cells) {
        return new WatchEvent.OnSynchronizer(
                Kind.of(cells.constant(Protocol.Watch.Kind.values())),
                cast.thread(cells.number()),
                cast.sites.get(cells.number()).line(),
                cast.lock(cells.number()).name,
                WatchEvent.Mode.valueOf(
                        cells.constant(Protocol.Watch.Mode.values()).name()),
                cast.threadOrNull(cells.number()),
                Duration.ofNanos(cells.word()),
                Optional.of(cells.text()).filter(thrown -> !thrown.isEmpty()).orElse(null));
    }

    private List<Remark> remarks(Cast.Lock lock, MarkWord before, MarkWord after) {
        List<Remark> remarks = new ArrayList<>();
        if (delayToExplain && lock.last == null && before.state() == State.UNLOCKED && before.hash() == null) {
            remarks.add(Remark.BIAS_DELAY);
        }
        delayToExplain = false;
        if (lock.last != null && lock.last.state() == State.FAT && before.state() != State.FAT) {
            remarks.add(Remark.DEFLATED);
        }
        if (lock.last != null && lock.last.state() == State.BIASED && before.state() == State.BIASABLE) {
            remarks.add(Remark.BIAS_RESET);
        }
        // A monitor table hashes what it inflates, and linking hashes a class.
        if (!lock.hashed && before.hash() != null && before.state() != State.FAT && !lock.name.contains(".class")) {
            remarks.add(Remark.HASHED_UNSEEN);
        }
        if (before.state() == State.BIASED && after.state() == State.BIASED && before.address() != after.address()) {
            remarks.add(Remark.REBIASED);
        }
        return remarks;
    }

    private static boolean hasSameAddress(@Nullable MarkWord earlier, MarkWord word) {
        return earlier != null
                && earlier.state() == State.BIASED
                && word.state() == State.BIASED
                && earlier.address() == word.address();
    }
}

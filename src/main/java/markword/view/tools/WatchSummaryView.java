package markword.view.tools;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import markword.program.watch.WatchFinding;
import markword.program.watch.WatchSummary;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.TextFamily;
import markword.view.Counts;

/** Draws how a watched program ended. The findings come last, where they stay on the screen. */
public record WatchSummaryView(Screen screen) {
    private static final TextFamily<WatchSummary.Fate> FATES =
            TextFamily.of("watch.fate.%s", WatchSummary.Fate.values());
    private static final TextFamily<WatchSummary.Ending> ENDINGS =
            TextFamily.of("watch.ended.%s", WatchSummary.Ending.values());
    private static final int MOST_ROWS = 8;
    private static final int MOST_NAMES = 4;

    public void draw(WatchSummary summary) {
        screen.gap();
        screen.ends(new Line().add(screen.texts().say("watch.summary"), Style.STRONG), "─", new Line());
        locks(summary.locks());
        threads(summary.threads());
        for (WatchFinding finding : summary.findings().stream().limit(MOST_ROWS).toList()) {
            screen.gap();
            new FindingView(screen).draw(finding);
            screen.say(Style.FAINT, "watch.chapter", finding.kind().chapter());
        }
        screen.gap();
        boolean onlyAPool = summary.ended() == WatchSummary.Ending.STUCK
                && summary.threads().stream()
                        .allMatch(thread -> Set.of(
                                        WatchSummary.Fate.IDLE, WatchSummary.Fate.ENDED, WatchSummary.Fate.THREW)
                                .contains(thread.fate()));
        screen.say(
                summary.ended() == WatchSummary.Ending.FINISHED ? Style.PLAIN : Style.CHANGED,
                onlyAPool ? Message.of("watch.pool-left") : ending(summary));
    }

    static Message ending(WatchSummary summary) {
        return ENDINGS.of(summary.ended(), String.valueOf(summary.status()));
    }

    /** Locks that went the same uncontended road share a row. */
    private void locks(List<WatchSummary.OfLock> locks) {
        if (locks.isEmpty()) {
            screen.say("watch.no-locks");
        }
        Map<Object, List<WatchSummary.OfLock>> alike = new LinkedHashMap<>();
        locks.stream()
                .sorted(Comparator.comparingLong(lock -> -lock.contended()))
                .forEach(lock -> alike.computeIfAbsent(
                                lock.contended() > 0 || locks.size() <= MOST_NAMES
                                        ? lock
                                        : List.of(lock.road(), String.valueOf(lock.synchronizer())),
                                unused -> new ArrayList<>())
                        .add(lock));
        for (List<WatchSummary.OfLock> group :
                alike.values().stream().limit(MOST_ROWS).toList()) {
            WatchSummary.OfLock first = group.get(0);
            String road = first.road().stream().map(screen.texts()::name).collect(joining(screen.arrow()))
                    + (first.roadCut() ? " ..." : "");
            screen.say(
                    Style.STRONG,
                    "watch.road",
                    names(group.stream().map(WatchSummary.OfLock::name).toList()),
                    requireNonNullElse(first.synchronizer(), road));
            indented(use(group));
            first.contenders().stream()
                    .sorted(Comparator.comparing(WatchSummary.Contender::waited).reversed())
                    .limit(MOST_NAMES)
                    .forEach(contender -> indented(Message.of(
                            contender.behind() == null ? "watch.contender" : "watch.contender-behind",
                            contender.thread(),
                            contender.line(),
                            Counts.time(contender.waited()),
                            Counts.times(contender.times()),
                            String.valueOf(contender.behind()))));
        }
        more(alike.size());
    }

    private void indented(Message text) {
        screen.hanging(new Line().padTo(2), screen.texts().say(text), Style.PLAIN);
    }

    private static Message use(List<WatchSummary.OfLock> group) {
        WatchSummary.OfLock lock = group.get(0);
        long entries = group.stream().mapToLong(WatchSummary.OfLock::entries).sum();
        Message held = Counts.time(group.stream().map(WatchSummary.OfLock::held).reduce(Duration.ZERO, Duration::plus));
        if (lock.isOnlyAwaited()) {
            return Message.of("watch.awaited", Counts.times(lock.contended()), Counts.time(lock.waited()));
        }
        if (lock.contended() == 0) {
            return entries == 0
                    ? Message.of("watch.never-entered")
                    : Message.of("watch.uncontended", Counts.times(entries), held);
        }
        return Message.of(
                "watch.contended",
                Counts.times(entries),
                held,
                Counts.times(lock.contended()),
                Counts.time(lock.waited()));
    }

    private void threads(List<WatchSummary.OfThread> threads) {
        Map<List<Object>, List<WatchSummary.OfThread>> alike = new LinkedHashMap<>();
        threads.forEach(thread -> alike.computeIfAbsent(
                        List.of(thread.fate(), thread.line(), String.valueOf(thread.on())), unused -> new ArrayList<>())
                .add(thread));
        for (List<WatchSummary.OfThread> group :
                alike.values().stream().limit(MOST_ROWS).toList()) {
            WatchSummary.OfThread first = group.get(0);
            Message fate = FATES.of(first.fate(), String.valueOf(first.on()));
            screen.say(
                    first.line().isKnown() ? "watch.thread-at" : "watch.thread",
                    names(group.stream().map(WatchSummary.OfThread::name).toList()),
                    fate,
                    first.line());
        }
        more(alike.size());
    }

    private void more(int rows) {
        if (rows > MOST_ROWS) {
            screen.say(Style.FAINT, "watch.more-rows", rows - MOST_ROWS);
        }
    }

    static Object names(List<String> names) {
        return Counts.some(names, MOST_NAMES);
    }
}

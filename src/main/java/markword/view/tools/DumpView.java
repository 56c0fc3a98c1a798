package markword.view.tools;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import markword.dump.Diagnosis;
import markword.dump.Diagnosis.Gap;
import markword.dump.Diagnosis.Stall;
import markword.dump.Diagnosis.Verdict;
import markword.dump.DumpedThread;
import markword.dump.DumpedThread.Doing;
import markword.dump.ThreadDump;
import markword.lock.WaitLink;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.TextFamily;
import markword.view.Counts;

/** Explains a thread dump on one screen, with the finding first. */
public record DumpView(Screen screen) {
    private static final TextFamily<Doing> DOING = TextFamily.of("dump.doing.%s", Doing.values());
    private static final TextFamily<Doing> TALLY = TextFamily.of("dump.tally.%s", Doing.values());
    private static final TextFamily<Stall> STALLS = TextFamily.of("dump.stuck.%s", Stall.values());
    private static final TextFamily<Gap> GAPS = TextFamily.of("dump.gap.%s", Gap.values());
    private static final int MOST_NAMES = 3;
    private static final int LONGEST_NAME = 60;
    private static final int MOST_HOPS = 2;
    private static final int MOST_GAPS = 2;

    /** Of several, the last of the gravest is drawn in full. */
    public void draw(List<Diagnosis> dumps) {
        Diagnosis chosen = dumps.stream()
                .reduce((earlier, later) -> earlier.verdict().compareTo(later.verdict()) > 0 ? earlier : later)
                .orElseThrow();
        finding(chosen);
        if (chosen.verdict() == Verdict.CONTENDED || chosen.verdict() == Verdict.STUCK) {
            chosen.gaps().stream()
                    .filter(gap -> gap != Gap.FUTURES || chosen.stall() == null)
                    .limit(1)
                    .forEach(gap -> screen.say(GAPS.of(gap)));
        }
        screen.gap();
        if (dumps.size() > 1) {
            screen.say("dump.several", dumps.size(), dumps.indexOf(chosen) + 1, persistence(dumps, chosen));
        }
        tally(chosen.dump());
        if (chosen.dump().threads().stream().anyMatch(thread -> thread.name().contains("\ufffd"))) {
            screen.say(Style.FAINT, "dump.stray-names");
        }
        if (dumps.size() == 1 && (chosen.verdict() == Verdict.CONTENDED || chosen.verdict() == Verdict.STUCK)) {
            screen.say(Style.FAINT, "dump.one-instant");
        }
    }

    /** Addresses move with every collection, so it goes by names. */
    private static Message persistence(List<Diagnosis> dumps, Diagnosis chosen) {
        if (chosen.verdict().compareTo(Verdict.CONTENDED) < 0) {
            return Message.of(chosen.verdict() == Verdict.CLEAR ? "dump.none-stuck" : "dump.none-tells");
        }
        long alike = dumps.stream()
                .filter(other -> other.verdict() == chosen.verdict()
                        && culprits(other.dump()).equals(culprits(chosen.dump())))
                .count();
        return alike == 1 ? Message.of("dump.only-there") : Message.of("dump.seen-in", alike);
    }

    private static List<String> culprits(ThreadDump dump) {
        if (!dump.deadlocks().isEmpty()) {
            return names(dump.deadlocks().get(0)).stream().sorted().toList();
        }
        return dump.contended().stream()
                .limit(1)
                .map(queue -> queue.lock().type()
                        + (queue.owner() == null ? "" : queue.owner().name()))
                .toList();
    }

    public void finding(Diagnosis diagnosis) {
        ThreadDump dump = diagnosis.dump();
        switch (diagnosis.verdict()) {
            case DEADLOCK -> deadlock(dump, dump.deadlocks());
            case STUCK -> stuck(diagnosis);
            case CONTENDED -> {
                screen.say(Style.CHANGED, "dump.contended");
                mostWanted(dump);
            }
            case CANNOT_TELL -> {
                screen.say(Style.CHANGED, "dump.cannot-tell");
                diagnosis.gaps().stream().limit(MOST_GAPS).forEach(gap -> screen.say(GAPS.of(gap)));
                waiters(dump, "dump.blocked", Set.of(Doing.BLOCKED));
            }
            case CLEAR -> {
                screen.say(Style.GOOD, "dump.clear");
                waiters(dump, "dump.waiters", Set.of(Doing.WAITING, Doing.PARKED));
            }
        }
        if (dump.contended().stream().anyMatch(queue -> queue.lock().isString())) {
            screen.say("dump.string");
        }
        if (dump.contended().stream().anyMatch(queue -> queue.lock().isClassInit())) {
            screen.say("dump.class-init");
        }
        dump.queues().stream()
                .filter(queue -> !queue.sayLocked().isEmpty()
                        && (queue.owner() != null || queue.sayLocked().size() > 1))
                .max(Comparator.comparingInt(queue -> queue.blocked().size()))
                .ifPresent(this::twoSayLocked);
    }

    private void stuck(Diagnosis diagnosis) {
        List<DumpedThread> stalled = diagnosis.stalled();
        screen.say(Style.BAD, STALLS.of(requireNonNull(diagnosis.stall()), some(stalled)));
        if (diagnosis.stall() == Stall.OWN_POOL || diagnosis.dump().contended().isEmpty()) {
            stalled.stream().limit(MOST_NAMES).forEach(this::place);
        } else {
            mostWanted(diagnosis.dump());
        }
    }

    private void deadlock(ThreadDump dump, List<List<DumpedThread>> circles) {
        List<DumpedThread> circle = circles.get(0);
        boolean timed = circle.stream().anyMatch(thread -> thread.state() == Thread.State.TIMED_WAITING);
        screen.say(Style.BAD, timed ? "dump.timed-circle" : "circle.heading");
        new CircleView(screen)
                .draw(circle.stream()
                        .map(thread -> new WaitLink(
                                name(thread),
                                dump.wantedBy(thread).orElseThrow().lock().name(),
                                thread.place().map(Object::toString).orElse(""),
                                ""))
                        .toList());
        Set<DumpedThread> members = new HashSet<>(circle);
        List<DumpedThread> behind = dump.threads().stream()
                .filter(thread -> !members.contains(thread) && members.contains(dump.blocker(thread)))
                .toList();
        if (!behind.isEmpty()) {
            screen.say("circle.behind", some(behind));
        }
        if (circles.size() > 1) {
            screen.say(
                    Style.BAD,
                    "dump.more-circles",
                    Counts.some(
                            circles.stream()
                                    .skip(1)
                                    .map(other -> "(" + screen.texts().name(some(other)) + ")")
                                    .toList(),
                            MOST_NAMES));
        }
        others(dump.contended().stream()
                .filter(queue ->
                        queue.owner() == null || circles.stream().noneMatch(other -> other.contains(queue.owner())))
                .toList());
    }

    private void mostWanted(ThreadDump dump) {
        ThreadDump.Queue queue = dump.contended().get(0);
        screen.say(
                "dump.wanted",
                queue.lock().name(),
                Counts.threads(queue.blocked().size()),
                some(queue.blocked()));
        queue.blocked().get(0).place().ifPresent(frame -> indented(Message.of("dump.at", frame)));
        List<ThreadDump.Queue> rest = new ArrayList<>(dump.contended());
        ThreadDump.Queue at = queue;
        for (int hop = 0; at != null && hop <= MOST_HOPS; hop++) {
            rest.remove(at);
            at = owner(dump, at, hop == 0).orElse(null);
        }
        others(rest);
    }

    /** @return the lock that holds up the owner in its turn */
    private Optional<ThreadDump.Queue> owner(ThreadDump dump, ThreadDump.Queue queue, boolean first) {
        DumpedThread owner = queue.owner();
        if (owner == null) {
            screen.say(noOwner(dump, queue));
            return Optional.empty();
        }
        Optional<ThreadDump.Queue> next = dump.wantedBy(owner).filter(ThreadDump.Queue::isContended);
        Message doing = next.map(
                        wanted -> Message.of("dump.wants-too", wanted.lock().name()))
                .orElse(DOING.of(owner.doing() == Doing.THE_JVMS ? Doing.UNKNOWN : owner.doing()));
        screen.say(Style.STRONG, first ? "dump.owner" : "dump.next-owner", name(owner), doing);
        owner.place().ifPresent(frame -> indented(Message.of("dump.at", frame)));
        owner.took(queue.lock())
                .filter(frame -> first && !owner.place().equals(Optional.of(frame)))
                .ifPresent(frame -> indented(Message.of("dump.took", frame)));
        return next;
    }

    private static String noOwner(ThreadDump dump, ThreadDump.Queue queue) {
        if (queue.lock().isClassInit()) {
            return "dump.no-owner.class";
        }
        if (queue.isMonitor()) {
            return "dump.no-owner.monitor";
        }
        if (queue.lock().hasPermits()) {
            return "dump.no-owner.permits";
        }
        if (!dump.source().listsSynchronizers()) {
            return "dump.no-owner.unlisted";
        }
        return queue.lock().isReadWriteLock() ? "dump.no-owner.readers" : "dump.no-owner.gone";
    }

    private void others(List<ThreadDump.Queue> queues) {
        for (ThreadDump.Queue queue : queues.subList(0, Math.min(2, queues.size()))) {
            DumpedThread owner = queue.owner();
            screen.say(
                    owner == null ? "dump.also-unowned" : "dump.also",
                    queue.lock().name(),
                    some(queue.blocked()),
                    owner == null ? "" : name(owner));
        }
    }

    private void waiters(ThreadDump dump, String key, Set<Doing> doing) {
        List<DumpedThread> waiting = dump.threads().stream()
                .filter(thread -> doing.contains(thread.doing()))
                .toList();
        if (!waiting.isEmpty()) {
            screen.say(key, some(waiting));
            place(waiting.get(0));
        }
    }

    private void place(DumpedThread thread) {
        thread.place().ifPresent(frame -> indented(Message.of("circle.at", name(thread), frame)));
    }

    private void twoSayLocked(ThreadDump.Queue queue) {
        DumpedThread other = queue.sayLocked().get(0);
        String key = other.isInWait() ? "dump.says-locked" : "dump.says-locked-early";
        screen.say(key, name(other), queue.lock().name());
        if (other.isInWait() && queue.blocked().contains(other)) {
            screen.say("dump.woken");
        }
    }

    private void tally(ThreadDump dump) {
        Map<Doing, Integer> counts = new EnumMap<>(Doing.class);
        dump.threads().forEach(thread -> counts.merge(thread.doing(), 1, Integer::sum));
        List<Message> parts = counts.entrySet().stream()
                .map(count -> TALLY.of(count.getKey(), Counts.grouped(count.getValue())))
                .toList();
        screen.say(dump.source().forced() ? "dump.count" : "dump.tally", Counts.threads(dump.count()), parts);
    }

    private void indented(Message message) {
        screen.hanging(new Line().padTo(4), screen.texts().say(message), Style.CODE);
    }

    private static Object some(List<DumpedThread> threads) {
        return Counts.some(names(threads), MOST_NAMES);
    }

    private static List<String> names(List<DumpedThread> threads) {
        return threads.stream().map(DumpView::name).toList();
    }

    private static String name(DumpedThread thread) {
        return Line.clip(thread.name(), LONGEST_NAME);
    }
}

package markword.program.watch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import markword.lock.WaitChain;
import markword.lock.WaitLink;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.Protocol.Watch.Stop;
import markword.program.Program;
import markword.program.SourceLine;
import markword.program.rewrite.Site;
import markword.program.watch.WatchSummary.Ending;
import markword.program.watch.WatchSummary.Fate;
import org.jspecify.annotations.Nullable;

/** Gathers the child's last words, and works out the findings. */
final class SummaryBuilder {
    private record Survivor(
            String name,
            Thread.State state,
            SourceLine line,
            Stop stop,
            Cast.@Nullable Lock lock,
            @Nullable String owner,
            String jdkLock) {
        String wanted() {
            if (stop == Stop.CLASS_INIT) {
                return jdkLock.isEmpty() ? "<clinit>" : jdkLock + ".<clinit>";
            }
            return lock == null ? jdkLock : lock.name;
        }

        WatchFinding.Place place() {
            return new WatchFinding.Place(name, line, wanted());
        }

        boolean awaitsASignal() {
            return state == Thread.State.WAITING
                    && (stop == Stop.WAIT || (lock != null && lock.type.endsWith("$ConditionObject")));
        }

        boolean waitsForEver() {
            return state == Thread.State.BLOCKED || state == Thread.State.WAITING || stop == Stop.CLASS_INIT;
        }
    }

    private final Cast cast;
    private final Program program;

    private final Map<String, Survivor> survivors = new LinkedHashMap<>();
    private final Map<Protocol.Watch.Cause, List<String>> stalled = new EnumMap<>(Protocol.Watch.Cause.class);
    private final Map<String, String> ended = new HashMap<>();

    private final Map<Object, WatchFinding> seenOnTheWay = new LinkedHashMap<>();

    SummaryBuilder(Cast cast, Program program) {
        this.cast = cast;
        this.program = program;
    }

    void ended(String thread, String thrown) {
        ended.put(thread, thrown);
    }

    void missed(Cells cells) {
        WatchFinding.Place notifier = cast.place(cells);
        WatchFinding.Place waiter = cast.place(cells);
        seenOnTheWay.putIfAbsent(
                List.of(notifier.line(), waiter.line()), new WatchFinding.NotifiedElsewhere(notifier, waiter));
    }

    void reassigned(Cells cells) {
        String thread = cast.thread(cells.number());
        Site site = cast.sites.get(cells.number());
        seenOnTheWay.putIfAbsent(
                site.qualified(),
                new WatchFinding.Reassigned(new WatchFinding.Place(thread, site.line(), site.name())));
    }

    void survivor(Cells cells) {
        String name = cast.thread(cells.number());
        Thread.State state = cells.constant(Thread.State.values());
        SourceLine line = program.fileOf(cells.text().replace('.', '/')).line(cells.number());
        Stop stop = cells.constant(Stop.values());
        int lock = cells.number();
        survivors.put(
                name,
                new Survivor(
                        name,
                        state,
                        line,
                        stop,
                        lock == Protocol.NONE ? null : cast.lock(lock),
                        cast.threadOrNull(cells.number()),
                        cells.text()));
    }

    void cause(Cells cells) {
        String thread = cast.thread(cells.number());
        stalled.computeIfAbsent(cells.constant(Protocol.Watch.Cause.values()), cause -> new ArrayList<>())
                .add(thread);
    }

    /** @param ending {@code STUCK} for any hang, since the circles are worked out here */
    WatchSummary build(Ending ending, int status, List<WatchSummary.OfLock> locks) {
        List<WatchFinding> findings = new ArrayList<>(deadlocks(ending == Ending.STUCK));
        boolean deadlocked = !findings.isEmpty() && (ending == Ending.STUCK || ending == Ending.TIME);
        if (ending == Ending.STUCK) {
            findings.addAll(classWaits());
            findings.addAll(nestedMonitors());
        }
        findings.addAll(stalls(ending));
        findings.addAll(seenOnTheWay.values());
        if (ending == Ending.STUCK || ending == Ending.FINISHED) {
            findings.addAll(neverNotified());
            findings.addAll(leftLocked());
        }
        findings.addAll(Aliases.of(cast));
        return new WatchSummary(
                deadlocked ? Ending.DEADLOCK : ending,
                ending == Ending.FINISHED ? status : null,
                cast.threads.stream()
                        .filter(name -> !Cast.isTheRest(name))
                        .map(this::fate)
                        .toList(),
                locks,
                findings);
    }

    /** While a program still runs, only the ledger of monitors is a picture of one moment. */
    private List<WatchFinding> deadlocks(boolean atRest) {
        Function<String, @Nullable String> blocker = name -> {
            Survivor thread = survivors.get(name);
            return thread != null && thread.waitsForEver() && (atRest || thread.stop == Stop.MONITOR)
                    ? thread.owner
                    : null;
        };
        List<WatchFinding> found = new ArrayList<>();
        for (List<String> circle : WaitChain.circles(List.copyOf(survivors.keySet()), blocker)) {
            Set<String> members = new HashSet<>(circle);
            List<String> behind = survivors.keySet().stream()
                    .filter(name -> !members.contains(name) && members.contains(blocker.apply(name)))
                    .toList();
            found.add(new WatchFinding.Deadlock(circle.stream().map(this::link).toList(), behind));
        }
        return found;
    }

    private WaitLink link(String name) {
        Survivor thread = requireNonNull(survivors.get(name));
        return new WaitLink(
                name,
                thread.stop == Stop.JOIN ? null : thread.wanted(),
                thread.line.isKnown() ? thread.line.withFile() : "",
                thread.line.code());
    }

    private List<WatchFinding> classWaits() {
        List<WatchFinding.Place> waiters = survivors.values().stream()
                .filter(thread -> thread.stop == Stop.CLASS_INIT)
                .map(Survivor::place)
                .toList();
        return waiters.isEmpty() ? List.of() : List.of(new WatchFinding.ClassInit(waiters));
    }

    private List<WatchFinding> nestedMonitors() {
        Map<String, WatchFinding> found = new LinkedHashMap<>();
        for (Survivor thread : survivors.values()) {
            Survivor owner =
                    thread.stop == Stop.MONITOR || thread.stop == Stop.PARK ? survivors.get(thread.owner) : null;
            if (owner != null && owner.awaitsASignal()) {
                found.putIfAbsent(owner.name, new WatchFinding.NestedMonitor(owner.place(), thread.place()));
            }
        }
        return List.copyOf(found.values());
    }

    /** While other threads still run, only a reader that waits for itself is stopped for certain. */
    private List<WatchFinding> stalls(Ending ending) {
        return stalled.entrySet().stream()
                .filter(stall -> ending == Ending.STUCK || stall.getKey() == Protocol.Watch.Cause.READ_TO_WRITE)
                .<WatchFinding>map(stall -> new WatchFinding.Stall(
                        WatchFinding.Kind.valueOf(stall.getKey().name()),
                        stall.getValue(),
                        requireNonNull(survivors.get(stall.getValue().get(0))).place()))
                .toList();
    }

    private List<WatchFinding> neverNotified() {
        Map<List<Object>, List<Survivor>> alike = new LinkedHashMap<>();
        for (Survivor thread : survivors.values()) {
            if (thread.stop == Stop.WAIT && thread.state == Thread.State.WAITING) {
                alike.computeIfAbsent(List.of(thread.line, thread.wanted()), unused -> new ArrayList<>())
                        .add(thread);
            }
        }
        List<WatchFinding> found = new ArrayList<>();
        for (List<Survivor> group : alike.values()) {
            Survivor first = group.get(0);
            found.add(new WatchFinding.NeverNotified(
                    group.stream().map(Survivor::name).toList(), first.place(), requireNonNull(first.lock).unheard));
        }
        return found;
    }

    private List<WatchFinding> leftLocked() {
        Map<String, WatchFinding> found = new LinkedHashMap<>();
        for (Survivor thread : survivors.values()) {
            if (thread.stop == Stop.PARK && thread.owner != null && !survivors.containsKey(thread.owner)) {
                found.putIfAbsent(thread.wanted(), new WatchFinding.LeftLocked(thread.place(), thread.owner));
            }
        }
        return List.copyOf(found.values());
    }

    private WatchSummary.OfThread fate(String name) {
        Survivor thread = survivors.get(name);
        String thrown = ended.get(name);
        if (thrown != null) {
            return new WatchSummary.OfThread(
                    name,
                    thrown.isEmpty() ? Fate.ENDED : Fate.THREW,
                    SourceLine.NONE,
                    thrown.isEmpty() ? null : thrown);
        }
        if (thread == null) {
            return new WatchSummary.OfThread(name, Fate.UNSEEN, SourceLine.NONE, null);
        }
        return switch (thread.stop) {
            case MONITOR -> new WatchSummary.OfThread(name, Fate.BLOCKED, thread.line, thread.wanted());
            case WAIT -> new WatchSummary.OfThread(name, Fate.WAITING, thread.line, thread.wanted());
            case PARK -> new WatchSummary.OfThread(name, Fate.PARKED, thread.line, thread.wanted());
            case JOIN -> new WatchSummary.OfThread(name, Fate.JOINING, thread.line, thread.owner);
            case CLASS_INIT -> new WatchSummary.OfThread(name, Fate.AWAITING_CLASS, thread.line, thread.wanted());
            case NO_CARRIER -> new WatchSummary.OfThread(name, Fate.NO_CARRIER, thread.line, null);
            case POOL -> new WatchSummary.OfThread(name, Fate.IDLE, SourceLine.NONE, null);
            case EXIT -> new WatchSummary.OfThread(name, Fate.EXITED, thread.line, null);
            case OTHER ->
                new WatchSummary.OfThread(
                        name, thread.state == Thread.State.RUNNABLE ? Fate.RUNNING : Fate.RESTING, thread.line, null);
        };
    }
}

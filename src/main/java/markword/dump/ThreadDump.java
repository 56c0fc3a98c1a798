package markword.dump;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.dump.DumpedThread.Mention;
import markword.dump.DumpedThread.Verb;
import markword.lock.WaitChain;
import org.jspecify.annotations.Nullable;

/** One dump, with who holds and who wants each lock worked out. The JVM's own verdict is used only for what it alone tells. */
public final class ThreadDump {
    /** Stands for the name of a thread whose first line is missing. */
    static final String NAME_CUT_OFF = "?";

    /** Who has to do with one object. */
    public static final class Queue {
        private final DumpedLock lock;
        private final List<DumpedThread> blocked = new ArrayList<>();
        private final List<DumpedThread> waiting = new ArrayList<>();
        private final List<DumpedThread> sayLocked = new ArrayList<>();
        private @Nullable DumpedThread owner;

        private Queue(DumpedLock lock) {
            this.lock = lock;
        }

        public DumpedLock lock() {
            return lock;
        }

        public @Nullable DumpedThread owner() {
            return owner;
        }

        /** Those that want it: entering, coming back from a wait, or parked. */
        public List<DumpedThread> blocked() {
            return blocked;
        }

        public List<DumpedThread> waiting() {
            return waiting;
        }

        /** Those that say "locked" and do not have it. */
        public List<DumpedThread> sayLocked() {
            return sayLocked;
        }

        /** Whether threads are held up by it, which those that wait for news or for work are not. */
        public boolean isContended() {
            return !blocked.isEmpty()
                    && (owner != null || lock.excludes() || !blocked.get(0).isParked());
        }

        public boolean isMonitor() {
            return blocked.stream().noneMatch(DumpedThread::isParked);
        }
    }

    private final List<DumpedThread> threads = new ArrayList<>();
    private final Map<Long, Queue> queues = new LinkedHashMap<>();
    private final Map<DumpedThread, Queue> wanted = new HashMap<>();
    private final Map<String, List<DumpedThread>> byName = new HashMap<>();
    private final DumpSource source;
    private final int count;
    private final List<List<DumpedThread>> deadlocks;

    /** @param named those in the JVM's own deadlock section */
    ThreadDump(List<DumpedThread> listed, List<DumpedThread> named, DumpSource source) {
        this.source = source;
        listed.forEach(this::add);
        named.stream().filter(thread -> !byName.containsKey(thread.name())).forEach(this::add);
        Map<Long, Integer> awakeHolders = new HashMap<>();
        threads.stream()
                .filter(thread -> !thread.isInWait())
                .flatMap(thread -> thread.mentions(Verb.LOCKED)
                        .map(held -> held.lock().address())
                        .distinct())
                .forEach(address -> awakeHolders.merge(address, 1, Integer::sum));
        threads.forEach(thread -> place(thread, awakeHolders));
        placeClassWaiters();
        named.forEach(this::believe);
        count = source.forced() ? listed.size() : threads.size();
        listed.forEach(this::believe);
        deadlocks = WaitChain.circles(threads, this::blocker);
    }

    private DumpedThread add(DumpedThread thread) {
        threads.add(thread);
        byName.computeIfAbsent(thread.name(), name -> new ArrayList<>()).add(thread);
        return thread;
    }

    private void place(DumpedThread thread, Map<Long, Integer> awakeHolders) {
        Mention stop = stop(thread, awakeHolders).orElse(null);
        Queue at = stop == null ? null : queue(stop.lock());
        if (stop != null && at != null) {
            boolean wants = stop.verb() == Verb.ENTERING || thread.isParked() || thread.state() == Thread.State.BLOCKED;
            (wants ? at.blocked : at.waiting).add(thread);
            if (wants) {
                wanted.put(thread, at);
            }
        }
        for (Queue held : thread.mentions(Verb.LOCKED)
                .map(mention -> queue(mention.lock()))
                .distinct()
                .toList()) {
            // A thread may hold an object's monitor while it is parked with that object as its blocker.
            if ((held.equals(at) && !thread.isParked()) || held.owner != null) {
                held.sayLocked.add(thread);
            } else {
                held.owner = thread;
            }
        }
    }

    /** The object that a thread is stopped at. Not every JDK says which, and then a "locked" line stands for it. */
    private static Optional<Mention> stop(DumpedThread thread, Map<Long, Integer> awakeHolders) {
        Optional<Mention> said = thread.mentions.stream()
                .filter(mention -> mention.verb() != Verb.LOCKED)
                .findFirst();
        List<Mention> locked = thread.mentions(Verb.LOCKED)
                .filter(mention -> mention.frame() != null)
                .toList();
        if (said.isPresent() || locked.isEmpty()) {
            return said;
        }
        if (thread.isInWait()) {
            return locked.stream()
                    .filter(mention -> awakeHolders.containsKey(mention.lock().address()))
                    .findFirst()
                    .or(() -> Optional.of(locked.get(0)));
        }
        // Old JDKs print "locked" for a thread that is caught in the act of entering.
        Mention first = locked.get(0);
        boolean shared = awakeHolders.getOrDefault(first.lock().address(), 0) > 1;
        return thread.state() == Thread.State.BLOCKED && thread.isAtTop(first) && shared
                ? Optional.of(first)
                : Optional.empty();
    }

    private void placeClassWaiters() {
        List<DumpedThread> waiters =
                threads.stream().filter(thread -> thread.awaitedClass != null).toList();
        List<DumpedThread> initialisers = waiters.isEmpty()
                ? List.of()
                : threads.stream()
                        .filter(thread -> !thread.initialising().isEmpty())
                        .toList();
        Map<String, Queue> classes = new HashMap<>();
        for (DumpedThread waiter : waiters) {
            String name = requireNonNull(waiter.awaitedClass);
            List<DumpedThread> holders = initialisers.stream()
                    .filter(thread -> !thread.equals(waiter)
                            && (name.isEmpty() || thread.initialising().contains(name)))
                    .toList();
            if (holders.isEmpty() && source.whole()) {
                // A thread that has begun on a class, and waits for its superclass, has no frame of the initialiser
                // yet.
                holders = waiters.stream()
                        .filter(thread -> !thread.equals(waiter))
                        .limit(2)
                        .toList();
            }
            DumpedThread holder = holders.size() == 1 ? holders.get(0) : null;
            String key = name.isEmpty() && holder != null ? holder.identity.toString() : name;
            Queue queue = classes.computeIfAbsent(key, first -> queue(DumpedLock.ofClass(queues.size(), name)));
            queue.owner = holder;
            queue.blocked.add(waiter);
            wanted.put(waiter, queue);
        }
    }

    /** Without {@code -l}, or in a fragment, only the waiter's own lines or the deadlock section say who has a lock. */
    private void believe(DumpedThread waiter) {
        DumpedThread.Identity holder = waiter.heldBy;
        Mention said = waiter.mentions.stream()
                .filter(mention -> mention.verb() != Verb.LOCKED)
                .findFirst()
                .orElse(null);
        if (holder == null || said == null) {
            return;
        }
        Queue queue = queue(said.lock());
        List<DumpedThread> listedAs = byName.getOrDefault(waiter.name(), List.of());
        if (listedAs.size() == 1
                && listedAs.get(0).state() != Thread.State.RUNNABLE
                && !listedAs.get(0).isInWait()
                && wanted.putIfAbsent(listedAs.get(0), queue) == null) {
            queue.blocked.add(listedAs.get(0));
        }
        if (queue.owner == null || source.forced()) {
            Stream<DumpedThread> candidates = holder.id().isEmpty()
                    ? byName.getOrDefault(holder.name(), List.of()).stream()
                    : threads.stream().filter(thread -> thread.identity.id().equals(holder.id()));
            queue.owner = candidates
                    .filter(thread -> !queue.equals(wanted.get(thread)))
                    .min(Comparator.comparing(thread -> !wanted.containsKey(thread)))
                    .orElseGet(() -> DumpedThread.absent(holder));
        }
    }

    private Queue queue(DumpedLock lock) {
        return queues.computeIfAbsent(lock.address(), address -> new Queue(lock));
    }

    public int count() {
        return count;
    }

    public List<DumpedThread> threads() {
        return threads;
    }

    public List<Queue> queues() {
        return List.copyOf(queues.values());
    }

    /** The most wanted first. */
    public List<Queue> contended() {
        return queues.values().stream()
                .filter(Queue::isContended)
                .sorted(Comparator.comparingInt(queue -> -queue.blocked.size()))
                .toList();
    }

    public Optional<Queue> wantedBy(DumpedThread thread) {
        return Optional.ofNullable(wanted.get(thread));
    }

    public @Nullable DumpedThread blocker(DumpedThread thread) {
        return wantedBy(thread)
                .map(Queue::owner)
                .filter(owner -> !owner.equals(thread))
                .orElse(null);
    }

    public List<List<DumpedThread>> deadlocks() {
        return deadlocks;
    }

    public DumpSource source() {
        return source;
    }
}

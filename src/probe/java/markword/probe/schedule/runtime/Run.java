package markword.probe.schedule.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.gate.Gate;
import markword.probe.schedule.model.Access;
import markword.probe.schedule.model.Garbage;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.IdentityHashes;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Races;
import org.jspecify.annotations.Nullable;

/** One execution of a program. The turn passes straight from thread to thread, as its director says. */
public final class Run {
    /** Chooses the moves. It is asked on whichever thread has just paused. */
    public interface Director {
        /** Null hands the turn to the thread that began the run. */
        @Nullable
        Move next(Run run);
    }

    /** Unwinds the threads of a run that is over. */
    public static final class Abandoned extends Error {
        private static final long serialVersionUID = 1;
        public static final Abandoned ONE = new Abandoned();

        private Abandoned() {
            super(null, null, false, false);
        }
    }

    /** Counts stop here, or a loop that calls or prints would never come back to a state that it has been in. */
    public static final int MOST_COUNTED = 9;

    private static final int MOST_STEPS = 100_000;

    public final Image image;
    public final Knowledge knowledge;
    public final Setup setup;
    public final Heap heap;
    public final IdentityHashes identityHashes;
    public final List<ScheduledThread> threads = new ArrayList<>();
    public final Races races;
    public final Loops loops = new Loops();
    public final Output output;
    public final List<Integer> schedule = new ArrayList<>();
    public final Steering steering;

    /** In an audited program, how often each of the methods that are counted has been called. */
    public final Map<String, Integer> counted = new HashMap<>();

    /** The ledger of each class's initialisation lock, by its key. */
    public final Map<Integer, ObjectShadow> classLocks = new HashMap<>();

    public final List<ObjectShadow> threadsAsked = new ArrayList<>();

    /** What each move did, if anyone will ask. */
    public @Nullable Trace trace;

    /** Whether a search is directing, and may pause where a schedule does not. */
    public boolean searching;

    /** Whether executors and futures are interleaved at every access, as any other code is. */
    public boolean opensPools;

    public @Nullable ScheduledThread lastMover;
    boolean spuriousUsed;

    /** How many moves it took to the first uncaught exception. A search goes on past it, to learn what races with it. */
    public int failedAfter = Protocol.NONE;

    public int racedAfter = Protocol.NONE;
    public int alive;
    public int mostAlive = 1;

    /** The time that the sleeps so far would have taken, in nanoseconds. It is part of the state once it has been read. */
    public long now;

    public boolean clockRead;

    public Ending ending = Ending.OPEN;
    public @Nullable ScheduledThread culprit;
    public @Nullable Throwable thrown;
    public @Nullable Symptom caught;
    public @Nullable Symptom exit;
    public Doubt limit = Doubt.TIME;
    public volatile boolean over;
    public volatile boolean controllersTurn;
    volatile @Nullable ScheduledThread running;

    private final Director director;
    private final Thread controller = Thread.currentThread();
    long countedHash;

    /** One that a search has paused at an inner point. That is no part of the schedule unless another thread goes next. */
    private @Nullable ScheduledThread onTrial;

    public Run(Image image, Knowledge knowledge, Setup setup, Director director) {
        this.image = image;
        this.knowledge = knowledge;
        this.setup = setup;
        this.director = director;
        output = new Output(image.expected);
        steering = new Steering(image.has(ScheduleProtocol.REAL_MONITORS));
        heap = new Heap(knowledge, steering.realMonitors, () -> limitReached(Doubt.MEMORY));
        identityHashes = new IdentityHashes(setup.hashOrder, heap, knowledge);
        races = new Races(knowledge, threads);
        opensPools = knowledge.knows(Knowledge.Fact.LOOKS_INSIDE_POOLS);
    }

    /** Whether this thread's steps need not be steps. */
    public boolean isAlone(ScheduledThread me) {
        return alive == 1 || me.initialising > 0;
    }

    public void count(String method) {
        if (counted.getOrDefault(method, 0) < MOST_COUNTED) {
            counted.put(method, counted.getOrDefault(method, 0) + 1);
            countedHash += Hashes.of(method);
        }
    }

    public void beginSearching() {
        searching = true;
        races.keepsFootprints = true;
        if (image.has(ScheduleProtocol.ENDLESS_LOOPS)) {
            heap.garbage = new Garbage(heap, knowledge);
        }
    }

    public boolean hasFailed() {
        return failedAfter != Protocol.NONE;
    }

    public void record(Access access) {
        races.add(access);
        if (racedAfter == Protocol.NONE && races.first != null) {
            racedAfter = schedule.size();
        }
    }

    /** Returns when the thread has been chosen, and can do what it said. */
    void pause(ScheduledThread me, Operation next, boolean isOnTrial) {
        me.site = next.site;
        me.next = next;
        me.trail = Hashes.mix(me.trail, next.site);
        me.interrupted |= Thread.interrupted();
        me.hasTurn = false;
        onTrial = isOnTrial ? me : null;
        steering.beforePassingTheTurn(me, next);
        passTheTurn();
        steering.awaitTurn(me, next);
        me.next = null;
        me.queued = false;
        me.catchUp();
    }

    /** New threads run up to their first step, and joins that are over go on, before anyone is asked. */
    public void passTheTurn() {
        loops.paused();
        while (!over) {
            ScheduledThread unasked = goesOnUnasked();
            Move move = unasked == null ? director.next(this) : null;
            endTrial(move);
            if (unasked != null) {
                give(unasked);
                return;
            } else if (move == null) {
                break;
            } else if (make(move)) {
                return;
            }
        }
        running = null;
        controllersTurn = true;
        LockSupport.unpark(controller);
    }

    private void endTrial(@Nullable Move move) {
        ScheduledThread paused = onTrial;
        if (paused != null) {
            Operation next = requireNonNull(paused.next);
            next.silent = move != null
                    && move.thread == paused
                    && move.choice == ScheduleProtocol.GO
                    && !Moves.isShutOut(paused, next)
                    && !move.onlyBlocks;
            if (!next.silent) {
                setup.stops.add(Setup.stop(paused.index, next.innerPoint));
            }
            onTrial = null;
        }
    }

    private @Nullable ScheduledThread goesOnUnasked() {
        for (int i = 0; i < threads.size(); i++) {
            ScheduledThread thread = threads.get(i);
            Operation next = thread.next;
            if (!thread.begun || (next != null && next.silent && next.other != null && !isAlive(next.other))) {
                return thread;
            }
        }
        return null;
    }

    public static boolean isAlive(Thread thread) {
        ScheduledThread scheduled = ScheduledThread.of(thread);
        return scheduled != null && !scheduled.ended;
    }

    /** Whether the thread has been given the turn. A move that only joins a queue leaves it where it is. */
    public boolean make(Move move) {
        ScheduledThread thread = move.thread;
        Operation next = requireNonNull(thread.next);
        if (schedule.size() >= MOST_STEPS) {
            giveUp(Doubt.LONG_RUN, thread);
            return false;
        }
        if (!next.silent) {
            schedule.add(move.code());
            if (trace != null) {
                trace.begin(move, next);
            }
        }
        lastMover = thread;
        thread.choice = move.choice;
        spuriousUsed |= move.choice == ScheduleProtocol.SPURIOUS;
        if (move.choice == ScheduleProtocol.TIMEOUT) {
            now = Math.max(now, next.deadline);
        }
        if (next.monitor != null && next.monitor.monitor().waiters.remove(thread)) {
            thread.wokenByInterrupt = thread.interrupted;
            thread.queued = true;
        }
        if (Moves.isShutOut(thread, next)) {
            steering.block(thread, requireNonNull(next.monitor));
            thread.queued = true;
            if (trace != null) {
                trace.stopped(thread);
            }
            return false;
        }
        give(thread);
        return true;
    }

    private void give(ScheduledThread thread) {
        running = thread;
        if (thread.begun) {
            steering.give(thread);
        } else {
            thread.begun = true;
            thread.hasTurn = true;
            Gate.startForReal(thread.thread);
        }
    }

    public long deadline(long nanos) {
        return now + Math.min(nanos, Long.MAX_VALUE >> 4);
    }

    public void giveUp(Doubt why, @Nullable ScheduledThread at) {
        if (!over) {
            limit = why;
            culprit = at;
            knowledge.doubt(why, at == null ? Protocol.NONE : at.site, "");
            end(Ending.LIMIT);
        }
    }

    /** For the current thread to throw. */
    public Abandoned limitReached(Doubt why) {
        giveUp(why, running);
        return Abandoned.ONE;
    }

    /** Its threads stay where they are, to be looked at, until it is abandoned. */
    public void end(Ending how) {
        ending = how;
        over = true;
        controllersTurn = true;
        LockSupport.unpark(controller);
    }
}

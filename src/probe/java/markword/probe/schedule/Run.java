package markword.probe.schedule;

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
import org.jspecify.annotations.Nullable;

/** One execution of a program. The turn passes straight from thread to thread, as its director says. */
final class Run {
    /** Chooses the moves. It is asked on whichever thread has just paused. */
    interface Director {
        /** Null hands the turn to the thread that began the run. */
        @Nullable
        Move next(Run run);
    }

    /** Unwinds the threads of a run that is over. */
    static final class Abandoned extends Error {
        private static final long serialVersionUID = 1;
        static final Abandoned ONE = new Abandoned();

        private Abandoned() {
            super(null, null, false, false);
        }
    }

    private static final int MOST_STEPS = 100_000;

    final Image image;
    final Knowledge knowledge;
    final Heap heap;
    final Races races = new Races(this);
    final Loops loops = new Loops();
    final Output output = new Output();
    final List<ThreadShadow> threads = new ArrayList<>();
    final List<Integer> schedule = new ArrayList<>();
    final Steering steering;

    /** In an audited program, how often each of the methods that are counted has been called. */
    final Map<String, Integer> counted = new HashMap<>();

    private final Director director;
    private final Thread controller = Thread.currentThread();

    /** What each move did, if anyone will ask. */
    @Nullable
    Trace trace;

    /** Whether a search is directing, and may pause where a schedule does not. */
    boolean searching;

    @Nullable
    ThreadShadow lastMover;

    boolean spuriousUsed;
    /** How many moves it took to the first uncaught exception. A search goes on past it, to learn what races with it. */
    int failedAfter = Protocol.NONE;

    int alive;
    int mostAlive = 1;
    int threadsMade;
    private int unnamedThreads;
    private long countedHash;

    /** The time that the sleeps so far would have taken, in nanoseconds. */
    long now;

    Ending ending = Ending.OPEN;

    @Nullable
    ThreadShadow culprit;

    @Nullable
    Throwable thrown;

    Doubt limit = Doubt.TIME;

    volatile boolean over;
    volatile @Nullable ThreadShadow running;
    volatile boolean controllersTurn;

    Run(Image image, Knowledge knowledge, Director director) {
        this.image = image;
        this.knowledge = knowledge;
        this.director = director;
        heap = new Heap(this);
        steering = new Steering(image.has(ScheduleProtocol.REAL_MONITORS));
    }

    /** The current thread, whose run must still be going on. */
    static ThreadShadow me() {
        Thread thread = Thread.currentThread();
        ThreadShadow me = thread instanceof ScheduledThread ? ((ScheduledThread) thread).shadow : null;
        if (me == null || me.run.over) {
            throw Abandoned.ONE;
        }
        return me;
    }

    String nextThreadName() {
        return "Thread-" + unnamedThreads++;
    }

    /** Whether nothing can come between this thread's steps, so that they need not be steps. */
    boolean isAlone(ThreadShadow me) {
        return alive == 1 || me.initialising > 0;
    }

    void count(String method) {
        if (counted.getOrDefault(method, 0) < Work.MOST_COUNTED) {
            counted.merge(method, 1, Integer::sum);
            countedHash += Hashes.of(method);
        }
    }

    boolean hasFailed() {
        return failedAfter != Protocol.NONE;
    }

    long state(boolean withOutput) {
        long state = Hashes.mix(
                heap.sum,
                (spuriousUsed ? 1 : 0) + (hasFailed() ? 2 : 0),
                Hashes.mix(unnamedThreads, withOutput && !hasFailed() ? output.hash : 0));
        for (int i = 0; i < threads.size(); i++) {
            state += threads.get(i).state();
        }
        if (image.has(ScheduleProtocol.AUDITED)) {
            state += Hashes.mix(countedHash, Math.min(Work.MOST_COUNTED, output.lines));
        }
        return state;
    }

    /** Returns when the thread has been chosen, and can do what it said. */
    void pause(ThreadShadow me, Operation next) {
        if (me.initialising > 0) {
            Initialisers.insteadOfPausing(me, next);
            return;
        }
        if (!next.silent) {
            me.absorb(next.site);
        }
        me.site = next.site;
        me.next = next;
        me.interrupted |= Thread.interrupted();
        JdkCalls.beforePause(me, next);
        loops.paused();
        me.hasTurn = false;
        steering.beforePassingTheTurn(me, next);
        passTheTurn();
        steering.awaitTurn(me, next);
        me.next = null;
        me.queued = false;
        if (me.interrupted) {
            me.interrupted = false;
            me.acquire(me.signals);
            me.thread.interruptForReal();
        }
    }

    /** New threads run up to their first step, and joins that are over go on, before anyone is asked. */
    void passTheTurn() {
        while (!over) {
            ThreadShadow unasked = goesOnUnasked();
            if (unasked != null) {
                give(unasked);
                return;
            }
            Move move = director.next(this);
            if (move == null) {
                break;
            }
            if (make(move)) {
                return;
            }
        }
        running = null;
        controllersTurn = true;
        LockSupport.unpark(controller);
    }

    private @Nullable ThreadShadow goesOnUnasked() {
        for (int i = 0; i < threads.size(); i++) {
            ThreadShadow thread = threads.get(i);
            Operation next = thread.next;
            if (!thread.begun
                    || (next != null && next.silent && next.other != null && !Lifecycle.isAlive(next.other))) {
                return thread;
            }
        }
        return null;
    }

    /** Whether the thread has been given the turn. A move that only joins a queue leaves it where it is. */
    boolean make(Move move) {
        ThreadShadow thread = move.thread;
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

    private void give(ThreadShadow thread) {
        running = thread;
        if (thread.begun) {
            steering.give(thread);
        } else {
            thread.begun = true;
            thread.hasTurn = true;
            thread.thread.startForReal();
        }
    }

    long deadline(long nanos) {
        return now + Math.min(nanos, Long.MAX_VALUE >> 16);
    }

    void giveUp(Doubt why, @Nullable ThreadShadow at) {
        if (!over) {
            limit = why;
            culprit = at;
            knowledge.doubt(why, at == null ? Protocol.NONE : at.site, "");
            end(Ending.LIMIT);
        }
    }

    /** For the current thread to throw. */
    Abandoned limitReached(Doubt why) {
        giveUp(why, running);
        return Abandoned.ONE;
    }

    /** Its threads stay where they are, to be looked at, until it is abandoned. */
    void end(Ending how) {
        ending = how;
        over = true;
        controllersTurn = true;
        LockSupport.unpark(controller);
    }
}

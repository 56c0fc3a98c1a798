package markword.probe.schedule;

import static java.util.Objects.requireNonNull;

import markword.probe.RawMemory;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.ScheduleProtocol.Step;
import org.jspecify.annotations.Nullable;

/** Threads begin and end. Unless another thread could tell exactly when, neither is a step. */
final class Lifecycle {
    private static final int MOST_THREADS = 2_000;

    private Lifecycle() {}

    static boolean isAlive(ScheduledThread thread) {
        return thread.shadow != null && !thread.shadow.ended;
    }

    /** Pauses, if this is a program in which such things are steps. */
    static void step(ThreadShadow me, Step step, int site, @Nullable ScheduledThread other) {
        if (me.run.image.has(ScheduleProtocol.LIFECYCLE_STEPS) && !me.run.isAlone(me)) {
            Operation next = new Operation(step, site, null);
            next.other = other;
            me.run.pause(me, next);
        }
    }

    static void start(ThreadShadow me, ScheduledThread thread) {
        Run run = me.run;
        step(me, Step.START, me.site, thread);
        if (thread.shadow != null) {
            throw new IllegalThreadStateException();
        }
        if (run.threads.size() == MOST_THREADS) {
            throw run.limitReached(Doubt.MANY_THREADS);
        }
        ThreadShadow child = new ThreadShadow(run, thread, run.threads.size(), Hashes.mix(me.id, ++me.children));
        child.absorb(requireNonNull(run.heap.escape(thread)).id);
        if (me.initialising > 0) {
            run.knowledge.doubt(Doubt.INITIALISER, me.site, "");
        }
        me.release(child.clock);
        thread.shadow = child;
        run.threads.add(child);
        run.mostAlive = Math.max(run.mostAlive, ++run.alive);
    }

    /** The whole life of a thread, on that thread. */
    static void live(ScheduledThread thread, ThreadShadow me) {
        Run run = me.run;
        try {
            if (me.interrupted) {
                me.interrupted = false;
                thread.interruptForReal();
            }
            me.address = run.steering.realMonitors ? RawMemory.address(thread) : 0;
            thread.body();
            step(Run.me(), Step.END, me.site, null);
            end(me);
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
                    ? thrown.getCause()
                    : thrown;
            if (!run.over && !hitALimit(me, cause)) {
                fail(me, cause);
            }
        }
    }

    /** The run has failed, even if the program goes on to catch it. */
    static void failAtOnce(ThreadShadow me, Throwable thrown) {
        noteFailure(me, thrown);
        if (!me.run.searching) {
            me.ended = true;
            me.run.end(Ending.EXCEPTION);
            throw Run.Abandoned.ONE;
        }
    }

    private static void noteFailure(ThreadShadow me, Throwable thrown) {
        Run run = me.run;
        if (!run.hasFailed()) {
            run.failedAfter = run.schedule.size();
            run.culprit = me;
            run.thrown = thrown;
        }
    }

    private static void fail(ThreadShadow me, Throwable thrown) {
        Run run = me.run;
        noteFailure(me, thrown);
        if (run.searching && me.calls.isEmpty()) {
            end(me);
        } else {
            me.ended = true;
            run.end(Ending.EXCEPTION);
        }
    }

    /** Such an error may have struck in the middle of a hook, and would come at another moment in a plain run. */
    static boolean hitALimit(ThreadShadow me, Throwable thrown) {
        if (thrown instanceof VirtualMachineError) {
            me.run.heap.forget();
            me.run.giveUp(thrown instanceof StackOverflowError ? Doubt.STACK : Doubt.MEMORY, me);
        }
        return me.run.over;
    }

    private static void end(ThreadShadow me) {
        Run run = me.run;
        me.ended = true;
        me.clock.tick(me.index);
        run.alive--;
        run.loops.paused();
        ObjectShadow itself = run.heap.known(me.thread);
        if (itself != null) {
            Monitors.wake(itself.monitor(), ScheduleProtocol.GO, true);
        }
        for (ThreadShadow thread : run.threads) {
            if (!thread.ended && !thread.thread.isDaemon()) {
                run.passTheTurn();
                return;
            }
        }
        run.end(Ending.FINISHED);
    }
}

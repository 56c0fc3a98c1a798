package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.gate.Gate;
import markword.probe.gate.Listener;
import markword.probe.schedule.model.Access;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** Threads begin and end. In a program that could tell exactly when, both are steps. In any other they are inner points. */
final class Lifecycle {
    private static final int MOST_THREADS = 2_000;
    private static final int MOST_CAUSES = 20;

    /** From JDK 14 a thread that is not alive has an interrupt flag too. */
    static final boolean KEEPS_INTERRUPTS = Synchronizers.offset(Thread.currentThread(), "interrupted") >= 0;

    private Lifecycle() {}

    static boolean takesSteps(Run run) {
        return run.image.has(ScheduleProtocol.LIFECYCLE_STEPS);
    }

    static boolean seesInterrupts(Run run) {
        return takesSteps(run) || run.knowledge.knows(Knowledge.Fact.INTERRUPTS);
    }

    /**
     * Before an operation on a thread.
     *
     * @param site none if it is the JDK's doing
     * @param matters whether it is known that its order can, in a program where it is no step
     */
    static void pause(ScheduledThread me, Step step, int site, @Nullable Thread other, boolean matters) {
        Operation next = new Operation(step, site, null).branching(matters || takesSteps(me.run));
        next.other = other;
        if (site == Protocol.NONE) {
            next.step = Step.INSIDE;
            next.branches &= !me.call().isAtomic();
            Pauses.inside(me, next);
        } else {
            pause(me, next);
        }
    }

    private static void pause(ScheduledThread me, Operation next) {
        if (takesSteps(me.run) && me.run.alive > 1) {
            Pauses.step(me, next);
        } else {
            Pauses.innerPoint(me, next);
        }
    }

    /** Starting and ending write it, and whoever asks whether the thread is alive reads it. */
    static Variable aliveness(ScheduledThread me, Thread thread) {
        return me.run.heap.shadow(me, thread).variable(Variable.ALIVE);
    }

    /** The program is about to call {@code start}. */
    static void starting(ScheduledThread me, Thread thread, int site) {
        pause(me, Step.START, site, thread, me.run.knowledge.isRacy(aliveness(me, thread)));
        me.starting = thread;
    }

    static void start(ScheduledThread me, Thread thread) {
        Run run = me.run;
        boolean byTheProgram = me.starting == thread;
        if (!byTheProgram) {
            pause(me, Step.START, Protocol.NONE, thread, run.knowledge.isRacy(aliveness(me, thread)));
        }
        JdkAccesses.record(me, aliveness(me, thread), Gate.WRITE, Access.Conflict.CHOICE);
        if (ScheduledThread.of(thread) != null) {
            throw new IllegalThreadStateException();
        } else if (run.threads.size() == MOST_THREADS) {
            throw run.limitReached(Doubt.MANY_THREADS);
        } else if (me.inOnePiece > 0) {
            run.knowledge.doubt(Doubt.INITIALISER, me.site, "");
        }
        ScheduledThread child = new ScheduledThread(run, thread, Hashes.mix(me.id, ++me.children));
        child.absorb(requireNonNull(run.heap.escape(me, thread)).id);
        if (!byTheProgram) {
            JdkCall origin = me.call().site == null && me.origin != null ? me.origin : me.call();
            child.origin = origin;
            child.call().subject = origin.subject;
            if (origin.subject != null) {
                run.heap.listing.add(origin.subject);
            }
        }
        me.release(child.clock);
        run.threads.add(child);
        run.mostAlive = Math.max(run.mostAlive, ++run.alive);
    }

    /** An exception has come out of a thread's {@code run}. A handler of the program's deals with it, unless an assertion failed. */
    static void die(ScheduledThread me, Throwable thrown) {
        if (hitALimit(me, thrown)) {
            return;
        }
        JdkCalls.unwind(me, 1);
        JdkAccesses.quietly(me, me.run.heap.staticVariable(Variable.DEFAULT_HANDLER), false);
        Thread.UncaughtExceptionHandler handler = me.thread.getUncaughtExceptionHandler();
        handler = handler instanceof ThreadGroup && !Kind.isOwn(handler.getClass())
                ? Thread.getDefaultUncaughtExceptionHandler()
                : handler;
        Throwable unhandled =
                handler == null || thrown instanceof AssertionError ? thrown : handle(me, handler, thrown);
        if (unhandled != null && !hitALimit(me, unhandled)) {
            JdkCalls.unwind(me, 1);
            Throwable cause = unhandled instanceof ExceptionInInitializerError ? unhandled.getCause() : null;
            failAtOnce(me, cause == null ? unhandled : cause);
        }
    }

    /** What the handler throws, if anything. */
    private static @Nullable Throwable handle(
            ScheduledThread me, Thread.UncaughtExceptionHandler handler, Throwable thrown) {
        me.absorb(me.run.heap.hashOf(me, handler));
        Gate.restore(Listener.ON);
        try {
            handler.uncaughtException(me.thread, thrown);
            return null;
        } catch (Throwable again) {
            return again;
        } finally {
            Gate.mute();
        }
    }

    /** The run has failed, even if the program goes on. */
    static void failAtOnce(ScheduledThread me, Throwable thrown) {
        Run run = me.run;
        if (!run.hasFailed()) {
            run.failedAfter = run.schedule.size();
            run.races.reports = false;
            run.culprit = me;
            run.thrown = thrown;
        }
        if (!run.searching) {
            me.ended = true;
            run.end(Ending.EXCEPTION);
            throw Run.Abandoned.ONE;
        }
    }

    /** Such an error may have struck in the middle of a hook, and would come at another moment in a plain run. */
    static boolean hitALimit(ScheduledThread me, Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0;
                i < MOST_CAUSES && cause != null && !Kind.isOwn(cause.getClass());
                i++, cause = cause.getCause()) {
            if (cause instanceof VirtualMachineError) {
                me.run.heap.forget();
                me.run.giveUp(cause instanceof StackOverflowError ? Doubt.STACK : Doubt.MEMORY, me);
            }
        }
        return me.run.over;
    }

    /** A thread takes its own monitor to end, and notifies whoever waits on that. */
    static void end(ScheduledThread me) {
        Run run = me.run;
        ObjectShadow itself = run.heap.shadow(me, me.thread);
        Variable aliveness = aliveness(me, me.thread);
        Operation next = new Operation(Step.END, me.site, null);
        next.monitor = itself;
        next.branches = takesSteps(run)
                || run.knowledge.isRacy(aliveness)
                || run.knowledge.knows(Knowledge.Fact.LOCKS_THREADS)
                || (!me.thread.isDaemon() && isTheLast(me));
        pause(me, next);
        JdkAccesses.record(me, aliveness, Gate.WRITE, Access.Conflict.CHOICE);
        me.interrupted = Thread.interrupted() && KEEPS_INTERRUPTS;
        me.ended = true;
        me.clock.tick(me.index);
        itself.monitor().clock.join(me.clock);
        run.alive--;
        Monitors.wake(run, itself.monitor(), ScheduleProtocol.GO, true);
        if (isTheLast(me)) {
            run.end(Ending.FINISHED);
        } else {
            run.passTheTurn();
        }
    }

    /** Whether only daemons are left beside it. */
    private static boolean isTheLast(ScheduledThread me) {
        for (ScheduledThread thread : me.run.threads) {
            if (thread != me && !thread.ended && !thread.thread.isDaemon()) {
                return false;
            }
        }
        return true;
    }
}

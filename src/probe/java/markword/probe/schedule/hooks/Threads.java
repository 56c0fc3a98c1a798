package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.Access;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;

/** The operations on threads, the program's and the JDK's. A site of none means that it is the JDK's. */
final class Threads {
    private Threads() {}

    static void sleep(ScheduledThread me, long nanos, int site) throws InterruptedException {
        Operation next = new Operation(Step.SLEEP, site, null);
        next.deadline = me.run.deadline(nanos);
        if (me.run.alive > 1 && site == Protocol.NONE) {
            Pauses.waitAt(me, me.call().describe(next));
        } else if (me.run.alive > 1) {
            Pauses.step(me, next);
        }
        if (Thread.interrupted()) {
            me.absorb(1);
            throw new InterruptedException("sleep interrupted");
        }
        if (me.run.image.has(ScheduleProtocol.CLOCK_DECIDES)) {
            // A sleep that was no step has taken its time too.
            me.run.now = Math.max(me.run.now, next.deadline);
        }
    }

    /** @param nanos zero for no limit */
    static void join(ScheduledThread me, Thread other, long nanos, int site) throws InterruptedException {
        ObjectShadow monitor = me.run.heap.shadow(me, other);
        if (monitor.monitor().owner == me) {
            // It is a wait on the thread's monitor, which lets go of that.
            for (boolean again = true; again && observe(me, other); again = nanos == 0) {
                Monitors.await(me, other, nanos, site);
            }
            observe(me, other);
            return;
        }
        passThrough(me, monitor, site);
        Operation next =
                new Operation(Step.JOIN, site == Protocol.NONE ? me.call().siteNumber() : site, null);
        next.other = other;
        next.deadline = nanos == 0 ? Operation.UNTIMED : me.run.deadline(nanos);
        // Whether an interrupted join throws depends on whether the other has ended.
        next.silent =
                !Lifecycle.takesSteps(me.run) && !me.thread.isInterrupted() && site != Protocol.NONE && nanos == 0;
        if (Run.isAlive(other) || (!next.silent && !me.run.isAlone(me))) {
            Pauses.waitAt(me, next);
            passThrough(me, monitor, site);
        }
        if (observe(me, other) && Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Only a program that locks a thread can tell that {@code join} does. */
    private static void passThrough(ScheduledThread me, ObjectShadow monitor, int site) {
        Operation next = new Operation(Step.ENTER, site, monitor)
                .branching(me.run.knowledge.knows(Knowledge.Fact.LOCKS_THREADS));
        next.monitor = monitor;
        Pauses.innerPoint(me, next);
    }

    private static boolean observe(ScheduledThread me, Thread thread) {
        ScheduledThread other = ScheduledThread.of(thread);
        me.absorb(other == null ? 0 : 1 + (other.ended ? 1 : 0));
        if (other != null && other.ended) {
            me.acquire(other.clock);
        }
        return Run.isAlive(thread);
    }

    static boolean isAlive(ScheduledThread me, Thread thread, int site) {
        ObjectShadow shadow = me.run.heap.known(thread);
        if (site != Protocol.NONE || (shadow != null && shadow.escaped)) {
            Variable aliveness = Lifecycle.aliveness(me, thread);
            Lifecycle.pause(me, Step.INSPECT, site, thread, me.run.knowledge.isRacy(aliveness));
            JdkAccesses.record(me, aliveness, 0, Access.Conflict.CHOICE);
        }
        return observe(me, thread);
    }

    static Thread.State getState(ScheduledThread me, Thread thread, int site) {
        if (isAlive(me, thread, site) && thread != me.thread && site != Protocol.NONE) {
            me.run.knowledge.doubt(Doubt.THREAD_STATE, site, "");
        }
        ScheduledThread other = ScheduledThread.of(thread);
        Thread.State state = other == null ? Thread.State.NEW : state(other);
        me.absorb(state.ordinal());
        return state;
    }

    private static Thread.State state(ScheduledThread thread) {
        switch (Moves.status(thread)) {
            case ENDED:
                return Thread.State.TERMINATED;
            case READY:
                return Thread.State.RUNNABLE;
            case BLOCKED:
                return Thread.State.BLOCKED;
            default:
                return requireNonNull(thread.next).deadline == Operation.UNTIMED
                        ? Thread.State.WAITING
                        : Thread.State.TIMED_WAITING;
        }
    }

    static int activeCount(ScheduledThread me, int site) {
        Lifecycle.pause(me, Step.INSPECT, site, me.thread, true);
        for (ScheduledThread other : me.run.threads) {
            observe(me, other.thread);
        }
        return me.run.alive;
    }

    static void interrupt(ScheduledThread me, Thread thread, int site) {
        if (thread != me.thread) {
            me.run.knowledge.learn(Knowledge.Fact.INTERRUPTS);
            Lifecycle.pause(me, Step.INTERRUPT, site, thread, true);
        } else {
            Lifecycle.pause(me, Step.INTERRUPT, Protocol.NONE, thread, false);
        }
        ScheduledThread other = ScheduledThread.of(thread);
        if (other == null) {
            me.run.heap.write(me.run.heap.shadow(me, thread).variable(Variable.EARLY_INTERRUPT), 1);
        }
        if (other == null || other == me) {
            thread.interrupt();
        } else if (!other.ended || Lifecycle.KEEPS_INTERRUPTS) {
            other.interrupted = true;
            me.run.heap.changes++;
            me.release(other.signals);
        }
    }

    static boolean isInterrupted(ScheduledThread me, Thread thread, int site) {
        Lifecycle.pause(me, Step.INSPECT, site, thread, thread != me.thread || Lifecycle.seesInterrupts(me.run));
        ScheduledThread other = ScheduledThread.of(thread);
        boolean flag = other == null || other == me ? thread.isInterrupted() : other.interrupted;
        if (flag && other != null) {
            me.acquire(other.signals);
        }
        me.absorb(flag ? 1 : 0);
        return flag;
    }

    static boolean interrupted(ScheduledThread me, int site) {
        return isInterrupted(me, me.thread, site) && Thread.interrupted();
    }

    /** A real one would differ from run to run. Main is 1, and the others count on as they are first asked about. */
    static long id(ScheduledThread me, Thread thread) {
        List<ObjectShadow> asked = me.run.threadsAsked;
        ObjectShadow shadow = me.run.heap.shadow(me, thread);
        if (!asked.contains(shadow)) {
            asked.add(shadow);
        }
        long id = thread == me.run.threads.get(0).thread ? 1 : asked.indexOf(shadow) + 2;
        me.absorb(id);
        return id;
    }

    /** For the name of a thread that was given none. */
    static long nextNumber(ScheduledThread me) {
        Variable count = me.run.heap.staticVariable(Variable.THREAD_NUMBERS);
        JdkAccesses.quietly(me, count, true);
        long number = count.hash;
        me.run.heap.write(count, number + 1);
        me.absorb(number);
        return number;
    }
}

package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.Monitor;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.ThreadState;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.Steering;

/** The operations on monitors, the program's and the JDK's. Where monitors are real, the real operation follows the ledger's. */
final class Monitors {
    private Monitors() {}

    private static ObjectShadow shown(ScheduledThread me, Object object, int site) {
        ObjectShadow shadow = me.run.heap.shadow(me, requireNonNull(object));
        if (site != Protocol.NONE && !shadow.monitor().shown) {
            shadow.monitor().shown = true;
            shadow.site = site;
            me.run.heap.listing.add(shadow);
        }
        return shadow;
    }

    /** @param site none if it is the JDK's doing */
    private static void pause(ScheduledThread me, Operation next) {
        if (next.site == Protocol.NONE) {
            Pauses.inside(me, next);
        } else {
            Pauses.step(me, next);
        }
    }

    static void enter(ScheduledThread me, Object object, int site) {
        ObjectShadow shadow = shown(me, object, site);
        if (object instanceof Thread) {
            me.run.knowledge.learn(Knowledge.Fact.LOCKS_THREADS);
        }
        Operation next = new Operation(Step.ENTER, site, shadow)
                .branching(shadow.monitor().owner != me && me.run.heap.sharing.isShared(me, shadow));
        next.monitor = shadow;
        Pauses.step(me, next);
        me.take(shadow);
    }

    /** Leaving early takes no choice away from anyone, but it would hide a race with what was done inside. */
    static void exit(ScheduledThread me, Object object, int site) {
        ObjectShadow shadow = me.run.heap.shadow(me, object);
        Pauses.step(me, new Operation(Step.EXIT, site, shadow).branching(me.hasFootprint()));
        leave(me, shadow);
    }

    static void enterInside(ScheduledThread me, Object object) {
        ObjectShadow shadow = me.run.heap.known(object);
        if (shadow == null) {
            me.heldUnseen.add(object);
            return;
        }
        JdkCall call = me.call();
        boolean again = shadow.monitor().owner == me;
        if (me.run.heap.sharing.isShared(me, shadow) && (!again || call.owed != null)) {
            // Locking a second object that the program gave it is a step of its own.
            if (call.isStep && call.owed == null && shadow != call.subject && call.operands.contains(shadow)) {
                call.owed = Step.CALL;
            }
            Operation next = new Operation(Step.INSIDE, Protocol.NONE, null).branching(!again && canMatter(me, shadow));
            next.monitor = shadow;
            Pauses.inside(me, next);
        }
        me.take(shadow);
    }

    private static boolean canMatter(ScheduledThread me, ObjectShadow shadow) {
        Knowledge knowledge = me.run.knowledge;
        if (shadow.kind == Kind.OUTPUT) {
            return (shadow.object == System.out
                            && (knowledge.printing == Knowledge.Printing.EXACT || me.run.image.expected.length > 0))
                    || shadow.isLockedByTheProgram()
                    || knowledge.knows(Knowledge.Fact.HOLDS_OUTPUT);
        }
        return shadow.object instanceof Thread
                ? knowledge.knows(Knowledge.Fact.LOCKS_THREADS)
                : !me.call().isAtomic();
    }

    static void exitInside(ScheduledThread me, Object object) {
        ObjectShadow shadow = me.run.heap.known(object);
        if (!me.forgetUnseen(object) && shadow != null) {
            if (shadow.escaped
                    && shadow.monitor().depth == 1
                    && shadow.kind != Kind.OUTPUT
                    && !(object instanceof Thread)) {
                JdkAccesses.point(me, me.hasFootprint() && !me.call().isAtomic());
            }
            leave(me, shadow);
        }
    }

    static void leave(ScheduledThread me, ObjectShadow shadow) {
        Monitor monitor = shadow.monitor();
        me.held.remove(me.held.lastIndexOf(shadow));
        if (--monitor.depth == 0) {
            monitor.owner = null;
            // That System.out locks is no promise of the JDK's, so nothing may be ordered by it.
            if (shadow.kind != Kind.OUTPUT || monitor.shown) {
                me.release(monitor.clock);
            }
        }
    }

    /** @param nanos zero for no limit */
    static void await(ScheduledThread me, Object object, long nanos, int site) throws InterruptedException {
        Run run = me.run;
        ObjectShadow shadow = shown(me, object, site);
        Monitor monitor = shadow.monitor();
        pause(
                me,
                new Operation(site == Protocol.NONE ? Step.INSIDE : Step.WAIT, site, shadow)
                        .branching(me.hasFootprint() || Lifecycle.seesInterrupts(run)));
        if (run.steering.realMonitors && (monitor.owner != me || me.thread.isInterrupted())) {
            object.wait();
        }
        requireOwner(me, monitor);
        if (Thread.interrupted()) {
            me.absorb(1);
            throw new InterruptedException();
        }
        Pauses.payOwed(me, me.calls.size());
        int depth = monitor.depth;
        monitor.owner = null;
        monitor.depth = 0;
        monitor.waiters.add(me);
        me.release(monitor.clock);
        Operation back = new Operation(Step.WAKE, site, shadow);
        back.monitor = shadow;
        back.deadline = nanos == 0 ? Operation.UNTIMED : run.deadline(nanos);
        Pauses.waitAt(me, site == Protocol.NONE ? me.call().describe(back) : back);
        monitor.owner = me;
        monitor.depth = depth;
        me.acquire(monitor.clock);
        if (me.wokenByInterrupt) {
            me.wokenByInterrupt = false;
            me.absorb(1);
            Thread.interrupted();
            throw new InterruptedException();
        }
    }

    static void signal(ScheduledThread me, Object object, boolean all, int site) {
        ObjectShadow shadow = shown(me, object, site);
        Monitor monitor = shadow.monitor();
        // With notifyAll it makes no difference whether a waiter left just before, unless that was by an interrupt.
        boolean matters = !monitor.waiters.isEmpty() && (!all || Lifecycle.seesInterrupts(me.run));
        Operation next = new Operation(all ? Step.NOTIFY_ALL : Step.NOTIFY, site, shadow).branching(matters);
        next.notifies = shadow;
        pause(me, next);
        if (me.run.steering.realMonitors && (monitor.owner != me || !Steering.isFat(object))) {
            object.notify();
        }
        requireOwner(me, monitor);
        wake(me.run, monitor, me.choice, all);
    }

    static void wake(Run run, Monitor monitor, int choice, boolean all) {
        for (ThreadState waiter : new ArrayList<>(monitor.waiters)) {
            if (all || choice < 0 || waiter.index == choice) {
                monitor.waiters.remove(waiter);
                run.threads.get(waiter.index).queued = true;
                if (!all) {
                    if (run.trace != null) {
                        run.trace.woke(waiter);
                    }
                    return;
                }
            }
        }
    }

    static boolean holdsLock(ScheduledThread me, Object object) {
        return me.run.heap.shadow(me, requireNonNull(object)).monitor().owner == me;
    }

    private static void requireOwner(ScheduledThread me, Monitor monitor) {
        if (monitor.owner != me) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
    }
}

package markword.probe.schedule.runtime;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import markword.probe.ScheduleProtocol;
import markword.probe.gate.Memory;
import markword.probe.schedule.model.ObjectShadow;

/**
 * Keeps a thread still until it is chosen. With real monitors, one that blocks or waits really does so, and then waits
 * inside the monitor for its turn. That way the schedule, and not the JVM, says who gets a freed lock.
 */
public final class Steering {
    private static final int YIELDS = 30;
    private static final int FEW_THREADS = 6;

    public final boolean realMonitors;

    /** A run that is for a thread dump blocks nobody until the end, so that the dump shows no steering. */
    public boolean forADump;

    private volatile boolean abandoned;

    public Steering(boolean realMonitors) {
        this.realMonitors = realMonitors;
    }

    void beforePassingTheTurn(ScheduledThread me, Operation next) {
        Object monitor = next.monitor == null ? null : next.monitor.object;
        // The JDK's own code takes its monitors for real, even in a search.
        boolean waits = monitor != null
                && next.step == ScheduleProtocol.Step.WAKE
                && (realMonitors || Thread.holdsLock(monitor));
        if (waits || (me.queued && realMonitors && !forADump && next.step != ScheduleProtocol.Step.INITIALISE)) {
            me.steeredOn = monitor;
        }
    }

    void block(ScheduledThread thread, ObjectShadow monitor) {
        if (realMonitors
                && !forADump
                && thread.steeredOn == null
                && requireNonNull(thread.next).step != ScheduleProtocol.Step.INITIALISE) {
            thread.steeredOn = monitor.object;
            LockSupport.unpark(thread.thread);
            // Or a later move could free the monitor before this one has inflated it.
            while (!abandoned && !isAtRest(thread)) {
                Thread.yield();
            }
        }
    }

    void awaitTurn(ScheduledThread me, Operation next) {
        // In a search the turn soon comes back, and waking an idle core takes ten times as long as a step.
        for (int i = 0; i < YIELDS && me.run.alive <= FEW_THREADS && !realMonitors && !me.hasTurn && !abandoned; i++) {
            Thread.yield();
        }
        while (!me.hasTurn && !abandoned && me.steeredOn == null) {
            LockSupport.park(next.blocker);
            Thread.interrupted();
        }
        Object monitor = me.steeredOn;
        if (monitor != null && next.step == ScheduleProtocol.Step.WAKE) {
            waitInside(me, monitor);
        } else if (monitor != null) {
            synchronized (monitor) {
                waitInside(me, monitor);
            }
        }
        if (abandoned) {
            throw Run.Abandoned.ONE;
        }
    }

    private void waitInside(ScheduledThread me, Object monitor) {
        me.insideSteering = true;
        while (!me.hasTurn && !abandoned) {
            try {
                monitor.wait();
            } catch (InterruptedException toLookAgain) {
                continue;
            }
        }
        me.insideSteering = false;
        me.steeredOn = null;
        Thread.interrupted();
    }

    void give(ScheduledThread thread) {
        Object monitor = thread.steeredOn;
        if (monitor == null) {
            thread.hasTurn = true;
            if (Thread.currentThread() != thread.thread) {
                LockSupport.unpark(thread.thread);
            }
            return;
        }
        synchronized (monitor) {
            thread.hasTurn = true;
            if (forADump) {
                thread.thread.interrupt();
            } else {
                monitor.notifyAll();
            }
        }
    }

    /** A thread's state changes before the lock inflates, and is stale after the lock is released. */
    public static boolean isAtRest(ScheduledThread thread) {
        Object monitor = thread.steeredOn;
        if (thread.ended || monitor == null) {
            // The JVM takes a thread's own monitor to end it, and another may have that by now.
            Thread.State state = thread.thread.getState();
            return !thread.ended || !thread.begun || state == Thread.State.TERMINATED || state == Thread.State.BLOCKED;
        }
        Thread.State state = thread.thread.getState();
        boolean shutOut = thread.next != null && Moves.isShutOut(thread, thread.next);
        return isFat(monitor)
                && ((state == Thread.State.BLOCKED && shutOut)
                        || (state == Thread.State.WAITING && thread.insideSteering));
    }

    public static boolean isFat(Object object) {
        return (Memory.getLong(object, 0) & 3) == 2;
    }

    /** Sends each thread that the ledger calls BLOCKED to be so. */
    public void blockForTheDump(List<ScheduledThread> threads) {
        for (ScheduledThread thread : threads) {
            Operation next = thread.next;
            if (next != null
                    && next.monitor != null
                    && next.step != ScheduleProtocol.Step.INITIALISE
                    && Moves.status(thread) == ScheduleProtocol.Status.BLOCKED) {
                if (thread.steeredOn == null) {
                    thread.steeredOn = next.monitor.object;
                    LockSupport.unpark(thread.thread);
                } else {
                    thread.thread.interrupt();
                }
                while (thread.thread.getState() != Thread.State.BLOCKED) {
                    Thread.yield();
                }
            }
        }
    }

    public void abandon(List<ScheduledThread> threads) {
        abandoned = true;
        for (ScheduledThread thread : threads) {
            if (thread.steeredOn != null) {
                thread.thread.interrupt();
            } else if (thread.begun && !thread.ended) {
                LockSupport.unpark(thread.thread);
            }
        }
    }
}

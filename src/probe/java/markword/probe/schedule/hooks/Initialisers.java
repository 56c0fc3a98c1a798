package markword.probe.schedule.hooks;

import static java.util.Objects.requireNonNull;

import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;

/**
 * A ledger of the locks of JLS 12.4.2. The first use of a class is a step, and what its initialiser does are inner
 * points. One that touches nothing but its own class runs in one piece, since no thread could tell.
 */
final class Initialisers {
    private Initialisers() {}

    private static Variable done(Run run, Image.Site site) {
        return run.heap.staticVariable(site.key);
    }

    private static ObjectShadow lock(ScheduledThread me, Image.Site site) {
        ObjectShadow lock = me.run.classLocks.get(site.key);
        if (lock == null) {
            // A constant's shadow goes by its content, whichever thread comes first.
            lock = me.run.heap.shadow(me, new String(site.owner));
            me.run.classLocks.put(site.key, lock);
        }
        return lock;
    }

    static void touch(ScheduledThread me, Image.Site site, boolean first) {
        Variable done = done(me.run, site);
        if (!done.written && lock(me, site).monitor().owner != me) {
            ObjectShadow lock = lock(me, site);
            Operation next = new Operation(Step.INITIALISE, site.number, null);
            next.monitor = lock;
            if (first && me.run.alive > 1) {
                Pauses.step(me, next);
            } else {
                Pauses.innerPoint(me, next);
            }
            if (!done.written) {
                lock.monitor().owner = me;
                me.classLocks.add(lock);
            }
        }
        me.acquire(done.clock);
    }

    static void begin(ScheduledThread me, Image.Site site) {
        JdkCall frame = new JdkCall(site, me.hash);
        ObjectShadow lock = lock(me, site);
        lock.monitor().owner = me;
        me.classLocks.remove(lock);
        frame.initialises = lock;
        me.calls.add(frame);
        me.initialising++;
        if (site.is(ScheduleProtocol.SELF_CONTAINED)) {
            me.inOnePiece++;
            me.hash = site.key;
        } else {
            me.absorb(site.key);
        }
    }

    static void end(ScheduledThread me, boolean failed) {
        JdkCall frame = me.calls.remove(me.calls.size() - 1);
        Image.Site site = requireNonNull(frame.site);
        Variable done = done(me.run, site);
        me.initialising--;
        requireNonNull(frame.initialises).monitor().owner = null;
        me.run.heap.write(done, failed ? 2 : 1);
        if (site.is(ScheduleProtocol.SELF_CONTAINED)) {
            me.inOnePiece--;
        } else {
            me.release(done.clock);
        }
        me.hash = failed ? me.hash : frame.hashBefore;
        // A subclass fails with its superclass, and its own initialiser never begins.
        while (failed && !me.classLocks.isEmpty()) {
            me.classLocks.remove(0).monitor().owner = null;
        }
    }
}

package markword.probe.schedule.runtime;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.ReentrantLock;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.model.ThreadState;

/** A call of one of the locks that are taken on trust. */
public final class LockCall {
    /** The lock, one side of it, or a condition. */
    public final ObjectShadow target;

    public final ObjectShadow sync;
    public final String method;

    public LockCall(ObjectShadow target, String method) {
        this.target = target;
        this.method = method;
        sync = requireNonNull(target.sync);
    }

    public boolean onlyReads() {
        return method.startsWith("is")
                || method.startsWith("get")
                || method.startsWith("has")
                || method.equals("availablePermits")
                || method.equals("toString");
    }

    /** Whether the moment of an unlock, or of joining a queue, cannot be seen. */
    public static boolean isUnobserved(Run run) {
        return !run.image.has(ScheduleProtocol.PROBES_LOCKS | ScheduleProtocol.LIFECYCLE_STEPS)
                && !run.knowledge.knows(Knowledge.Fact.PROBES_LOCKS);
    }

    /** Whether it would do nothing but queue, in a program that cannot tell a queued thread from a late one. */
    boolean wouldOnlyPark(ScheduledThread me, Operation next) {
        if (!isUnobserved(me.run)
                || me.interrupted
                || (me.run.knowledge.knows(Knowledge.Fact.INTERRUPTS) && !method.equals("lock"))) {
            return false;
        }
        if (target.kind == Kind.LOCK && method.startsWith("lock")) {
            ThreadState owner = Synchronizers.owner(sync.object);
            // On a fair lock, only by queueing early can a thread get ahead of one that is signalled.
            return owner != null && owner != me && (!((ReentrantLock) target.object).isFair() || sync.parts.isEmpty());
        }
        Image.Site site = next.call == null ? null : next.call.site;
        return target.object instanceof CountDownLatch
                && site != null
                && site.member.equals("await")
                && site.descriptor.equals("()V")
                && Synchronizers.state(sync.object) > 0;
    }
}

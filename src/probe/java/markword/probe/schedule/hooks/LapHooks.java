package markword.probe.schedule.hooks;

import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.States;
import org.jspecify.annotations.Nullable;

/** What a scheduled program calls in its loops. */
public final class LapHooks {
    private LapHooks() {}

    /** The digest of the callers, to which {@link #local} adds. */
    public static long enterLoopingMethod() {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.absorb(1);
            return me.hash;
        }
    }

    public static long local(long digest, long bits) {
        return Hashes.mix(digest, bits);
    }

    public static long local(long digest, @Nullable Object reference) {
        try (ScheduledThread me = ScheduledThread.current()) {
            return Hashes.mix(digest, me.run.heap.hashOf(me, reference));
        }
    }

    /** @param digest of the callers and the locals */
    public static void lap(long digest, int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.hash = Hashes.mix(digest, site);
            States.collectGarbage(me.run);
            me.run.loops.lap(me, site);
        }
    }

    public static void lap(int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.run.loops.lap(me, site);
        }
    }

    /** How many objects its callers may refer to, for {@link #letGo}. */
    public static int objectsHeld() {
        try (ScheduledThread me = ScheduledThread.current()) {
            return me.onItsStack.size();
        }
    }

    /** It refers to no others now, but for those that it is about to give to {@link #local}. */
    public static void letGo(int held) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.letGo(held);
        }
    }

    /** Whether a method is inside one of its loops that are meant to run for ever. It never throws, since it is in handlers too. */
    public static void endless(int method, boolean inside) {
        try (ScheduledThread me = ScheduledThread.current()) {
            if (inside) {
                me.endlessIn.add(method);
            } else {
                me.endlessIn.remove(method);
            }
        } catch (Run.Abandoned atTheNextHook) {
            return;
        }
    }
}

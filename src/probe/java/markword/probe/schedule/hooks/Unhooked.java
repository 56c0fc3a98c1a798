package markword.probe.schedule.hooks;

import markword.probe.gate.Gate;
import markword.probe.schedule.model.Access;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.ScheduledThread;

/** What is assumed of code that has no hooks. If another thread's use of the same object is not ordered with it, nothing is proved. */
final class Unhooked {
    /** A longer array is taken to have been written, and is not read again. */
    private static final int LONGEST_REREAD = 512;

    private Unhooked() {}

    /** It may read and write anything in the object, in what that came from, and in the arrays that it was given. */
    static void use(ScheduledThread me, ObjectShadow object) {
        for (ObjectShadow part = object; part != null && part.kind == Kind.OPAQUE; part = part.source) {
            touch(me, part, true);
            me.absorb(part.hash);
            me.run.heap.rewrite(me, part, Hashes.mix(me.hash, 1));
            for (ObjectShadow array : part.parts) {
                lend(me, array);
            }
        }
    }

    private static void touch(ScheduledThread me, ObjectShadow object, boolean writes) {
        JdkAccesses.pointBefore(me, object);
        note(me, object, writes);
    }

    private static void note(ScheduledThread me, ObjectShadow object, boolean writes) {
        if (object.escaped) {
            JdkAccesses.record(me, object.variable(Variable.WHOLE), writes ? Gate.WRITE : 0, Access.Conflict.DOUBT);
        }
    }

    /** It may read all of the array. Whether it writes is seen afterwards. */
    static void lend(ScheduledThread me, ObjectShadow array) {
        touch(me, array, false);
        me.absorb(array.contentsHash());
        me.call().lent.add(array);
    }

    static void takeBack(ScheduledThread me, JdkCall call) {
        for (int i = 0; i < call.lent.size(); i++) {
            ObjectShadow array = call.lent.get(i);
            if (array.cells > LONGEST_REREAD) {
                me.run.heap.rewrite(me, array, Hashes.mix(me.hash, array.hash));
            }
            if (array.cells > LONGEST_REREAD || me.run.heap.reread(me, array)) {
                note(me, array, true);
            }
        }
        call.lent.clear();
    }
}

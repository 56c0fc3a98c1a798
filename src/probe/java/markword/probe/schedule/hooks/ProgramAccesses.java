package markword.probe.schedule.hooks;

import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.Access;
import markword.probe.schedule.model.Heap;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Pauses;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** The program's own reads and writes. Each is a step, if its variable is shared. */
final class ProgramAccesses {
    private ProgramAccesses() {}

    /** Null for a field that is not followed. */
    static @Nullable Variable variable(ScheduledThread me, @Nullable Object object, int index, Image.Site site) {
        Variable variable;
        if (object == null) {
            variable = me.run.heap.staticVariable(site.key);
        } else {
            ObjectShadow holder = me.run.heap.shadow(me, object);
            if (index == Protocol.NONE && site.cell == Protocol.NONE) {
                site.cell = holder.layout.cell(object, site.owner, site.member);
            }
            if (index == Protocol.NONE && site.cell == Protocol.NONE) {
                Unhooked.use(me, holder);
                return null;
            }
            variable = holder.variable(index == Protocol.NONE ? site.cell : index);
        }
        variable.site = variable.site == Protocol.NONE ? site.number : variable.site;
        return variable;
    }

    static void read(ScheduledThread me, Variable variable, Image.Site site) {
        order(me, variable, site, false);
        ObjectShadow holder = variable.holder;
        if (holder == null && me.run.heap.garbage != null) {
            me.run.heap.hashOf(me, variable.reference);
        }
        me.absorb(holder == null ? variable.hash : me.run.heap.read(me, holder, variable.key, variable.key + 1));
        trace(me, variable, site);
    }

    static void write(ScheduledThread me, Variable variable, Image.Site site, long bits, @Nullable Object reference) {
        Heap heap = me.run.heap;
        order(me, variable, site, true);
        if (me.run.trace != null && reference == null && !site.is(ScheduleProtocol.FINAL) && me.run.isAlone(me)) {
            heap.listing.preset.add(variable);
        }
        ObjectShadow stored = heap.escape(me, reference);
        ObjectShadow holder = variable.holder;
        if (holder == null) {
            heap.write(variable, bits + heap.hashOf(me, reference));
        } else {
            heap.willWrite(me, holder, variable.key, variable.key + 1);
        }
        variable.written = true;
        variable.bits = bits;
        variable.reference = reference;
        me.changedSomething();
        if (stored != null && site.is(ScheduleProtocol.NAMED)) {
            name(stored, holder != null && holder.kind == Kind.ARRAY ? variable.key : Protocol.NONE, site.number);
        }
        trace(me, variable, site);
    }

    private static void order(ScheduledThread me, Variable variable, Image.Site site, boolean writes) {
        Run run = me.run;
        ObjectShadow holder = variable.holder;
        boolean shared = holder == null || run.heap.sharing.isShared(me, holder);
        boolean isVolatile = site.is(ScheduleProtocol.VOLATILE);
        if (shared && (writes || !site.is(ScheduleProtocol.FINAL)) && run.alive > 1) {
            Operation next = new Operation(writes ? Step.WRITE : Step.READ, site.number, holder)
                    .branching(isVolatile || run.knowledge.isRacy(variable));
            next.variable = variable;
            if (me.initialising == 0) {
                run.heap.listing.add(variable);
            }
            Pauses.step(me, next);
        }
        if (isVolatile && writes) {
            me.release(variable.clock);
        } else if (isVolatile) {
            me.acquire(variable.clock);
        } else if (shared && run.races.isWatching(me)) {
            run.record(new Access(me, site.number, Access.Mode.of(writes, false), variable, Access.Conflict.DATA_RACE));
        }
    }

    private static void trace(ScheduledThread me, Variable variable, Image.Site site) {
        if (me.run.trace != null) {
            me.run.trace.touched(me, variable, site);
        }
    }

    static void name(ObjectShadow object, int index, int site) {
        if (object.birthSite == Protocol.NONE) {
            object.birthSite = site;
            object.birthIndex = index;
        }
    }
}

package markword.probe.schedule.model;

import java.util.List;
import markword.probe.ScheduleProtocol;
import org.jspecify.annotations.Nullable;

/** Finds two conflicting accesses that happens-before does not order, in one run. */
public final class Races {
    private final Knowledge knowledge;
    private final List<? extends ThreadState> threads;

    public @Nullable Access first;
    public @Nullable Access second;

    /** Once a run has failed, its races are learnt from, and not reported. */
    public boolean reports = true;

    public boolean keepsFootprints;

    public Races(Knowledge knowledge, List<? extends ThreadState> threads) {
        this.knowledge = knowledge;
        this.threads = threads;
    }

    public boolean isWatching(ThreadState me) {
        return threads.size() > 1 && me.inOnePiece == 0;
    }

    public void add(Access access) {
        ThreadState me = access.thread;
        if (!isWatching(me)) {
            return;
        }
        Variable variable = access.variable;
        check(access, variable);
        ObjectShadow holder = variable.holder;
        Variable whole = holder == null ? null : holder.wholeIfTouched();
        if (holder != null && whole == variable) {
            for (Variable part : holder.variables()) {
                check(access, part);
            }
        } else if (whole != null) {
            check(access, whole);
        }
        remember(access, variable);
        if (keepsFootprints && !comesAfterEveryone(me) && knowledge.mayRace(access)) {
            me.addToFootprint(Hashes.mix(variable.id, access.mode.ordinal()));
        }
    }

    private boolean comesAfterEveryone(ThreadState me) {
        for (ThreadState other : threads) {
            if (other != me && (!other.ended || me.clock.of(other.index) < other.clock.of(other.index))) {
                return false;
            }
        }
        return true;
    }

    private void check(Access access, Variable against) {
        for (int i = 0; i < against.accesses.size(); i++) {
            Access earlier = against.accesses.get(i);
            if (earlier.mode.conflictsWith(access.mode)
                    && earlier.time > access.thread.clock.of(earlier.thread.index)) {
                found(earlier, access);
            }
        }
    }

    private void found(Access earlier, Access later) {
        knowledge.races(earlier.variable);
        knowledge.races(later.variable);
        ObjectShadow inside = earlier.inside == null ? later.inside : earlier.inside;
        if (inside != null) {
            knowledge.open(inside);
        } else if (earlier.mode.isAtomic() || later.mode.isAtomic()) {
            knowledge.learn(Knowledge.Fact.LOOKS_INSIDE_POOLS);
        }
        Access deciding = later.conflict.compareTo(earlier.conflict) >= 0 ? later : earlier;
        if (deciding.conflict == Access.Conflict.DOUBT) {
            ObjectShadow holder = deciding.variable.holder;
            knowledge.doubt(
                    ScheduleProtocol.Doubt.NO_MODEL,
                    deciding.site,
                    holder == null ? "" : holder.object.getClass().getTypeName());
        } else if ((deciding.conflict == Access.Conflict.DATA_RACE
                        || earlier.isTheProgramsOwn()
                        || later.isTheProgramsOwn())
                && first == null
                && reports) {
            first = earlier;
            second = later;
        }
    }

    private static void remember(Access access, Variable variable) {
        for (int i = 0; i < variable.accesses.size(); i++) {
            Access old = variable.accesses.get(i);
            if (old.thread == access.thread && old.mode == access.mode && old.conflict == access.conflict) {
                variable.accesses.set(i, access);
                return;
            }
        }
        variable.accesses.add(access);
    }
}

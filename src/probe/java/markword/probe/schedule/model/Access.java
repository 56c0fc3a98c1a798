package markword.probe.schedule.model;

import org.jspecify.annotations.Nullable;

/** One touch of a variable. */
public final class Access {
    public enum Mode {
        READ,
        WRITE,
        /** Inside a linearizable call, which races with no other such. */
        ATOMIC_READ,
        ATOMIC_WRITE;

        public static Mode of(boolean writes, boolean atomic) {
            return values()[(atomic ? 2 : 0) + (writes ? 1 : 0)];
        }

        public boolean writes() {
            return this == WRITE || this == ATOMIC_WRITE;
        }

        boolean isAtomic() {
            return ordinal() > WRITE.ordinal();
        }

        boolean conflictsWith(Mode other) {
            return (writes() || other.writes()) && !(isAtomic() && other.isAtomic());
        }
    }

    /** What it means if nothing orders it with a conflicting one. Of two, the later in this list decides. */
    public enum Conflict {
        DATA_RACE,
        /** Only that both orders must be tried. */
        CHOICE,
        /** That nothing can be proved, since what the access really does is not known. */
        DOUBT
    }

    public final ThreadState thread;
    public final int site;
    public final Mode mode;
    public final Variable variable;
    public final @Nullable ObjectShadow lock;
    final Conflict conflict;
    final int time;

    /** What the program would call the variable, if it is inside an object of the JDK. */
    public @Nullable ObjectShadow subject;

    /** For an atomic one, the object whose call it is in. */
    public @Nullable ObjectShadow inside;

    public Access(ThreadState thread, int site, Mode mode, Variable variable, Conflict conflict) {
        this.thread = thread;
        this.site = site;
        this.mode = mode;
        this.variable = variable;
        this.conflict = conflict;
        time = thread.clock.of(thread.index);
        lock = thread.held.isEmpty() ? null : thread.held.get(thread.held.size() - 1);
    }

    /** A race with it is a fault, however sure of itself the other side is. */
    boolean isTheProgramsOwn() {
        return subject == null && conflict == Conflict.DATA_RACE;
    }
}

package markword.probe.schedule.runtime;

import markword.probe.ScheduleProtocol.Step;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Variable;
import org.jspecify.annotations.Nullable;

/** What a paused thread will do when it is next chosen. */
public final class Operation {
    public static final long UNTIMED = -1;

    public Step step;
    public int site;
    public @Nullable ObjectShadow object;
    public @Nullable Variable variable;

    /** The monitor that it cannot go on without. */
    public @Nullable ObjectShadow monitor;

    /** The monitor that it notifies. */
    public @Nullable ObjectShadow notifies;

    /** The thread that it joins, starts, interrupts or asks about. */
    public @Nullable Thread other;

    /** The call that it is a part of, if it is the JDK's doing. */
    public @Nullable JdkCall call;

    /** The call of a lock that it begins. */
    public @Nullable LockCall lock;

    /** What a thread dump says that it is parked on. */
    public @Nullable Object blocker;

    /** When its time limit would run out, if every thread were quick. */
    public long deadline = UNTIMED;

    /** Whether its time limit runs out only when nothing else can happen. */
    public boolean patient;

    /** Whether its order against other threads' steps can matter. If not, a search takes it at once. */
    public boolean branches = true;

    /** It is no move of a schedule: a join that goes on by itself, or an inner point at which nobody came in between. */
    public boolean silent;

    /** If it is an inner point, how many of those its thread has come to. */
    public int innerPoint;

    public Operation(Step step, int site, @Nullable ObjectShadow object) {
        this.step = step;
        this.site = site;
        this.object = object;
    }

    public Operation branching(boolean matters) {
        branches = matters;
        return this;
    }
}

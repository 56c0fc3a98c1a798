package markword.probe.schedule.runtime;

import java.util.ArrayList;
import java.util.List;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.ThreadState;
import markword.probe.schedule.model.Variable;
import org.jspecify.annotations.Nullable;

/** What each move of a run did, for telling. */
public final class Trace {
    public static final class Taken {
        public final Move move;
        public final Operation operation;
        public final int outputFrom;

        @Nullable
        public ThreadState woken;

        public boolean stopped;
        public boolean hasResult;

        @Nullable
        public Object result;

        public Taken(Move move, Operation operation) {
            this.move = move;
            this.operation = operation;
            outputFrom = move.thread.run.output.length();
        }
    }

    public final List<Taken> taken = new ArrayList<>();

    public void begin(Move move, Operation operation) {
        taken.add(new Taken(move, operation));
    }

    private @Nullable Taken latestBy(ScheduledThread thread) {
        Taken latest = taken.isEmpty() ? null : taken.get(taken.size() - 1);
        return latest != null && latest.move.thread == thread && !latest.hasResult ? latest : null;
    }

    public void stopped(ScheduledThread thread) {
        Taken latest = latestBy(thread);
        if (latest != null) {
            latest.stopped = true;
        }
    }

    /** It has to wait inside a call. That is news of its latest step only if that was a part of the same call. */
    public void stoppedIn(ScheduledThread thread, @Nullable JdkCall call) {
        Taken latest = latestBy(thread);
        if (latest != null && call != null && latest.operation.call == call) {
            latest.stopped = true;
        }
    }

    public void woke(ThreadState waiter) {
        if (!taken.isEmpty()) {
            taken.get(taken.size() - 1).woken = waiter;
        }
    }

    public void touched(ScheduledThread thread, Variable variable, Image.Site site) {
        Taken latest = latestBy(thread);
        if (latest != null && latest.operation.variable == variable) {
            latest.hasResult = true;
            latest.result = latest.operation.step == ScheduleProtocol.Step.WRITE
                    ? Contents.written(variable, site)
                    : Contents.of(variable, site);
        }
    }

    public void returned(ScheduledThread thread, JdkCall call, Image.Site site, @Nullable Object result) {
        Taken latest = latestBy(thread);
        if (latest != null && latest.operation.site == site.number && !site.descriptor.endsWith(")V")) {
            // An answer that the program ignores would only mislead, unless it says whether the call worked.
            boolean ignored = site.is(ScheduleProtocol.RESULT_DROPPED) && !(result instanceof Boolean);
            latest.hasResult = !ignored && (result == null || call.receiver == null || result != call.receiver.object);
            latest.result = result;
        }
    }
}

package markword.probe.schedule.wire;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.schedule.model.Access;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.model.ThreadState;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.Contents;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.States;
import markword.probe.schedule.runtime.Symptom;
import markword.probe.schedule.runtime.Trace;
import org.jspecify.annotations.Nullable;

/** Tells the game of a run in which every thread is at rest. */
public final class PositionWriter {
    private static final int MOST_LISTED = 40;
    private static final int NONE = Protocol.NONE;

    private final Run run;
    private final Consumer<Cells.Builder> out;
    private final List<ObjectShadow> numbered = new ArrayList<>();
    private final Values values;
    private final LockWriter locks;
    private int told;

    public PositionWriter(Run run, Consumer<Cells.Builder> out) {
        this.run = run;
        this.out = out;
        values = new Values(run, this::number);
        locks = new LockWriter(run, out, this::number);
    }

    /** @param worn whether this JVM should not begin another run */
    public void write(boolean worn) {
        List<Trace.Taken> taken = requireNonNull(run.trace).taken;
        for (; told < taken.size(); told++) {
            taken(taken.get(told), told + 1 < taken.size() ? taken.get(told + 1).outputFrom : run.output.length());
        }
        List<Move> moves = run.over ? Collections.<Move>emptyList() : Moves.of(run);
        for (ScheduledThread thread : run.threads) {
            thread(thread, moves);
        }
        for (ObjectShadow object : latest(run.heap.listing.objects)) {
            object(object);
        }
        for (Variable variable : latest(run.heap.listing.variables)) {
            value(ScheduleProtocol.VALUE, variable);
        }
        for (Variable variable : latest(new ArrayList<>(run.heap.listing.preset))) {
            if (!variable.isListed() && hasItsNameAlready(variable.holder)) {
                value(ScheduleProtocol.PRESET, variable);
            }
        }
        Ending ending = !run.over && Moves.isDeadlock(moves) ? Ending.DEADLOCK : run.ending;
        out.accept(thrown(
                        run.thrown,
                        Cells.of(ScheduleProtocol.POSITION)
                                .put(ending)
                                .put(States.butForOutput(run))
                                .put(worn)
                                .put(run.output.text(0, run.output.length()))
                                .put(index(run.culprit)))
                .put(run.limit)
                .put(run.culprit == null ? NONE : run.culprit.site));
    }

    private void value(char kind, Variable variable) {
        String text = values.text(Contents.of(variable, run.image.sites[variable.site]));
        out.accept(Cells.of(kind)
                .put(variable.site)
                .put(number(variable.holder))
                .put(index(variable))
                .put(text));
    }

    /** Objects of one name are counted as they come up, and a goal may go by that count. */
    private boolean hasItsNameAlready(@Nullable ObjectShadow holder) {
        return holder == null
                || (holder.kind != Kind.ARRAY
                        && holder.birthSite != NONE
                        && run.image.sites[holder.birthSite].is(ScheduleProtocol.FINAL));
    }

    private static <T> List<T> latest(List<T> all) {
        return new ArrayList<>(all.subList(Math.max(0, all.size() - MOST_LISTED), all.size()));
    }

    private void taken(Trace.Taken taken, int outputTo) {
        Operation operation = taken.operation;
        Cells.Builder line = Cells.of(ScheduleProtocol.TAKEN)
                .put(taken.move.thread.index)
                .put(taken.move.choice)
                .put(operation.step)
                .put(operation.site);
        subject(line, taken.move.thread, operation, taken.woken)
                .put(taken.stopped)
                .put(taken.hasResult ? values.text(taken.result) : "");
        out.accept(line.put(run.output.text(taken.outputFrom, outputTo)));
    }

    /** Inside the JDK it is about the program's call, or the one that the thread was started for. A monitor that the program knows comes first. */
    private Cells.Builder subject(
            Cells.Builder line, ScheduledThread thread, Operation operation, @Nullable ThreadState woken) {
        ObjectShadow monitor = operation.monitor;
        boolean known = monitor != null
                && operation.call != null
                && (monitor.isLockedByTheProgram()
                        || monitor.kind == Kind.OUTPUT
                        || operation.call.operands.contains(monitor));
        JdkCall call = operation.call != null && operation.call.site == null ? thread.origin : operation.call;
        return line.put(number(known ? monitor : operation.object))
                .put(index(operation.variable))
                .put(index(
                        operation.other == null || operation.call != null
                                ? woken
                                : ThreadState.behind(operation.other)))
                .put(call == null || call.site == null ? "" : call.site.owner);
    }

    private void thread(ScheduledThread thread, List<Move> moves) {
        Operation next =
                thread.next == null ? new Operation(ScheduleProtocol.Step.END, thread.site, null) : thread.next;
        Cells.Builder line = Cells.of(ScheduleProtocol.THREAD_AT)
                .put(
                        thread.name.isEmpty()
                                        && thread.thread.getClass().getName().contains("Virtual")
                                ? "virtual"
                                : thread.name)
                .put(Moves.status(thread))
                .put(next.step)
                .put(next.site);
        subject(line, thread, next, null).put(index(blocker(thread, next))).put(thread.held.size());
        line.put(thread.ownCalls.size());
        for (int site : thread.ownCalls) {
            line.put(site);
        }
        for (Move move : moves) {
            if (move.thread == thread) {
                line.put(move.choice).put(move.onlyBlocks);
            }
        }
        out.accept(line);
    }

    private static @Nullable ThreadState blocker(ScheduledThread thread, Operation next) {
        switch (Moves.status(thread)) {
            case BLOCKED:
                return next.monitor == null ? null : next.monitor.monitor().owner;
            case JOINING:
                return ThreadState.behind(next.other);
            case PARKED:
                return Synchronizers.owner(next.blocker);
            default:
                return null;
        }
    }

    private void object(ObjectShadow object) {
        if (object.isLockedByTheProgram() || (Values.isSynchronized(object.object) && run.steering.realMonitors)) {
            locks.monitor(object);
        }
        if (object.kind == Kind.LOCK || object.kind == Kind.SYNCHRONIZER) {
            locks.synchronizer(object);
        }
        String contents = values.contents(object);
        if (contents != null) {
            out.accept(Cells.of(ScheduleProtocol.VALUE)
                    .put(NONE)
                    .put(number(object))
                    .put(NONE)
                    .put(contents));
        }
    }

    public void access(Access access) {
        out.accept(Cells.of(ScheduleProtocol.ACCESS)
                .put(access.thread.index)
                .put(access.site)
                .put(access.mode.writes())
                .put(number(access.subject == null ? access.variable.holder : access.subject))
                .put(access.subject == null ? index(access.variable) : NONE)
                .put(number(access.lock)));
    }

    /** Adds {@code THREAD SITE CLASS LINE TEXT}. */
    public void symptom(Symptom symptom, Cells.Builder line) {
        line.put(symptom.thread.index).put(symptom.site);
        if (symptom.thrown == null) {
            line.put("").put(0).put(String.valueOf(symptom.status));
        } else {
            thrown(symptom.thrown, line);
        }
    }

    private Cells.Builder thrown(@Nullable Throwable thrown, Cells.Builder line) {
        StackTraceElement frame = run.image.placeOf(thrown);
        line.put(frame == null ? "" : frame.getClassName()).put(frame == null ? 0 : frame.getLineNumber());
        try {
            return line.put(thrown == null ? "" : thrown.toString());
        } catch (Run.Abandoned ownCode) {
            // The message is the program's to give, and may not be had.
            return line.put(requireNonNull(thrown).getClass().getName());
        }
    }

    private int number(@Nullable ObjectShadow object) {
        if (object != null && !numbered.contains(object)) {
            // A view, or one side of a lock, goes by its parent's name unless it has one of its own.
            if (object.birthSite == NONE && object.source != null && !object.isLockedByTheProgram()) {
                return number(object.source);
            }
            numbered.add(object);
            String value = object.kind == Kind.VALUE ? String.valueOf(object.object) : "";
            out.accept(Cells.of(ScheduleProtocol.OBJECT)
                    .put(object.site)
                    .put(object.birthSite)
                    .put(object.birthIndex)
                    .put(
                            object.kind == Kind.OUTPUT
                                    ? PrintStream.class.getName()
                                    : object.object.getClass().getName())
                    .put(object.object instanceof Class ? ((Class<?>) object.object).getName() : value));
        }
        return numbered.indexOf(object);
    }

    static int index(@Nullable ThreadState thread) {
        return thread == null ? NONE : thread.index;
    }

    private static int index(@Nullable Variable variable) {
        return variable != null && variable.holder != null && variable.holder.kind == Kind.ARRAY ? variable.key : NONE;
    }
}

package markword.probe.schedule;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.RawMemory;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Ending;
import org.jspecify.annotations.Nullable;

/** Tells the game of a run in which every thread is at rest. */
final class PositionWriter {
    private static final int MOST_LISTED = 40;
    private static final int NONE = Protocol.NONE;

    private final Run run;
    private final Consumer<Cells.Builder> out;
    private final List<ObjectShadow> numbered = new ArrayList<>();
    private final Values values;
    private int told;

    PositionWriter(Run run, Consumer<Cells.Builder> out) {
        this.run = run;
        this.out = out;
        values = new Values(run, this::number);
    }

    /** @param worn whether this JVM should not begin another run */
    void write(boolean worn) {
        List<Trace.Taken> taken = requireNonNull(run.trace).taken;
        for (; told < taken.size(); told++) {
            taken(taken.get(told), told + 1 < taken.size() ? taken.get(told + 1).outputFrom : run.output.length());
        }
        List<Move> moves = run.over ? Collections.<Move>emptyList() : Moves.of(run);
        for (ThreadShadow thread : run.threads) {
            thread(thread, moves);
        }
        for (ObjectShadow object : latest(run.heap.listed)) {
            object(object);
        }
        for (Variable variable : latest(run.heap.listedVariables)) {
            value(ScheduleProtocol.VALUE, variable);
        }
        for (Variable variable : latest(new ArrayList<>(run.heap.preset))) {
            if (!variable.listed && hasItsNameAlready(variable.holder)) {
                value(ScheduleProtocol.PRESET, variable);
            }
        }
        Ending ending = !run.over && Moves.isDeadlock(moves) ? Ending.DEADLOCK : run.ending;
        out.accept(Cells.of(ScheduleProtocol.POSITION)
                .put(ending)
                .put(run.state(false))
                .put(worn)
                .put(run.output.text(0, run.output.length()))
                .put(index(run.culprit))
                .put(thrownAt())
                .put(thrown())
                .put(run.limit)
                .put(run.culprit == null ? NONE : run.culprit.site));
    }

    private void value(char kind, Variable variable) {
        String text = values.text(Values.of(variable, run.image.sites[variable.site]));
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
        subject(line, operation, taken.woken).put(taken.stopped).put(taken.hasResult ? values.text(taken.result) : "");
        out.accept(line.put(run.output.text(taken.outputFrom, outputTo)));
    }

    private Cells.Builder subject(Cells.Builder line, Operation operation, @Nullable ThreadShadow woken) {
        return line.put(number(operation.object))
                .put(index(operation.variable))
                .put(index(operation.other == null ? woken : operation.other.shadow));
    }

    private void thread(ThreadShadow thread, List<Move> moves) {
        Operation next =
                thread.next == null ? new Operation(ScheduleProtocol.Step.END, thread.site, null) : thread.next;
        Cells.Builder line = Cells.of(ScheduleProtocol.THREAD_AT)
                .put(thread.name)
                .put(Moves.status(thread))
                .put(next.step)
                .put(next.site);
        subject(line, next, null).put(index(blocker(thread, next))).put(thread.held.size());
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

    private static @Nullable ThreadShadow blocker(ThreadShadow thread, Operation next) {
        switch (Moves.status(thread)) {
            case BLOCKED:
                return next.monitor == null ? null : next.monitor.monitor().owner;
            case JOINING:
                return requireNonNull(next.other).shadow;
            case PARKED:
                return shadow(RawMemory.exclusiveOwner(next.blocker));
            default:
                return null;
        }
    }

    private void object(ObjectShadow object) {
        if (object.isLockedByTheProgram() || (object.kind == Kind.SYNCHRONIZED && run.steering.realMonitors)) {
            monitor(object);
        }
        if (object.kind == Kind.LOCK || object.kind == Kind.SYNCHRONIZER) {
            synchronizer(object);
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

    private void monitor(ObjectShadow object) {
        Monitor monitor = object.monitor();
        long word = RawMemory.word(object.object);
        ThreadShadow favourite = null;
        List<ThreadShadow> blocked = new ArrayList<>();
        for (ThreadShadow thread : run.threads) {
            if ((word & 7) == 5 && word >>> 10 != 0 && word >>> 10 == thread.address >>> 10) {
                favourite = thread;
            }
            if (thread.queued && thread.next != null && thread.next.monitor == object) {
                blocked.add(thread);
            }
        }
        ThreadShadow owner = monitor.owner;
        Cells.Builder line = Cells.of(ScheduleProtocol.MONITOR)
                .put(number(object))
                .put(word)
                .put(index(favourite))
                .put(index(owner))
                .put(monitor.depth)
                .put(owner != null && owner.held.lastIndexOf(object) == owner.held.size() - 1)
                .put(blocked.size());
        blocked.addAll(monitor.waiters);
        for (ThreadShadow thread : blocked) {
            line.put(thread.index);
        }
        out.accept(line);
    }

    private void synchronizer(ObjectShadow object) {
        Object sync = Synchronizers.of(object.object);
        List<Synchronizers.Node> queue = Synchronizers.queue(sync);
        int readers = object.object instanceof ReentrantReadWriteLock
                ? ((ReentrantReadWriteLock) object.object).getReadLockCount()
                : 0;
        Cells.Builder line = Cells.of(ScheduleProtocol.SYNCHRONIZER)
                .put(number(object))
                .put(RawMemory.word(object.object))
                .put(Synchronizers.state(sync))
                .put(readers)
                .put(index(shadow(RawMemory.exclusiveOwner(sync))))
                .put(queue.size());
        for (Synchronizers.Node node : queue) {
            line.put(index(node.thread.shadow)).put(node.shared).put(requireNonNull(node.thread.shadow).permit);
        }
        for (ObjectShadow part : object.views) {
            if (part.object instanceof java.util.concurrent.locks.Condition) {
                List<ScheduledThread> waiters = Synchronizers.waiters(part.object);
                line.put(number(part)).put(waiters.size());
                for (ScheduledThread waiter : waiters) {
                    line.put(index(waiter.shadow));
                }
            }
        }
        out.accept(line);
    }

    void access(Access access) {
        out.accept(Cells.of(ScheduleProtocol.ACCESS)
                .put(access.thread.index)
                .put(access.site)
                .put(access.mode.writes())
                .put(number(access.variable.holder))
                .put(index(access.variable))
                .put(number(access.lock)));
    }

    /** The message is the program's to give, and may not be had. */
    private String thrown() {
        Throwable thrown = run.thrown;
        try {
            return thrown == null ? "" : thrown.toString();
        } catch (Run.Abandoned ownCode) {
            return requireNonNull(thrown).getClass().getName();
        }
    }

    private int thrownAt() {
        for (StackTraceElement frame : run.thrown == null ? new StackTraceElement[0] : run.thrown.getStackTrace()) {
            if (run.image.sourceFile.equals(frame.getFileName())
                    && frame.getLineNumber() > 0
                    && !frame.getClassName().startsWith("java.")) {
                return frame.getLineNumber();
            }
        }
        return 0;
    }

    private int number(@Nullable ObjectShadow object) {
        if (object != null && !numbered.contains(object)) {
            // A view, or one side of a lock, goes by its parent's name unless it has one of its own.
            if (object.birthSite == NONE && object.parent != null && !object.isLockedByTheProgram()) {
                return number(object.parent);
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

    private static @Nullable ThreadShadow shadow(@Nullable Thread thread) {
        return thread instanceof ScheduledThread ? ((ScheduledThread) thread).shadow : null;
    }

    private static int index(@Nullable ThreadShadow thread) {
        return thread == null ? NONE : thread.index;
    }

    private static int index(@Nullable Variable variable) {
        return variable != null && variable.holder != null && variable.holder.kind == Kind.ARRAY ? variable.key : NONE;
    }
}

package markword.probe.schedule.wire;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.ThreadPrint;
import markword.probe.VmOperations;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.runtime.Controller;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.runtime.Moves;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import markword.probe.schedule.runtime.Setup;
import markword.probe.schedule.runtime.Steering;
import markword.probe.schedule.runtime.Trace;
import org.jspecify.annotations.Nullable;

/** Makes the moves that the game asks for, on real monitors. */
public final class Stepping {
    private static final long MOVE_NANOS = 5_000_000_000L;

    /** Threads in a real deadlock stay for good. */
    private static final int MOST_STRANDED = 200;

    private final Image image;
    private final Consumer<Cells.Builder> out;
    private @Nullable Run run;
    private @Nullable PositionWriter writer;
    private int stranded;

    public Stepping(Image image, Consumer<Cells.Builder> out) {
        this.image = image;
        this.out = out;
    }

    public void begin(Cells order) {
        if (run != null) {
            dismiss(run);
        }
        if (image.has(ScheduleProtocol.REAL_MONITORS)) {
            VmOperations.tidy();
        }
        Run fresh = new Run(image, new Knowledge(), Setup.read(order), unused -> null);
        run = fresh;
        writer = new PositionWriter(fresh, out);
        fresh.trace = new Trace();
        fresh.steering.forADump = order.flag();
        Controller.begin(fresh);
        settle(fresh);
        move(order);
    }

    public void move(Cells order) {
        Run current = requireNonNull(run);
        while (order.hasMore() && !current.over) {
            Move move = Move.find(Moves.of(current), Move.code(order.number(), order.number()));
            if (move == null) {
                current.giveUp(Doubt.UNREPEATABLE, null);
            } else {
                current.controllersTurn = false;
                if (!current.make(move)) {
                    current.controllersTurn = true;
                }
                settle(current);
            }
        }
        requireNonNull(writer).write(isWorn(current));
    }

    public String dump() {
        requireNonNull(run).steering.blockForTheDump(run.threads);
        return ThreadPrint.take();
    }

    private static void settle(Run run) {
        long start = System.nanoTime();
        Controller.await(run, () -> System.nanoTime() - start > MOVE_NANOS ? Doubt.ENDLESS : null);
        for (ScheduledThread thread :
                run.ending == ScheduleProtocol.Ending.LIMIT ? Collections.<ScheduledThread>emptyList() : run.threads) {
            while (!Steering.isAtRest(thread)) {
                Thread.yield();
            }
        }
    }

    /** A string, a boxed number or a class of the JDK would bring its header into the next run. */
    private boolean isWorn(Run current) {
        for (ObjectShadow object :
                current.steering.realMonitors ? current.heap.listing.objects : Collections.<ObjectShadow>emptyList()) {
            boolean ownClass = object.object instanceof Class
                    && ((Class<?>) object.object).getClassLoader() instanceof Image.Loader;
            if (object.isLockedByTheProgram()
                    && !ownClass
                    && (object.kind.isConstant() || object.kind == Kind.OUTPUT)) {
                return true;
            }
        }
        for (ScheduledThread thread : current.threads) {
            if (staysBlocked(thread) && thread.held.stream().anyMatch(monitor -> monitor.kind == Kind.OUTPUT)) {
                return true;
            }
        }
        return stranded > MOST_STRANDED || current.ending == ScheduleProtocol.Ending.LIMIT;
    }

    /** What the old threads do on their way out must not fall into the next run. */
    private void dismiss(Run old) {
        List<ScheduledThread> leaving = new ArrayList<>();
        for (ScheduledThread thread : old.threads) {
            if (staysBlocked(thread)) {
                stranded++;
            } else if (thread.begun) {
                leaving.add(thread);
            }
        }
        Controller.abandon(old);
        for (ScheduledThread thread : leaving) {
            while (thread.thread.getState() != Thread.State.TERMINATED) {
                Thread.yield();
            }
        }
    }

    private static boolean staysBlocked(ScheduledThread first) {
        ScheduledThread thread = first;
        for (int hops = 0; thread != null && hops <= first.run.threads.size(); hops++) {
            Operation next = thread.next;
            thread = thread.steeredOn == null || next == null || next.monitor == null
                    ? null
                    : (ScheduledThread) next.monitor.monitor().owner;
        }
        return thread != null;
    }
}

package markword.probe.schedule.wire;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.probe.gate.Memory;
import markword.probe.schedule.model.Monitor;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.model.ThreadState;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;

/** Tells the game of a monitor or a synchronizer, from its real header and fields. */
final class LockWriter {
    private final Run run;
    private final Consumer<Cells.Builder> out;
    private final ToIntFunction<ObjectShadow> numbers;

    LockWriter(Run run, Consumer<Cells.Builder> out, ToIntFunction<ObjectShadow> numbers) {
        this.run = run;
        this.out = out;
        this.numbers = numbers;
    }

    void monitor(ObjectShadow object) {
        Monitor monitor = object.monitor();
        long word = Memory.getLong(object.object, 0);
        ScheduledThread favourite = null;
        List<ThreadState> blocked = new ArrayList<>();
        for (ScheduledThread thread : run.threads) {
            if ((word & 7) == 5 && word >>> 10 != 0 && word >>> 10 == thread.address >>> 10) {
                favourite = thread;
            }
            if (thread.queued && thread.next != null && thread.next.monitor == object) {
                blocked.add(thread);
            }
        }
        ThreadState owner = monitor.owner;
        Cells.Builder line = Cells.of(ScheduleProtocol.MONITOR)
                .put(numbers.applyAsInt(object))
                .put(word)
                .put(PositionWriter.index(favourite))
                .put(PositionWriter.index(owner))
                .put(monitor.depth)
                .put(owner != null && owner.held.lastIndexOf(object) == owner.held.size() - 1)
                .put(blocked.size());
        blocked.addAll(monitor.waiters);
        for (ThreadState thread : blocked) {
            line.put(thread.index);
        }
        out.accept(line);
    }

    void synchronizer(ObjectShadow object) {
        ObjectShadow inner = requireNonNull(object.sync);
        Object sync = inner.object;
        List<Synchronizers.Node> queue = Synchronizers.queue(sync);
        int readers = object.object instanceof ReentrantReadWriteLock
                ? ((ReentrantReadWriteLock) object.object).getReadLockCount()
                : 0;
        Cells.Builder line = Cells.of(ScheduleProtocol.SYNCHRONIZER)
                .put(numbers.applyAsInt(object))
                .put(Memory.getLong(object.object, 0))
                .put(Synchronizers.state(sync))
                .put(readers)
                .put(PositionWriter.index(Synchronizers.owner(sync)))
                .put(queue.size());
        for (Synchronizers.Node node : queue) {
            line.put(node.thread.index).put(node.shared).put(run.threads.get(node.thread.index).permit);
        }
        for (ObjectShadow condition : inner.parts) {
            List<ThreadState> waiters = Synchronizers.waiters(condition.object);
            line.put(numbers.applyAsInt(condition)).put(waiters.size());
            for (ThreadState waiter : waiters) {
                line.put(waiter.index);
            }
        }
        out.accept(line);
    }
}

package markword.program.schedule;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.header.MarkWord;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.ThreadId;
import markword.lock.WaitChain;
import markword.probe.ScheduleProtocol;
import markword.program.JavaSource;
import markword.program.SourceLine;
import markword.text.Message;
import markword.text.Named;
import markword.text.TextFamily;
import org.jspecify.annotations.Nullable;

/**
 * A scheduled program at rest.
 *
 * @param taken every step so far
 * @param preset the variables that were set at the start, and that no step has touched
 * @param state a digest that two positions share if the program cannot tell them apart
 * @param failure the exception, if that is how it ended
 * @param limit why the run was given up, if it was
 */
public record Position(
        List<Taken> taken,
        List<ThreadAt> threads,
        Map<ObjectId, MonitorAt> monitors,
        Map<ObjectId, SynchronizerAt> synchronizers,
        Map<String, String> values,
        Map<String, String> preset,
        Ending ending,
        long state,
        String output,
        @Nullable Failure failure,
        @Nullable Doubt limit) {
    public enum Ending implements Named {
        OPEN,
        FINISHED,
        EXCEPTION,
        DEADLOCK,
        LIMIT
    }

    public enum Status implements Named {
        READY,
        BLOCKED,
        WAITING,
        PARKED,
        SLEEPING,
        JOINING,
        ENDED
    }

    public enum Step implements Named {
        READ,
        WRITE,
        ENTER,
        EXIT,
        WAIT,
        WAKE,
        NOTIFY,
        NOTIFY_ALL,
        CALL,
        UNPARK,
        FINISH,
        SLEEP,
        START,
        JOIN,
        END,
        INTERRUPT,
        INSPECT,
        INITIALISE,
        LOOP,
        SYSTEM_EXIT,
        INSIDE
    }

    /**
     * @param subject the variable, the object or the thread that it is about, or ""
     * @param method for a call into the JDK, its name
     * @param call that call as the program would spell it, or else the subject
     */
    public record Action(Step step, SourceLine line, String subject, String method, String call) {}

    /** One line of a schedule. */
    public record Move(
            ThreadId thread,
            int index,
            int choice,
            @Nullable ThreadId woken) {
        public boolean isSpurious() {
            return choice == ScheduleProtocol.SPURIOUS;
        }

        public boolean isTimeout() {
            return choice == ScheduleProtocol.TIMEOUT;
        }

        @Override
        public String toString() {
            if (woken != null) {
                return thread + " wakes " + woken;
            }
            return thread + (isSpurious() ? " spuriously" : "");
        }
    }

    /**
     * @param stopped whether it got no further than a queue
     * @param result the value that was read, written or returned, or ""
     * @param woken whom a notify woke
     */
    public record Taken(
            Move move,
            Action action,
            boolean stopped,
            String result,
            @Nullable ThreadId woken,
            String output) {}

    /**
     * A method of the program's that a thread is in.
     *
     * @param earlierCalls how many calls of the next frame's method come before that one on the line
     */
    public record Frame(String method, JavaSource source, int firstLine, int lastLine, int line, int earlierCalls) {}

    /**
     * @param blocker the thread that it is waiting for, where one can be named
     * @param stack outermost first
     */
    public record ThreadAt(
            ThreadId id,
            Status status,
            Action next,
            @Nullable ThreadId blocker,
            int openBlocks,
            List<Move> moves,
            boolean wouldBlock,
            List<Frame> stack) {
        private static final TextFamily<Status> STATUSES = TextFamily.of("schedule.is.%s", Status.values());
        private static final TextFamily<Step> NEXT = TextFamily.of("schedule.next.%s", Step.values());

        /** What it would do next, or what it is waiting for. */
        public Message message() {
            if (status == Status.READY) {
                Message action = NEXT.of(next.step, next.subject, next.call());
                return STATUSES.of(status, wouldBlock ? Message.of("schedule.would-block", action) : action);
            }
            return STATUSES.of(status, next.subject);
        }
    }

    public record MonitorAt(
            Reading.OfObject header, int depth, boolean innermost, List<ThreadId> blocked, List<ThreadId> waiters) {}

    /** @param woken whether it has been unparked, and has yet to try again */
    public record Node(ThreadId thread, boolean shared, boolean woken) {}

    /** @param readers how many read holds its state counts */
    public record SynchronizerAt(
            String type,
            MarkWord word,
            long state,
            int readers,
            @Nullable ThreadId owner,
            List<Node> queue,
            Map<ObjectId, List<ThreadId>> conditions) {}

    public record Failure(ThreadId thread, SourceLine line, String exception) {}

    public List<Move> moves() {
        return threads.stream().flatMap(thread -> thread.moves.stream()).toList();
    }

    public List<Move> schedule() {
        return taken.stream().map(Taken::move).toList();
    }

    public Optional<ThreadAt> find(ThreadId id) {
        return threads.stream().filter(thread -> thread.id.equals(id)).findFirst();
    }

    public ThreadAt thread(ThreadId id) {
        return find(id).orElseThrow();
    }

    public List<List<ThreadId>> circles() {
        return WaitChain.circles(threads.stream().map(ThreadAt::id).toList(), id -> thread(id).blocker);
    }

    /** A main that only waits for the others is left out, unless it is all that there is to see. */
    public List<ThreadAt> cast() {
        ThreadAt main = threads.get(0);
        boolean idle = main.moves.isEmpty() && (main.status == Status.JOINING || main.status == Status.ENDED);
        return threads.subList(idle && threads.size() > 1 ? 1 : 0, threads.size());
    }

    public List<ObjectId> locks() {
        return Stream.concat(monitors.keySet().stream(), synchronizers.keySet().stream())
                .distinct()
                .toList();
    }

    /** The lock that the latest step on a lock was about, or else the first. */
    public Optional<ObjectId> latestLock() {
        List<ObjectId> all = locks();
        return taken.stream()
                .map(step -> new ObjectId(step.action.subject))
                .filter(all::contains)
                .reduce((earlier, later) -> later)
                .or(() -> all.stream().findFirst());
    }
}

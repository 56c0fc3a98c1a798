package markword.program.watch;

import java.time.Duration;
import java.util.List;
import markword.header.MarkWord;
import markword.lock.Rule;
import markword.probe.Protocol;
import markword.program.SourceLine;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/** Something that a watched program did. Threads and objects go by the program's own names. */
public sealed interface WatchEvent {
    enum Kind implements Named {
        ENTER,
        BLOCKED,
        EXIT,
        WAIT,
        WAKE,
        NOTIFY,
        NOTIFYALL,
        HASH,
        SLEEP,
        JOIN,
        START,
        END,
        LOCK,
        QUEUED,
        GAVE_UP,
        UNLOCK,
        AWAIT,
        RESUME,
        SIGNAL,
        COUNT_DOWN;

        static Kind of(Protocol.Watch.Kind sent) {
            return valueOf(sent.name());
        }

        boolean isAboutAMonitor() {
            return compareTo(HASH) <= 0;
        }

        boolean isAboutASynchronizer() {
            return compareTo(LOCK) >= 0;
        }
    }

    enum Mode implements Named {
        EXCLUSIVE,
        READ,
        WRITE,
        PERMIT
    }

    /** What the words show besides, that no rule of one move covers. */
    enum Remark implements Named {
        BIAS_DELAY,
        DEFLATED,
        HASHED_UNSEEN,
        REBIASED,
        BIAS_RESET,
        BIAS_INHERITED,
        THREAD_ENDED,
        WOKE_IN_ORDER
    }

    /**
     * @param rule null if none fits, as when another thread changed the word in the same instant
     * @param holder the other thread that had the lock
     * @param woken for a notify, how many waiters it woke; for a wake, 1 if a notify was the cause
     */
    record OnLock(
            Kind kind,
            String thread,
            SourceLine line,
            String object,
            MarkWord before,
            MarkWord after,
            @Nullable Rule rule,
            List<Remark> remarks,
            @Nullable String biasedTo,
            @Nullable String holder,
            int woken,
            @Nullable String thrown,
            Duration waited)
            implements WatchEvent {}

    /** @param holder another thread that had the lock when this one came to it */
    record OnSynchronizer(
            Kind kind,
            String thread,
            SourceLine line,
            String object,
            Mode mode,
            @Nullable String holder,
            Duration waited,
            @Nullable String thrown)
            implements WatchEvent {}

    record OnThread(
            Kind kind,
            String thread,
            SourceLine line,
            @Nullable String other) implements WatchEvent {}

    record Ended(String thread, @Nullable String thrown) implements WatchEvent {}

    /** Events that were only counted, with the words of the last. */
    record Folded(
            Kind kind,
            String thread,
            SourceLine line,
            @Nullable String object,
            @Nullable MarkWord before,
            @Nullable MarkWord after,
            long count)
            implements WatchEvent {}

    record Output(String text, boolean error) implements WatchEvent {}

    /** A line that the program has left unfinished for a while, such as a prompt. An {@link Output} repeats it. */
    record Prompt(String text, boolean error) implements WatchEvent {}

    /** Lines of output that a {@link Flood} has left out. */
    record Skipped(long lines) implements WatchEvent {}

    /** A twentieth of a second has gone by. */
    record Beat() implements WatchEvent {}
}

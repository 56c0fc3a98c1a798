package markword.program.watch;

import java.util.List;
import markword.lock.WaitLink;
import markword.program.SourceLine;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/** What a beginner cannot see in a program's own output. */
public sealed interface WatchFinding {
    enum Kind implements Named {
        DEADLOCK("transfer"),
        NEVER_NOTIFIED("missed-call"),
        NOTIFIED_ELSEWHERE("woken"),
        TWO_NAMES("same-words"),
        REASSIGNED("wrong-lock"),
        LEFT_LOCKED("left-locked"),
        CLASS_INIT("transfer"),
        NESTED_MONITOR("two-keys"),
        OWN_POOL("the-pager"),
        READ_TO_WRITE("promotion"),
        PINNED("interns");

        private final String chapter;

        Kind(String chapter) {
            this.chapter = chapter;
        }

        /** The id of the chapter that teaches it. */
        public String chapter() {
            return chapter;
        }
    }

    Kind kind();

    record Place(String thread, SourceLine line, String object) {}

    record Alias(String name, SourceLine line) {}

    record Deadlock(List<WaitLink> circle, List<String> behind) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.DEADLOCK;
        }
    }

    /** @param tooEarly a notify on the same object that found nobody */
    record NeverNotified(
            List<String> threads, Place waiter, @Nullable Place tooEarly) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.NEVER_NOTIFIED;
        }
    }

    record NotifiedElsewhere(Place notifier, Place waiter) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.NOTIFIED_ELSEWHERE;
        }
    }

    /** @param value that of a string or a boxed number, which is why they are one object; or "" */
    record TwoNames(List<Alias> names, String value) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.TWO_NAMES;
        }
    }

    record Reassigned(Place write) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.REASSIGNED;
        }
    }

    /** A lock of {@code java.util.concurrent} whose owner has ended. */
    record LeftLocked(Place waiter, String owner) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.LEFT_LOCKED;
        }
    }

    /** @param waiters each with the class that it waits for, as {@code Foo.<clinit>} */
    record ClassInit(List<Place> waiters) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.CLASS_INIT;
        }
    }

    /** @param blocked a thread that wants a lock which the waiter has kept */
    record NestedMonitor(Place waiter, Place blocked) implements WatchFinding {
        @Override
        public Kind kind() {
            return Kind.NESTED_MONITOR;
        }
    }

    /** Threads that are stopped for the same cause, which is an own pool, an upgrade or pinning. */
    record Stall(Kind kind, List<String> threads, Place first) implements WatchFinding {}
}

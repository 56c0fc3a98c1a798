package markword.probe.schedule.wire;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.locks.ReentrantLock;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Layout;
import markword.probe.schedule.model.ObjectShadow;
import markword.probe.schedule.model.Synchronizers;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Operation;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;
import org.jspecify.annotations.Nullable;

/** Puts values into words without calling the program's code, locking or hashing. */
public final class Values {
    private static final int LONGEST_TEXT = 24;
    private static final int MOST_ELEMENTS = 6;

    /** Stands on either side of an object's number, where the game puts its name. */
    private static final char NAME = '\0';

    private final java.util.function.ToIntFunction<ObjectShadow> numbers;
    private final Run run;

    Values(Run run, java.util.function.ToIntFunction<ObjectShadow> numbers) {
        this.run = run;
        this.numbers = numbers;
    }

    public String text(@Nullable Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        // The program is given a stand-in for an identity hash, which would contradict the real one in the header.
        ObjectShadow hashed = value instanceof Long || value instanceof Integer
                ? run.identityHashes.owner(((Number) value).intValue())
                : null;
        if (hashed != null) {
            return name(hashed) + ".hashCode()";
        }
        if (value == null || Layout.of(value).kind == Kind.VALUE) {
            String text = String.valueOf(value).replace(NAME, ' ');
            String brief = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
            return value instanceof String ? '"' + brief + '"' : brief;
        }
        ObjectShadow shadow = run.heap.known(value);
        return shadow == null ? value.getClass().getSimpleName() : name(shadow);
    }

    private String name(ObjectShadow shadow) {
        return NAME + String.valueOf(numbers.applyAsInt(shadow)) + NAME;
    }

    /** Whether its header is worth showing, and looking into it would change that. */
    static boolean isSynchronized(Object object) {
        return object instanceof java.util.Vector
                || object instanceof java.util.Hashtable
                || object instanceof StringBuffer
                || object.getClass().getName().startsWith("java.util.Collections$Synchronized");
    }

    /** Null for one that cannot be looked into safely. */
    @Nullable
    String contents(ObjectShadow shadow) {
        Object object = shadow.object;
        if (shadow.kind != Kind.JDK || Kind.isOwn(object.getClass())) {
            return null;
        }
        if (object instanceof AtomicInteger || object instanceof AtomicLong || object instanceof AtomicBoolean) {
            return object.toString();
        }
        if (object instanceof AtomicReference) {
            return text(((AtomicReference<?>) object).get());
        }
        if (object instanceof AtomicStampedReference) {
            AtomicStampedReference<?> stamped = (AtomicStampedReference<?>) object;
            return "(" + text(stamped.getReference()) + ", " + stamped.getStamp() + ")";
        }
        if (isSynchronized(object) || shadow.source != null || isInUse(shadow)) {
            return null;
        }
        Object pool = object instanceof ExecutorService && !(object instanceof ThreadPoolExecutor)
                ? Synchronizers.field(object, "e")
                : object;
        if (pool instanceof ThreadPoolExecutor) {
            return "{queue=" + elements(((ThreadPoolExecutor) pool).getQueue()) + "}";
        }
        if (object instanceof ForkJoinPool) {
            return "{queued="
                    + (((ForkJoinPool) object).getQueuedSubmissionCount()
                            + ((ForkJoinPool) object).getQueuedTaskCount())
                    + "}";
        }
        if (object instanceof Map) {
            return entries((Map<?, ?>) object);
        }
        if (object instanceof StringBuilder) {
            return text(object.toString());
        }
        return object instanceof Collection ? elements((Collection<?>) object) : null;
    }

    /** By {@code forEach}, since a map keeps a view that it has once been asked for. */
    private String entries(Map<?, ?> map) {
        List<String> items = new ArrayList<>();
        map.forEach((key, value) -> {
            if (items.size() <= MOST_ELEMENTS) {
                items.add(items.size() == MOST_ELEMENTS ? "..." : text(key) + "=" + text(value));
            }
        });
        return "{" + String.join(", ", items) + "}";
    }

    private String elements(Collection<?> collection) {
        List<String> items = new ArrayList<>();
        for (Object element : collection.toArray()) {
            if (items.size() <= MOST_ELEMENTS) {
                items.add(items.size() == MOST_ELEMENTS ? "..." : text(element));
            }
        }
        return items.toString();
    }

    /** A collection may be half-way through a change. And looking into a queue takes its lock, which a paused thread may hold or be next for. */
    private boolean isInUse(ObjectShadow shadow) {
        Object lock = shadow.object instanceof ArrayBlockingQueue ? Synchronizers.field(shadow.object, "lock") : null;
        if (lock != null && ((ReentrantLock) lock).isFair() && ((ReentrantLock) lock).hasQueuedThreads()) {
            return true;
        }
        for (ScheduledThread thread : run.threads) {
            Operation next = thread.next;
            if (next != null
                    && next.call != null
                    && next.step != ScheduleProtocol.Step.CALL
                    && next.step != ScheduleProtocol.Step.UNPARK) {
                return true;
            }
            for (JdkCall call : thread.calls) {
                if (call.receiver != null
                        && call.receiver.root() == shadow
                        && (call.calledBack || call != thread.call() || next == null || next.call != call)
                        && !(shadow.object instanceof ExecutorService)) {
                    return true;
                }
            }
        }
        return false;
    }
}

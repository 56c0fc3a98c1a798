package markword.probe.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.locks.ReentrantLock;
import markword.probe.RawMemory;
import org.jspecify.annotations.Nullable;

/** Puts values into words without calling the program's code, locking or hashing. */
final class Values {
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

    static @Nullable Object of(Variable variable, Image.Site site) {
        ObjectShadow holder = variable.holder;
        return holder != null && holder.kind == Kind.ARRAY
                ? java.lang.reflect.Array.get(holder.object, variable.key)
                : stored(variable, site);
    }

    /** What was last written, or is about to be. */
    static @Nullable Object stored(Variable variable, Image.Site site) {
        ObjectShadow holder = variable.holder;
        String type = holder != null && holder.kind == Kind.ARRAY
                ? holder.object.getClass().getName().substring(1)
                : site.descriptor;
        switch (type.charAt(0)) {
            case 'L':
            case '[':
                return variable.reference;
            case 'Z':
                return variable.bits != 0;
            case 'C':
                return (char) variable.bits;
            case 'F':
                return Float.intBitsToFloat((int) variable.bits);
            case 'D':
                return Double.longBitsToDouble(variable.bits);
            default:
                return variable.bits;
        }
    }

    String text(@Nullable Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        // The program is given a stand-in for an identity hash, which would contradict the real one in the header.
        ObjectShadow hashed = value instanceof Long || value instanceof Integer
                ? run.heap.identityHashes.get(((Number) value).intValue())
                : null;
        if (hashed != null) {
            return name(hashed) + ".hashCode()";
        }
        if (value == null || Kind.of(value) == Kind.VALUE) {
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

    /** Null for one that cannot be looked into safely. */
    @Nullable
    String contents(ObjectShadow shadow) {
        Object object = shadow.object;
        if (shadow.kind == Kind.ATOMIC) {
            return text(Fingerprints.atomicValue(object));
        }
        if (object instanceof java.util.concurrent.atomic.AtomicStampedReference && shadow.kind == Kind.CONCURRENT) {
            java.util.concurrent.atomic.AtomicStampedReference<?> stamped =
                    (java.util.concurrent.atomic.AtomicStampedReference<?>) object;
            return "(" + text(stamped.getReference()) + ", " + stamped.getStamp() + ")";
        }
        if ((shadow.kind != Kind.UNSAFE && shadow.kind != Kind.CONCURRENT) || isInUse(shadow)) {
            return null;
        }
        if (object instanceof StringBuilder) {
            return text(object.toString());
        }
        List<String> items = new ArrayList<>();
        if (object instanceof Map) {
            for (Iterator<? extends Map.Entry<?, ?>> all =
                            ((Map<?, ?>) object).entrySet().iterator();
                    all.hasNext() && items.size() <= MOST_ELEMENTS; ) {
                Map.Entry<?, ?> entry = all.next();
                items.add(items.size() == MOST_ELEMENTS ? "..." : text(entry.getKey()) + "=" + text(entry.getValue()));
            }
            return "{" + String.join(", ", items) + "}";
        }
        if (!(object instanceof Collection)) {
            return null;
        }
        for (Object element : ((Collection<?>) object).toArray()) {
            if (items.size() <= MOST_ELEMENTS) {
                items.add(items.size() == MOST_ELEMENTS ? "..." : text(element));
            }
        }
        return items.toString();
    }

    /** Looking into a blocking queue takes its lock, which a paused thread may hold or be next for. */
    private boolean isInUse(ObjectShadow shadow) {
        Object lock = shadow.object instanceof ArrayBlockingQueue ? RawMemory.field(shadow.object, "lock") : null;
        if (lock != null && ((ReentrantLock) lock).isFair() && ((ReentrantLock) lock).hasQueuedThreads()) {
            return true;
        }
        for (ThreadShadow thread : run.threads) {
            for (JdkCall call : thread.calls) {
                if (call.calledBack && call.receiver != null && call.receiver.root() == shadow) {
                    return true;
                }
            }
        }
        return false;
    }
}

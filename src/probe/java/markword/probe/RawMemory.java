package markword.probe;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * Raw reads for a JVM that runs someone's program. JOL would do the same, but its start-up loads a thousand classes,
 * locks and hashes, and all that would be part of what is being watched.
 */
public final class RawMemory {
    /** The offset of a field that this JDK does not have. */
    public static final long ABSENT = -1;

    private static final MethodHandle GET_LONG = unsafe("getLong", long.class, Object.class, long.class);
    private static final MethodHandle GET_INT = unsafe("getInt", int.class, Object.class, long.class);
    private static final MethodHandle GET_OBJECT = unsafe("getObject", Object.class, Object.class, long.class);
    private static final MethodHandle OFFSET = unsafe("objectFieldOffset", long.class, Field.class);
    private static final long NATIVE_THREAD = offset(Thread.class, "eetop");
    private static final long OWNER = offset(AbstractOwnableSynchronizer.class, "exclusiveOwnerThread");

    private static final Class<?>[] MADE_OF_ONE = {
        ReentrantLock.class,
        ReentrantReadWriteLock.ReadLock.class,
        ReentrantReadWriteLock.WriteLock.class,
        ReentrantReadWriteLock.class,
        Semaphore.class,
        CountDownLatch.class
    };
    private static final long[] SYNCHRONIZERS = new long[MADE_OF_ONE.length];

    static {
        for (int i = 0; i < MADE_OF_ONE.length; i++) {
            SYNCHRONIZERS[i] = offset(MADE_OF_ONE[i], "sync");
        }
    }

    private RawMemory() {}

    public static long word(Object object) {
        return longAt(object, 0);
    }

    public static boolean isFat(long word) {
        return (word & 3) == 2;
    }

    /** What a word that is biased to the thread holds. */
    public static long address(Thread thread) {
        return NATIVE_THREAD == ABSENT ? 0 : longAt(thread, NATIVE_THREAD);
    }

    /** Who holds a synchronizer of {@code java.util.concurrent} exclusively, if the object is one. */
    public static @Nullable Thread exclusiveOwner(@Nullable Object synchronizer) {
        return synchronizer instanceof AbstractOwnableSynchronizer ? (Thread) objectAt(synchronizer, OWNER) : null;
    }

    /** What a lock, a latch or a semaphore of {@code java.util.concurrent} is made of. */
    public static @Nullable Object synchronizer(Object lock) {
        for (int i = 0; i < MADE_OF_ONE.length; i++) {
            if (MADE_OF_ONE[i].isInstance(lock)) {
                return objectAt(lock, SYNCHRONIZERS[i]);
            }
        }
        return null;
    }

    public static @Nullable Object field(Object holder, String name) {
        long offset = offset(holder.getClass(), name);
        return offset == ABSENT ? null : objectAt(holder, offset);
    }

    public static @Nullable Field declared(Class<?> type, String name) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return field;
                }
            }
        }
        return null;
    }

    public static long offset(Class<?> type, String name) {
        Field field = declared(type, name);
        try {
            return field == null ? ABSENT : (long) OFFSET.invokeExact(field);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    public static long longAt(@Nullable Object holder, long offset) {
        try {
            return (long) GET_LONG.invokeExact(holder, offset);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    public static int intAt(Object holder, long offset) {
        try {
            return (int) GET_INT.invokeExact(holder, offset);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    public static @Nullable Object objectAt(Object holder, long offset) {
        try {
            return (Object) GET_OBJECT.invokeExact(holder, offset);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** An error, such as the program's own stack overflow, goes on as it is. */
    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error) {
            throw (Error) thrown;
        }
        return new IllegalStateException(thrown);
    }

    /** By a handle, since Unsafe is no part of the Java 8 that this is compiled against. */
    private static MethodHandle unsafe(String method, Class<?> result, Class<?>... parameters) {
        try {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return MethodHandles.lookup().bind(instance.get(null), method, MethodType.methodType(result, parameters));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}

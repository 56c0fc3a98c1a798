package markword.probe.gate;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** The JDK's own Unsafe, which reads hidden classes and records too. The patcher gives each method its body. */
public final class Memory {
    private Memory() {}

    public static native long objectFieldOffset(Field field);

    public static native long staticFieldOffset(Field field);

    public static native @Nullable Object getObject(Object holder, long offset);

    public static native long getLong(@Nullable Object holder, long offset);

    public static native int getInt(Object holder, long offset);

    public static native short getShort(Object holder, long offset);

    public static native byte getByte(Object holder, long offset);

    public static native long arrayBaseOffset(Class<?> type);

    public static native int arrayIndexScale(Class<?> type);
}

package markword.probe.gate;

import org.jspecify.annotations.Nullable;

/**
 * The hooks in a patched JDK. They do nothing, except on a thread of a scheduled program. The native methods get their
 * bodies from the patcher, since they use what it adds to Thread.
 */
public final class Gate {
    // How memory is accessed.
    public static final int WRITE = 1;

    /** By Unsafe or a VarHandle, and so as if it were volatile. */
    public static final int ORDERED = 2;

    /** By a class that knows that it is racing. */
    public static final int CONCURRENT = 4;

    /** By an atomic's method that is weaker than volatile. */
    public static final int WEAK = 8;

    public static final int COMPARES = 16;

    /** By an executor or a future. */
    public static final int POOLED = 32;

    /** Until it is set there may be no current thread to ask, early in the JVM's start. */
    private static boolean open;

    private Gate() {}

    public static void open() {
        open = true;
    }

    public static native @Nullable Listener listener(Thread thread);

    public static native void listen(Thread thread, Listener listener);

    public static native void startForReal(Thread thread);

    /** The current thread's. */
    public static @Nullable Listener current() {
        return open ? listener(Thread.currentThread()) : null;
    }

    private static @Nullable Listener listening() {
        Listener listener = current();
        return listener != null && listener.mode == Listener.ON ? listener : null;
    }

    /** Gives the mode, for {@link #restore}. */
    public static int mute() {
        Listener listener = current();
        int mode = listener == null ? Listener.OFF : listener.mode;
        restore(Listener.OFF);
        return mode;
    }

    public static void restore(int mode) {
        Listener listener = current();
        if (listener != null) {
            listener.mode = mode;
        }
    }

    public static void field(@Nullable Object holder, String name, int how) {
        Listener listener = listening();
        if (listener != null && holder != null) {
            listener.mode = Listener.OFF;
            try {
                listener.field(holder, name, how);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void element(@Nullable Object array, int index, int how) {
        Listener listener = listening();
        if (listener != null && array != null) {
            listener.mode = Listener.OFF;
            try {
                listener.element(array, index, how);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void memory(@Nullable Object holder, long offset, int how) {
        Listener listener = listening();
        if (listener != null && holder != null) {
            listener.mode = Listener.OFF;
            try {
                listener.memory(holder, offset, how);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void handle(Object handle, @Nullable Object holder, int index, int how) {
        Listener listener = listening();
        if (listener != null && holder != null) {
            listener.mode = Listener.OFF;
            try {
                listener.handle(handle, holder, index, how);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void arraycopy(@Nullable Object from, int fromIndex, @Nullable Object to, int toIndex, int length) {
        Listener listener = listening();
        if (listener != null && from != null && to != null) {
            listener.mode = Listener.OFF;
            try {
                listener.arraycopy(from, fromIndex, to, toIndex, length);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void cloning(@Nullable Object object) {
        Listener listener = listening();
        if (listener != null && object != null) {
            listener.mode = Listener.OFF;
            try {
                listener.cloning(object);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void lending(@Nullable Object array) {
        Listener listener = listening();
        if (listener != null && array != null) {
            listener.mode = Listener.OFF;
            try {
                listener.lending(array);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void lent() {
        Listener listener = listening();
        if (listener != null) {
            listener.mode = Listener.OFF;
            try {
                listener.lent();
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void entering(@Nullable Object monitor) {
        Listener listener = listening();
        if (listener != null && monitor != null) {
            listener.mode = Listener.OFF;
            try {
                listener.entering(monitor);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void exiting(Object monitor) {
        Listener listener = listening();
        if (listener != null) {
            listener.mode = Listener.OFF;
            try {
                listener.exiting(monitor);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void betweenTasks(@Nullable Object task, boolean fetched) {
        Listener listener = listening();
        if (listener != null) {
            listener.mode = Listener.OFF;
            try {
                listener.betweenTasks(task, fetched);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    public static void handedOver() {
        Listener listener = listening();
        if (listener != null) {
            listener.handedOver();
        }
    }

    public static void comparing(@Nullable Object one, @Nullable Object other) {
        Listener listener = listening();
        if (listener != null && one != null && other != null) {
            listener.mode = Listener.OFF;
            try {
                listener.comparing(one, other);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }

    /** Calls a class's copy of its static initialiser, from inside java.base and in a mode that hears of other such classes. */
    public static void reset(java.lang.reflect.Method copy) throws ReflectiveOperationException {
        copy.setAccessible(true);
        restore(Listener.RESETTING);
        try {
            copy.invoke(null);
        } finally {
            mute();
        }
    }

    /** It is heard while another class's static fields are being made afresh, too. */
    public static void statics(Class<?> type) {
        Listener listener = current();
        if (listener != null && (listener.mode == Listener.ON || listener.mode == Listener.RESETTING)) {
            int mode = mute();
            try {
                listener.statics(type);
            } finally {
                listener.mode = mode;
            }
        }
    }

    public static int hashed(@Nullable Object object, int real, boolean direct) {
        Listener listener = listening();
        if (listener == null || object == null) {
            return real;
        }
        listener.mode = Listener.OFF;
        try {
            return listener.hashed(object, real, direct);
        } finally {
            listener.mode = Listener.ON;
        }
    }

    /** Whether {@link #endTrusted} has anything to end. */
    public static boolean beginTrusted(Object receiver, String method) {
        Listener listener = listening();
        if (listener != null) {
            int inside = Listener.ON;
            listener.mode = Listener.OFF;
            try {
                inside = listener.beginTrusted(receiver, method);
            } finally {
                listener.mode = inside;
            }
        }
        return listener != null;
    }

    public static void endTrusted(long result, Object receiver, boolean begun) {
        Listener listener = begun ? current() : null;
        if (listener != null) {
            int mode = mute();
            try {
                listener.endTrusted(receiver, result, mode);
            } finally {
                listener.mode = Listener.ON;
            }
        }
    }
}

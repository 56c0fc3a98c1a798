package markword.probe.schedule.runtime;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.gate.Gate;
import markword.probe.gate.Listener;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.patch.PatchedClasses;
import org.jspecify.annotations.Nullable;

/** A rewritten program, from which every run gets classes of its own. */
public final class Image {
    /** What the rewriter knows of one hook's place. */
    public static final class Site {
        public final int number;
        public final String owner;
        public final String member;
        public final String descriptor;
        final int flags;

        /** Tells fields, and classes, apart. */
        public final int key;

        /** The field's place in its objects, once one has been seen. */
        public int cell = Protocol.NONE;

        private boolean @Nullable [] takesAnything;
        private @Nullable Boolean hasHooks;

        public Site(int number, Cells cells) {
            this.number = number;
            owner = cells.text();
            member = cells.text();
            descriptor = cells.text();
            flags = cells.number();
            key = cells.number();
        }

        /** Whether a call's parameter takes any object, as an element's does. */
        public boolean takesAnything(int parameter) {
            if (takesAnything == null) {
                org.objectweb.asm.Type[] types = org.objectweb.asm.Type.getArgumentTypes(descriptor);
                takesAnything = new boolean[types.length];
                for (int i = 0; i < types.length; i++) {
                    takesAnything[i] = types[i].getDescriptor().equals("Ljava/lang/Object;");
                }
            }
            return takesAnything[parameter];
        }

        /** Whether it calls a class that is not patched. */
        public boolean leavesTheHooks() {
            if (hasHooks == null) {
                hasHooks = PatchedClasses.hasHooks(owner);
            }
            return !hasHooks;
        }

        public boolean is(int flag) {
            return (flags & flag) != 0;
        }
    }

    public final class Loader extends ClassLoader implements Kind.OwnLoader {
        public Loader() {
            super(libraries);
            setDefaultAssertionStatus(true);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            int mode = Gate.mute();
            try {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    return shared(name);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            } finally {
                Gate.restore(mode);
            }
        }
    }

    final String mainClass;

    /** What each run that finishes must print, in UTF-8. */
    public final byte[] expected;

    public final Site[] sites;
    final Function<ScheduledThread, Listener> listeners;
    private final int flags;
    private final Map<String, byte[]> classes = new HashMap<>();
    private final Map<String, Class<?>> sharedClasses = new ConcurrentHashMap<>();
    private final ClassLoader libraries;

    public Image(Cells cells, Function<ScheduledThread, Listener> listeners) throws IOException {
        this.listeners = listeners;
        mainClass = cells.text();

        flags = cells.number();
        expected = cells.bytes();
        for (int i = cells.number(); i > 0; i--) {
            classes.put(cells.text(), cells.bytes());
        }
        sites = new Site[cells.number()];
        for (int i = 0; i < sites.length; i++) {
            sites[i] = new Site(i, cells);
        }
        List<URL> paths = new ArrayList<>();
        while (cells.hasMore()) {
            paths.add(new File(cells.text()).toURI().toURL());
        }
        libraries = new URLClassLoader(paths.toArray(new URL[0]));
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The innermost frame of an exception that is in the program's own code. */
    public @Nullable StackTraceElement placeOf(@Nullable Throwable thrown) {
        for (StackTraceElement frame : thrown == null ? new StackTraceElement[0] : thrown.getStackTrace()) {
            if (classes.containsKey(frame.getClassName()) && frame.getLineNumber() > 0) {
                return frame;
            }
        }
        return null;
    }

    private Class<?> shared(String name) throws ClassNotFoundException {
        Class<?> type = sharedClasses.get(name);
        if (type == null) {
            type = libraries.loadClass(name);
            sharedClasses.put(name, type);
        }
        return type;
    }

    /** Calls main in any of the forms that the launcher accepts. */
    void callMain(Loader loader) {
        try {
            findAndCallMain(loader);
        } catch (InvocationTargetException e) {
            Image.<RuntimeException>rethrow(requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A checked exception from main is uncaught like any other. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    private void findAndCallMain(Loader loader) throws ReflectiveOperationException {
        Class<?> type = Class.forName(mainClass, true, loader);
        Method main = null;
        for (Method method : type.getDeclaredMethods()) {
            boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            if (method.getName().equals("main")
                    && (takesArguments || (main == null && method.getParameterCount() == 0))) {
                main = method;
            }
        }
        requireNonNull(main).setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            java.lang.reflect.Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }
}

package markword.probe.schedule.model;

import java.nio.charset.Charset;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.regex.Pattern;
import markword.probe.schedule.patch.PatchedClasses;

/** What an object is, as far as a search is concerned. */
public enum Kind {
    /** Immutable, and known by its content. */
    VALUE,
    /** Part of the JVM's own machinery, such as a class loader, which is no part of a program's state. */
    INERT,
    /** Has no state but the program's own fields, or is a thread or an exception. */
    OWN,
    ARRAY,
    /** Of a class of the JDK's that has hooks, or of a subclass of one. */
    JDK,
    /** System.out or System.err, of which only the monitor is followed. */
    OUTPUT,
    /** A ReentrantLock. */
    LOCK,
    /** A ReentrantReadWriteLock, a Semaphore or a CountDownLatch. */
    SYNCHRONIZER,
    /** The AbstractQueuedSynchronizer inside one of those two. */
    SYNC,
    /** Of a class that has no hooks, so that nothing is known of what a call does to it. */
    OPAQUE;

    private static final Pattern VALUES = Pattern.compile(
            "java\\.(lang\\.(String|Integer|Long|Short|Byte|Character|Boolean|Double|Float|Class|StackTraceElement)|math\\.\\w+|time\\.[A-Z]\\w+"
                    + "|time\\.format\\.DateTimeFormatter|util\\.(Locale|UUID|Currency|regex\\.Pattern))");
    private static final Pattern MACHINERY = Pattern.compile(
            "java\\.lang\\.(ThreadGroup|Module|Runtime|(ref|invoke|reflect)\\..*|String\\$CaseInsensitiveComparator)|java\\.security\\.(AccessControlContext|ProtectionDomain)"
                    + "|jdk\\.internal\\.(vm|ref|misc|access)\\..*|sun\\.misc\\..*|markword\\..*"
                    + "|(java\\.util\\.logging|sun\\.util\\.logging|org\\.slf4j|ch\\.qos\\.logback|org\\.apache\\.(logging|log4j))\\..*|java\\.security\\.SecureRandom|java\\.time\\.Clock\\$.*");
    private static final Pattern SYNCS =
            Pattern.compile("java\\.util\\.concurrent\\.(locks\\.Reentrant\\w+|Semaphore|CountDownLatch)\\$\\w*Sync");

    /** Marks the loader of a program's own classes. */
    public interface OwnLoader {}

    /** Marks the two streams. */
    public interface Printer {}

    public static boolean isOwn(Class<?> type) {
        return type.getClassLoader() instanceof OwnLoader;
    }

    static boolean hasHooks(Class<?> type) {
        return PatchedClasses.hasHooks(type.getName().replace('.', '/'))
                || (type.isSynthetic() && type.getClassLoader() == null);
    }

    static Kind of(Object object) {
        Class<?> type = object.getClass();
        Class<?> foreign = type;
        while (isOwn(foreign)) {
            foreign = foreign.getSuperclass();
        }
        String name = foreign.getName();
        if (type.isArray()) {
            return ARRAY;
        } else if (object instanceof Printer) {
            return OUTPUT;
        } else if (object instanceof Thread
                || object instanceof Throwable
                || foreign == Object.class
                || foreign == Number.class
                || name.equals("java.lang.Record")
                || (object instanceof Enum && isOwn(type))) {
            return OWN;
        } else if (object instanceof Enum
                || object instanceof Charset
                || VALUES.matcher(name).matches()) {
            return VALUE;
        } else if (object instanceof ReentrantLock) {
            return LOCK;
        } else if (object instanceof ReentrantReadWriteLock
                || object instanceof Semaphore
                || object instanceof CountDownLatch) {
            return SYNCHRONIZER;
        } else if (hasHooks(foreign)) {
            return SYNCS.matcher(name).matches() ? SYNC : JDK;
        }
        return object instanceof ClassLoader
                        || (!isOwn(type) && MACHINERY.matcher(name).matches())
                ? INERT
                : OPAQUE;
    }

    /** Whether a reference to one stands for its content, and it has no shadow unless it is locked. */
    public boolean isConstant() {
        return this == VALUE || this == INERT;
    }
}

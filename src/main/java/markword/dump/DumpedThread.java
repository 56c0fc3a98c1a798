package markword.dump;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/** One thread as a dump shows it. Two with the same name and stack are still two threads. */
public final class DumpedThread {
    private static final Pattern JDK = Pattern.compile("(java|javax|jdk|sun|com\\.sun)\\.");
    private static final Pattern JVM_THREAD = Pattern.compile(
            "(Reference Handler|Finalizer|Common-Cleaner|Cleaner-\\d+|process reaper.*|Attach Listener|Signal Dispatcher"
                    + "|VirtualThread-un(blocker|parker).*|Monitor Ctrl-Break)(@\\d+)?");
    private static final Pattern IO =
            Pattern.compile("(java\\.net|sun\\.nio\\.(ch|fs))\\..*|java\\.io\\.(File\\w+Stream|RandomAccessFile)");
    private static final Set<String> WAITING_FOR_WORK = Set.of(
            "ThreadPoolExecutor.getTask",
            "ForkJoinPool.awaitWork",
            "ForkJoinPool.runWorker",
            "TimerThread.mainLoop",
            "TaskQueue.take",
            "TaskQueue.poll",
            "QueuedThreadPool$Runner.idleJobPoll",
            "QueuedThreadPool.idleJobPoll",
            "DelayScheduler.loop");

    enum Verb {
        LOCKED,
        ENTERING,
        WAITING,
        PARKED
    }

    public enum Doing implements Named {
        RUNNING,
        IN_IO,
        SLEEPING,
        WAITING,
        PARKED,
        BLOCKED,
        AWAITING_CLASS,
        IDLE,
        THE_JVMS,
        UNKNOWN
    }

    /** @param place the file and the line, or "" */
    public record Frame(String type, String method, String place) {
        String shortName() {
            return type.substring(type.lastIndexOf('.') + 1) + "." + method;
        }

        @Override
        public String toString() {
            return shortName() + (place.isEmpty() ? "" : "(" + place + ")");
        }
    }

    record Mention(Verb verb, DumpedLock lock, @Nullable Frame frame) {}

    /** @param id what tells it from a namesake, or "" */
    record Identity(String name, String id) {}

    final Identity identity;
    final List<Mention> mentions;

    /** Who the dump says has the lock that it wants. */
    final @Nullable Identity heldBy;

    /** The class whose initialisation it waits for, or "" if the dump does not name it. */
    final @Nullable String awaitedClass;

    private final Thread.@Nullable State state;
    private final List<Frame> frames;
    private final boolean carrying;

    DumpedThread(
            Identity identity,
            Thread.@Nullable State state,
            List<Frame> frames,
            List<Mention> mentions,
            @Nullable Identity heldBy,
            @Nullable String awaitedClass,
            boolean carrying) {
        this.identity = identity;
        this.state = state;
        this.frames = frames;
        this.mentions = mentions;
        this.heldBy = heldBy;
        this.awaitedClass = awaitedClass;
        this.carrying = carrying;
    }

    /** One that the dump names as a holder, and does not list. */
    static DumpedThread absent(Identity identity) {
        return new DumpedThread(identity, null, List.of(), List.of(), null, null, false);
    }

    static boolean isTheJdks(String type) {
        return JDK.matcher(type).lookingAt();
    }

    public String name() {
        return identity.name;
    }

    public Thread.@Nullable State state() {
        return state;
    }

    /** The innermost frame that is not the JDK's, or failing that the top one. */
    public Optional<Frame> place() {
        return frames.stream()
                .filter(frame -> !isTheJdks(frame.type))
                .findFirst()
                .or(() -> frames.stream().findFirst());
    }

    /** Where it entered a monitor that it holds. */
    public Optional<Frame> took(DumpedLock lock) {
        return mentions(Verb.LOCKED)
                .filter(held -> held.lock.address() == lock.address())
                .flatMap(held -> Stream.ofNullable(held.frame))
                .reduce((inner, outer) -> outer);
    }

    Stream<Mention> mentions(Verb verb) {
        return mentions.stream().filter(mention -> mention.verb == verb);
    }

    public boolean isInWait() {
        return isAt("java.lang.Object", "wait");
    }

    /** The tools that are built on ThreadMXBean say "waiting on" of a parked thread too. */
    boolean isParked() {
        return isAt("misc.Unsafe", "park")
                || isAt("VirtualThread", "park")
                || mentions(Verb.PARKED).findAny().isPresent();
    }

    boolean hasStack() {
        return !frames.isEmpty();
    }

    /** @param method such as {@code FutureTask.get} */
    boolean isIn(String method) {
        return frames.stream().anyMatch(frame -> frame.shortName().equals(method));
    }

    /** Whether the JDK's code that it is stopped in has a frame of this kind. */
    boolean isStoppedIn(Pattern method) {
        return frames.stream()
                .takeWhile(frame -> isTheJdks(frame.type))
                .anyMatch(frame -> method.matcher(frame.shortName()).matches());
    }

    /** The classes whose initialisers it is running. */
    List<String> initialising() {
        return frames.stream()
                .filter(frame -> frame.method.equals("<clinit>"))
                .map(Frame::type)
                .toList();
    }

    boolean isCarrier() {
        return carrying || isAt("vm.Continuation", "run");
    }

    boolean isAtTop(Mention mention) {
        return !frames.isEmpty() && frames.get(0).equals(mention.frame);
    }

    public Doing doing() {
        if (awaitedClass != null) {
            return Doing.AWAITING_CLASS;
        }
        if ((mentions(Verb.ENTERING).findAny().isPresent() && !isParked()) || state == Thread.State.BLOCKED) {
            return Doing.BLOCKED;
        }
        if ((frames.isEmpty()
                        && mentions.isEmpty()
                        && state != Thread.State.WAITING
                        && state != Thread.State.TIMED_WAITING)
                || JVM_THREAD.matcher(name()).matches()) {
            return Doing.THE_JVMS;
        }
        if (isAt("java.lang.Thread", "sleep") || (isParked() && isIn("VirtualThread.sleepNanos"))) {
            return Doing.SLEEPING;
        }
        if (isInWait() || isParked()) {
            return isIdle() ? Doing.IDLE : waitingOrParked();
        }
        if (!frames.isEmpty() && IO.matcher(frames.get(0).type).matches()) {
            return Doing.IN_IO;
        }
        return state == Thread.State.RUNNABLE ? Doing.RUNNING : Doing.UNKNOWN;
    }

    private Doing waitingOrParked() {
        return isInWait() ? Doing.WAITING : Doing.PARKED;
    }

    /** A task that is being run has frames of its own above the pool's. */
    private boolean isIdle() {
        for (Frame frame : frames) {
            if (WAITING_FOR_WORK.contains(frame.shortName())) {
                return true;
            }
            if (!isTheJdks(frame.type) || frame.method.matches("run|exec|doExec")) {
                return false;
            }
        }
        return false;
    }

    private boolean isAt(String type, String method) {
        return !frames.isEmpty()
                && frames.get(0).type.endsWith(type)
                && frames.get(0).method.startsWith(method);
    }
}

package markword.probe.watch;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import markword.probe.ThreadPrint;
import org.jspecify.annotations.Nullable;

/**
 * Finds the threads that wait for another to finish a static initialiser. Such a thread is RUNNABLE, and only a thread
 * dump tells it from one at work. Taking a dump changes headers, so that waits until the thread has stopped using the CPU.
 */
final class ClassWaits {
    private static final Pattern NAMES_THE_CLASS = Pattern.compile("Class initialization monitor for (\\S+)");

    /** How many of the program's initialisers have begun and not returned. One that threw still counts. */
    int open;

    private final List<Thread> waiting = new ArrayList<>();
    private String dump = "";
    private long cpuSeen = -1;

    /** Looks again at a program that has done nothing for a while, and whose other threads are all at rest. */
    boolean holdUp(List<Thread> runnable, List<Thread> all) {
        waiting.clear();
        long cpu = open == 0 || initialisers(all, null, "").isEmpty() ? -1 : cpuTime(runnable);
        boolean idle = cpu >= 0 && cpu == cpuSeen;
        cpuSeen = cpu;
        if (idle) {
            dump = ThreadPrint.take();
            for (Thread thread : runnable) {
                String block = block(thread);
                if (block.contains(" in Object.wait()")
                        || NAMES_THE_CLASS.matcher(block).find()) {
                    waiting.add(thread);
                }
            }
        }
        return idle && waiting.size() == runnable.size();
    }

    /** Negative if any of them is in a native method, such as a read, or is not measured. */
    private static long cpuTime(List<Thread> threads) {
        long sum = 0;
        for (Thread thread : threads) {
            ThreadMXBean bean = ManagementFactory.getThreadMXBean();
            ThreadInfo info = bean.getThreadInfo(thread.getId());
            if (info == null || info.isInNative()) {
                return -1;
            }
            sum += bean.getThreadCpuTime(thread.getId());
        }
        return sum;
    }

    boolean includes(Thread thread) {
        return waiting.contains(thread);
    }

    /** The class that a thread waits for, or "" on a JDK that does not say. */
    String wantedBy(Thread thread) {
        Matcher named = NAMES_THE_CLASS.matcher(block(thread));
        return named.find() ? named.group(1) : "";
    }

    /** The one other thread that can be initialising it. */
    @Nullable
    Thread owner(Thread thread, List<Thread> all) {
        List<Thread> candidates = initialisers(all, thread, wantedBy(thread));
        return candidates.size() == 1 ? candidates.get(0) : null;
    }

    private static List<Thread> initialisers(List<Thread> all, @Nullable Thread except, String type) {
        List<Thread> found = new ArrayList<>();
        for (Thread thread : all) {
            for (StackTraceElement frame : thread.getStackTrace()) {
                if (thread != except
                        && frame.getMethodName().equals("<clinit>")
                        && (type.isEmpty() || frame.getClassName().equals(type))) {
                    found.add(thread);
                    break;
                }
            }
        }
        return found;
    }

    private String block(Thread thread) {
        int start = dump.indexOf(thread.getName() + "\" #" + thread.getId() + " ");
        int end = dump.indexOf("\n\"", start);
        return start < 0 ? "" : dump.substring(start, end < 0 ? dump.length() : end);
    }
}

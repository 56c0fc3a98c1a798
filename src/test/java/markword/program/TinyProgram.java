package markword.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A random program in a tiny language, which can be written out as Java.
 *
 * @param workers the size of the pool that runs its threads as tasks, or zero if they are threads
 */
record TinyProgram(List<List<Op>> threads, int workers) {
    enum Kind {
        READ,
        WRITE,
        LOCK,
        UNLOCK,
        WAIT,
        TIMED_WAIT,
        NOTIFY,
        NOTIFY_ALL,
        PRINT,
        SKIP_IF_ZERO,
        TWICE,
        END_TWICE,
        SPIN,
        SLEEP,
        INTERRUPT,
        INTERRUPTED,
        ADD,
        COUNT,
        USE_CLASS
    }

    /**
     * Variables 0 and 1 are plain, and 2 is volatile. Locks 0 and 1 are monitors, and 2 is a ReentrantLock. The collections
     * are a Vector, a ConcurrentLinkedQueue and a ConcurrentHashMap.
     */
    record Op(Kind kind, int on) {}

    private static final String FRAME = """
     import java.util.*; import java.util.concurrent.*;
     public class Tiny { static int v0, v1; static volatile int v2; static final Object l0 = new Object(), l1 = new Object();
     static final java.util.concurrent.locks.Lock l2 = new java.util.concurrent.locks.ReentrantLock();
     static final List<Integer> c0 = new Vector<>(); static final Queue<Integer> c1 = new ConcurrentLinkedQueue<>();
     static final Map<String, Integer> c2 = new ConcurrentHashMap<>(); static class Lazy { static int x = v2 + 1; }
     static void await(Object o, int millis) { try { o.wait(millis); } catch (InterruptedException e) { } }
     static void sleep() { try { Thread.sleep(0); } catch (InterruptedException e) { } }
     public static java.io.PrintStream out = System.out; static final Thread[] all = new Thread[%d];
     public static void main(String[] args) throws Exception { Runnable[] jobs = {
     %s}; %s
     out.print("=" + v0 + v1 + v2); } }""";
    private static final String AS_THREADS =
            "for (int i = 0; i < all.length; i++) all[i] = new Thread(jobs[i]); for (Thread t : all) t.start(); for (Thread t : all) t.join();";
    private static final String AS_TASKS =
            "ExecutorService pool = Executors.newFixedThreadPool(%d); Future<?> f = pool.submit(jobs[0]), g = pool.submit(jobs[1]); f.get(); g.get(); pool.shutdown();";

    private record Maker(Random random, int threads, int care, boolean wide, boolean interrupts) {
        /** The more care, the more its plain variables keep to their own locks. */
        List<Op> block(int most, List<Integer> held) {
            List<Op> ops = new ArrayList<>();
            for (int i = 1 + random.nextInt(most); i > 0; i--) {
                ops.addAll(wide && random.nextInt(3) == 0 ? wider(held) : plain(held));
            }
            return ops;
        }

        private List<Op> plain(List<Integer> held) {
            int pick = random.nextInt(12);
            int target = random.nextInt(3);
            int variable = target < 2 && !held.contains(target) && random.nextInt(4) < 2 * care ? 2 : target;
            if (pick < 5 && held.size() < 2 && !held.contains(target)) {
                return between(
                        new Op(Kind.LOCK, target),
                        block(2, Stream.concat(held.stream(), Stream.of(target)).toList()),
                        new Op(Kind.UNLOCK, target));
            } else if (pick < 5 && target < 2 && held.contains(target)) {
                return List.of(new Op(
                        List.of(Kind.WAIT, Kind.TIMED_WAIT, Kind.NOTIFY, Kind.NOTIFY_ALL)
                                .get(random.nextInt(4)),
                        target));
            } else if (pick < 7) {
                return List.of(new Op(Kind.READ, variable));
            } else if (pick < 8) {
                return List.of(new Op(Kind.PRINT, 0));
            } else if (pick < 10) {
                return List.of(
                        new Op(Kind.READ, 2),
                        new Op(Kind.SKIP_IF_ZERO, 0),
                        new Op(random.nextBoolean() ? Kind.READ : Kind.WRITE, target));
            }
            return List.of(new Op(Kind.WRITE, variable));
        }

        private List<Op> wider(List<Integer> held) {
            Op print = new Op(Kind.PRINT, 0);
            return switch (random.nextInt(interrupts ? 9 : 6)) {
                case 0 ->
                    between(
                            new Op(Kind.TWICE, 0),
                            List.of(new Op(Kind.READ, 2), new Op(Kind.WRITE, 2)),
                            new Op(Kind.END_TWICE, 0));
                case 1 -> List.of(new Op(held.isEmpty() ? Kind.SLEEP : Kind.SPIN, 0));
                case 2, 3 -> List.of(new Op(Kind.ADD, random.nextInt(3)));
                case 4 -> List.of(new Op(Kind.COUNT, random.nextInt(3)), print);
                case 5 -> List.of(new Op(Kind.USE_CLASS, 0), print);
                case 6, 7 -> List.of(new Op(Kind.INTERRUPT, random.nextInt(threads)));
                default -> List.of(new Op(Kind.INTERRUPTED, 0), print);
            };
        }

        private static List<Op> between(Op first, List<Op> middle, Op last) {
            return Stream.of(List.of(first), middle, List.of(last))
                    .flatMap(List::stream)
                    .toList();
        }
    }

    static TinyProgram random(Random random) {
        int workers = random.nextInt(6) == 0 ? 1 + random.nextInt(2) : 0;
        int count = workers == 0 ? 2 + random.nextInt(2) : 2;
        Maker maker = new Maker(random, count, random.nextInt(3), random.nextInt(4) > 0, workers == 0 && count == 2);
        return new TinyProgram(
                Stream.generate(() -> maker.block(count == 2 && workers == 0 ? 3 : 2, List.of()))
                        .limit(count)
                        .toList(),
                workers);
    }

    String java() {
        String jobs = threads.stream()
                .map(ops -> ops.stream()
                        .map(TinyProgram::java)
                        .collect(Collectors.joining("", "() -> { int r = 0; ", "},\n")))
                .collect(Collectors.joining());
        return FRAME.formatted(threads.size(), jobs, workers == 0 ? AS_THREADS : AS_TASKS.formatted(workers));
    }

    private static String java(Op op) {
        return switch (op.kind) {
            case READ -> "r = v" + op.on + "; ";
            case WRITE -> "v" + op.on + " = r + 1; ";
            case LOCK -> op.on == 2 ? "l2.lock(); " : "synchronized (l" + op.on + ") { ";
            case UNLOCK -> op.on == 2 ? "l2.unlock(); " : "} ";
            case WAIT -> "await(l" + op.on + ", 0); ";
            case TIMED_WAIT -> "await(l" + op.on + ", 1); ";
            case NOTIFY -> "l" + op.on + ".notify(); ";
            case NOTIFY_ALL -> "l" + op.on + ".notifyAll(); ";
            case PRINT -> "out.print(r); ";
            case SKIP_IF_ZERO -> "if (r != 0) ";
            case TWICE -> "for (int lap = 0; lap < 2; lap++) { ";
            case END_TWICE -> "} ";
            case SPIN -> "while (v2 == 0) Thread.yield(); ";
            case SLEEP -> "sleep(); ";
            case INTERRUPT -> "all[" + op.on + "].interrupt(); ";
            case INTERRUPTED -> "r = Thread.interrupted() ? 1 : 0; ";
            case ADD -> op.on == 2 ? "c2.merge(\"k\", 1, Integer::sum); " : "c" + op.on + ".add(1); ";
            case COUNT ->
                List.of("r = c0.size(); ", "r = c1.poll() == null ? 0 : 1; ", "r = c2.getOrDefault(\"k\", 0); ")
                        .get(op.on);
            case USE_CLASS -> "r = Lazy.x; ";
        };
    }
}

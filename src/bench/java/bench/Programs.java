package bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures the commands that take a user's own program or dump. */
public final class Programs {
    private static final int RUNS = 9;
    private static final String SMALL = """
            public class Small {
                public static void main(String[] args) throws Exception {
                    Object lock = new Object();
                    Thread other = new Thread(() -> { synchronized (lock) { System.out.println("other"); } });
                    synchronized (lock) { other.start(); }
                    other.join();
                }
            }""";
    private static final String LOOP = """
            public class Loop {
                static final Object lock = new Object();
                static long count;
                public static void main(String[] args) {
                    for (int round = 0; round < 5; round++) {
                        long start = System.nanoTime();
                        for (int i = 0; i < 5_000_000; i++) synchronized (lock) { count++; }
                        System.out.println("ns " + (System.nanoTime() - start) / 5_000_000 + " ");
                    }
                }
            }""";

    private final Path folder = Files.createTempDirectory("markword-bench");

    Programs() throws Exception {}

    public static void main(String[] args) throws Exception {
        measure();
    }

    static void measure() throws Exception {
        Programs programs = new Programs();
        programs.watch();
        programs.dumps();
        Hunts.measure();
    }

    private void watch() throws Exception {
        String small = write("Small.java", SMALL);
        double[] millis = medians(List.of("java", small), List.of("./markword", "watch", small));
        System.out.printf(
                "| `watch` of a small file | %.0f ms | %.2f of `java Small.java` | 1.5 |%n",
                millis[1], millis[1] / millis[0]);
        Files.createDirectories(folder.resolve("tree/shop"));
        for (int i = 0; i < 2_000; i++) {
            write("tree/shop/Part" + i + ".java", "package shop; public class Part" + i + " { }");
        }
        String inATree = write("tree/shop/Small.java", "package shop;\n" + SMALL);
        millis = medians(List.of("java", inATree), List.of("./markword", "watch", inATree));
        System.out.printf(
                "| the same, in a tree of 2,000 files | %.0f ms | %.2f | 1.5 |%n", millis[1], millis[1] / millis[0]);
        String loop = write("Loop.java", LOOP);
        System.out.printf(
                "| a watched entry and exit | %s ns | %s ns unwatched | |%n",
                lastFigure(List.of("./markword", "watch", loop)), lastFigure(List.of("java", loop)));
    }

    private void dumps() throws Exception {
        double[] millis =
                medians(List.of("./markword", "decode", dump(2_000)), List.of("./markword", "decode", dump(8_000)));
        System.out.printf("| `decode` of 2,000 threads of 60 frames | %.0f ms | | |%n", millis[0]);
        System.out.printf(
                "| `decode` of 8,000 | %.0f ms | %.1f times as long | 4 times |%n", millis[1], millis[1] / millis[0]);
    }

    private String dump(int threads) throws Exception {
        String frames = IntStream.range(0, 60)
                .mapToObj(i -> "\tat com.example.shop.web.Filter%d.doFilter(Filter%1$d.java:%1$d)\n".formatted(i))
                .collect(Collectors.joining());
        return write(
                threads + ".txt",
                IntStream.range(0, threads)
                        .mapToObj(i -> """
                        "http-%d" #%1$d daemon prio=5 os_prio=0 cpu=1.00ms elapsed=9.00s tid=0x%1$016x nid=0x%1$x waiting for monitor entry
                           java.lang.Thread.State: BLOCKED (on object monitor)
                        \tat com.example.shop.Stock.take(Stock.java:12)
                        \t- waiting to lock <0x00000000a0000010> (a com.example.shop.Stock)
                        %s
                        """.formatted(i, frames))
                        .collect(Collectors.joining()));
    }

    String write(String name, String text) throws Exception {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    /** The commands take turns, after one run each that is not counted. */
    @SafeVarargs
    final double[] medians(List<String>... commands) throws Exception {
        List<List<Double>> all = new ArrayList<>();
        for (List<String> command : commands) {
            run(command);
            all.add(new ArrayList<>());
        }
        for (int i = 0; i < RUNS * commands.length; i++) {
            long start = System.nanoTime();
            run(commands[i % commands.length]);
            all.get(i % commands.length).add((System.nanoTime() - start) / 1e6);
        }
        return all.stream()
                .mapToDouble(times -> times.stream().sorted().toList().get(RUNS / 2))
                .toArray();
    }

    private String lastFigure(List<String> command) throws Exception {
        return run(command).replaceFirst("(?s).*ns (\\d+).*", "$1");
    }

    String run(List<String> command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("MARKWORD_HOME", folder.toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes());
        if (process.waitFor() > 1) {
            throw new IllegalStateException(command + ": " + output);
        }
        return output;
    }
}

package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Prints the table of docs/speed.md. Memory is read from /proc, so it runs on Linux. */
public final class Speed {
    private static final int RUNS = 15;
    private static final int IDLE_SECONDS = 10;
    private static final List<String> LAP = List.of(
            "enter",
            "hash",
            "rival spin",
            "exit",
            "compete",
            "rival notify",
            "rival exit",
            "wait",
            "third interrupt me",
            "exit");

    private final Path home = Files.createTempDirectory("markword-bench");
    private double baseline;
    private double most;

    private Speed() throws IOException {}

    public static void main(String[] args) throws Exception {
        Speed speed = new Speed();
        System.out.println("| What | Measured | Against | Target |\n| --- | --- | --- | --- |");
        speed.starts(args[0]);
        speed.turns();
        if (args.length == 1) {
            speed.scripts();
            Programs.measure();
        }
    }

    /** The three take turns, so that a busy moment hits them alike. */
    private void starts(String baselinePath) throws Exception {
        String one = Files.writeString(home.resolve("one.moves"), "enter\n").toString();
        run("./markword", "doctor");
        List<Double> tutorial = new ArrayList<>();
        List<Double> script = new ArrayList<>();
        List<Double> prompt = new ArrayList<>();
        for (int i = 0; i < RUNS; i++) {
            tutorial.add(run("java", "-cp", baselinePath, "bench.Baseline")[0]);
            script.add(run("./markword", "run", one)[0]);
            try (Seat seat = new Seat(home, "./markword")) {
                prompt.add(seat.startMillis);
            }
        }
        baseline = percentile(tutorial, 50);
        System.out.printf("| the baseline | %.0f ms | | |%n", baseline);
        row("`run` of one move", percentile(script, 50), "0.5");
        row("to the first prompt", percentile(prompt, 50), "0.25");
    }

    private void turns() throws Exception {
        List<Double> moves = new ArrayList<>();
        List<Double> undos = new ArrayList<>();
        List<Double> chapters = new ArrayList<>();
        try (Seat seat = new Seat(home, "./markword", "sandbox")) {
            for (int game = 0; game < 20; game++) {
                for (int i = 0; i < 51; i++) {
                    moves.add(seat.type(LAP.get(i % LAP.size())));
                }
                undos.add(seat.type("undo"));
                seat.type("restart");
            }
            row("a move, median of " + moves.size(), percentile(moves, 50), "5 ms");
            row("a move, 99th percentile", percentile(moves, 99), "20 ms");
            row("`undo` after 50 moves, slowest of " + undos.size(), percentile(undos, 100), "0.1");
            seat.type("play door");
            for (int chapter = 2; chapter <= 25; chapter++) {
                // A player reads for at least this long.
                TimeUnit.SECONDS.sleep(1);
                most = Math.max(most, resident(seat.processes().stream()));
                chapters.add(seat.type("skip"));
            }
            row("the next chapter, slowest of " + chapters.size(), percentile(chapters, 100), "0.1");
            seat.type("play spin");
            seat.type("spin");
            seat.type("0");
            idle(seat);
        }
    }

    private void idle(Seat seat) throws InterruptedException {
        LongSupplier cpu = () -> seat.processes().stream()
                .mapToLong(process ->
                        process.info().totalCpuDuration().orElseThrow().toMillis())
                .sum();
        long before = cpu.getAsLong();
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        System.out.printf(
                "| CPU while a thread spins and the player thinks | %.1f%% of a core | | 2%% |%n",
                (cpu.getAsLong() - before) / (IDLE_SECONDS * 10.0));
        System.out.printf("| memory of all processes, the most in any chapter | %.0f MB | | 200 MB |%n", most);
    }

    private void scripts() throws Exception {
        double[] small = run("./markword", "run", "--json", script(3_000));
        double[] large = run("./markword", "run", "--json", script(30_000));
        System.out.printf("| a script of 3,000 moves | %.0f ms, %.0f MB | | |%n", small[0], small[1]);
        System.out.printf(
                "| a script of 30,000 moves | %.0f ms, %.0f MB | %.1f times as long | 12 times |%n",
                large[0], large[1], large[0] / small[0]);
    }

    private String script(int moves) throws IOException {
        return Files.writeString(
                        home.resolve(moves + ".moves"), (String.join("\n", LAP) + "\n").repeat(moves / LAP.size()))
                .toString();
    }

    /** The milliseconds that a command took, and for a long one the most memory that it was seen to use. */
    private double[] run(String... command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("MARKWORD_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        double megabytes = 0;
        while (!process.waitFor(500, TimeUnit.MILLISECONDS)) {
            megabytes =
                    Math.max(megabytes, resident(Stream.concat(Stream.of(process.toHandle()), process.descendants())));
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(List.of(command) + " failed");
        }
        return new double[] {(System.nanoTime() - start) / 1e6, megabytes};
    }

    private static double resident(Stream<ProcessHandle> processes) {
        return processes
                .mapToDouble(process -> {
                    try {
                        return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
                                        .filter(line -> line.startsWith("VmRSS:"))
                                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                                        .sum()
                                / 1024.0;
                    } catch (IOException ended) {
                        return 0;
                    }
                })
                .sum();
    }

    private void row(String what, double millis, String target) {
        System.out.printf("| %s | %.1f ms | %.3f of the baseline | %s |%n", what, millis, millis / baseline, target);
    }

    private static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get((int) Math.ceil(values.size() * percent / 100.0) - 1);
    }
}

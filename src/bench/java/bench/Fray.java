package bench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures {@code hunt --first} against javac and Fray. {@code src/bench/fray} sets it up. */
public final class Fray {
    private static final int RUNS = 3;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package (.*);");

    private record Timed(double millis, boolean found) {}

    private Fray() {}

    /** @param args the folder of programs, and a class path that has Fray in it */
    public static void main(String[] args) throws Exception {
        String libraries = Stream.of(args[1].split(File.pathSeparator))
                .filter(jar -> jar.matches(".*(fray|kotlin|ajalt|jna).*"))
                .collect(Collectors.joining(File.pathSeparator));
        List<Double> ratios = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".java"))
                    .sorted()
                    .toList()) {
                List<Timed> ours = new ArrayList<>();
                List<Timed> theirs = new ArrayList<>();
                for (int run = 0; run < RUNS; run++) {
                    ours.add(time(
                            List.of("./markword", "hunt", "--first", "--json", file.toString()),
                            "\"kind\":\"(?!race)"));
                    theirs.add(fray(file, libraries));
                }
                ratios.add(median(ours).millis / median(theirs).millis);
                System.out.printf(
                        "| %s | %s | %s | %.2f |%n",
                        file.getFileName(), words(median(ours)), words(median(theirs)), ratios.get(ratios.size() - 1));
            }
        }
        ratios.sort(null);
        System.out.printf(
                "| median and worst of %d | | | %.2f, %.2f |%n",
                ratios.size(), ratios.get(ratios.size() / 2), ratios.get(ratios.size() - 1));
    }

    private static Timed fray(Path file, String libraries) throws Exception {
        String classes =
                Files.createTempDirectory(Path.of("target/bench"), "classes").toString();
        Matcher declared = PACKAGE.matcher(Files.readString(file));
        String main = (declared.find() ? declared.group(1) + "." : "")
                + file.getFileName().toString().replace(".java", "");
        String agent = Stream.of(libraries.split(File.pathSeparator))
                .filter(jar -> jar.contains("instrumentation-agent"))
                .findFirst()
                .orElseThrow();
        Timed compiling =
                time(List.of(System.getProperty("java.home") + "/bin/javac", "-d", classes, file.toString()), "");
        List<String> command = new ArrayList<>(List.of(
                "target/fray/fray-java/bin/java",
                "-ea",
                "-agentpath:" + Path.of("target/fray/fray-jvmti/libjvmti.so").toAbsolutePath(),
                "-javaagent:" + agent));
        Stream.of("java.lang", "java.util", "java.io", "java.util.concurrent.atomic", "sun.nio.ch", "java.lang.reflect")
                .forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        command.addAll(List.of(
                "-cp",
                libraries,
                "org.pastalab.fray.core.MainKt",
                "--run-config",
                "cli",
                "--clazz",
                main,
                "--method",
                "main"));
        command.addAll(List.of(
                "--classpath",
                classes,
                "-o",
                classes + "/report",
                "--iter",
                "-1",
                "--timeout",
                "10",
                "--scheduler=pos"));
        Timed searching = time(command, "Error: ");
        return new Timed(compiling.millis + searching.millis, searching.found);
    }

    private static Timed time(List<String> command, String sign) throws Exception {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes());
        process.waitFor();
        return new Timed(
                (System.nanoTime() - start) / 1e6,
                Pattern.compile(sign).matcher(said).find());
    }

    private static Timed median(List<Timed> runs) {
        return runs.stream()
                .sorted(java.util.Comparator.comparingDouble(Timed::millis))
                .toList()
                .get(runs.size() / 2);
    }

    private static String words(Timed timed) {
        return String.format("%.0f ms%s", timed.millis, timed.found ? "" : ", not found");
    }
}

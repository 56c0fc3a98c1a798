package markword.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import markword.Player;

/** Starts the finished jar, as someone who has only that one file would. */
final class Jar {
    static final Path FILE = Path.of("target", "markword.jar").toAbsolutePath();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Jar() {}

    static ProcessBuilder at(Path home, String... args) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", FILE.toString()), Stream.of(args))
                        .toArray(String[]::new));
        builder.environment()
                .keySet()
                .removeAll(Set.of("LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLUMNS", "JAVA_TOOL_OPTIONS"));
        builder.environment()
                .putAll(Map.of(
                        "MARKWORD_HOME",
                        home.toString(),
                        "MARKWORD_JDKS",
                        System.getProperty("java.home"),
                        "LANG",
                        "C.UTF-8",
                        "TERM",
                        "xterm-256color"));
        return builder.directory(home.toFile());
    }

    static Player.Run finish(ProcessBuilder builder, String input) throws Exception {
        Process process = builder.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        } catch (IOException endedFirst) {
            assertThat(process.waitFor()).isNotNegative();
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Player.Run(process.waitFor(), out, err);
    }

    /** Waits for processes to end. One that nobody has collected yet has ended, but has no command any more. */
    static void awaitEnd(List<ProcessHandle> processes) {
        while (processes.stream()
                .anyMatch(
                        process -> process.isAlive() && process.info().command().isPresent())) {
            Thread.yield();
        }
    }
}

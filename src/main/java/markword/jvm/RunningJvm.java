package markword.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import markword.text.Scratch;
import markword.text.UserError;

/** A JVM of the user's that the game did not start. */
public record RunningJvm(ProcessHandle process) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int SIGQUIT = 3;

    /** Attaching sends SIGQUIT, which ends most programs, so a process is taken for a JVM only on proof. */
    public static Optional<RunningJvm> find(long pid) {
        return ProcessHandle.of(pid)
                .filter(process -> isOurs(process) && isHotSpot(process))
                .map(RunningJvm::new);
    }

    public static RunningJvm require(long pid) {
        ProcessHandle process = ProcessHandle.of(pid).orElseThrow(() -> new UserError("pid.missing", pid));
        return find(pid).orElseThrow(() -> new UserError(isOurs(process) ? "pid.no-jvm" : "pid.not-yours", pid));
    }

    private static boolean isOurs(ProcessHandle process) {
        return process.info().user().equals(ProcessHandle.current().info().user());
    }

    private static boolean isHotSpot(ProcessHandle process) {
        if (!Files.exists(Path.of("/proc/self/maps"))) {
            return process.info()
                    .command()
                    .filter(command -> command.matches(".*[/\\\\]javaw?(\\.exe)?"))
                    .isPresent();
        }
        Path folder = Path.of("/proc", String.valueOf(process.pid()));
        try {
            List<String> status = Files.readAllLines(folder.resolve("status"), ISO_8859_1);
            boolean catchesTheSignal = status.stream()
                    .filter(line -> line.startsWith("SigCgt:"))
                    .anyMatch(line ->
                            new BigInteger(line.substring("SigCgt:".length()).strip(), 16).testBit(SIGQUIT - 1));
            // With -Xrs a JVM leaves the signal alone, and listens from the start.
            boolean listens = Files.exists(folder.resolve("root/tmp/.java_pid" + process.pid()));
            return status.contains("Tgid:\t" + process.pid())
                    && (catchesTheSignal || listens)
                    && Files.readString(folder.resolve("maps"), ISO_8859_1).contains("/libjvm.so");
        } catch (IOException endedOrNotOurs) {
            return false;
        }
    }

    /** Platform threads, with the owners of java.util.concurrent locks and the waits for class initialisation. */
    public String threadPrint(List<Jdk> installed) {
        return jcmd(installed, "Thread.print", "-l");
    }

    /** Virtual threads too, and from JDK 25 their states and monitors. Empty if this JVM cannot write it. */
    public String everyThread(List<Jdk> installed) {
        try (Scratch scratch = Scratch.folder()) {
            Path file = scratch.path().resolve("threads.json");
            jcmd(installed, "Thread.dump_to_file", "-format=json", "'" + file + "'");
            return Files.readString(file);
        } catch (IOException notWritten) {
            return "";
        }
    }

    /** Its own JDK's jcmd suits it best, and a JRE has none. */
    private String jcmd(List<Jdk> installed, String... words) {
        Path jcmd = Stream.concat(process.info().command().map(Path::of).flatMap(Jdk::at).stream(), installed.stream())
                .flatMap(jdk -> jdk.tool("jcmd").stream())
                .findFirst()
                .orElseThrow(() -> new NoJvm("pid.no-jcmd"));
        List<String> command = new ArrayList<>(List.of(
                jcmd.toString(), "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", String.valueOf(process.pid())));
        command.addAll(List.of(words));
        try {
            Process asking = ChildJvm.builder(command).redirectErrorStream(true).start();
            asking.onExit()
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .whenComplete((ended, late) -> asking.toHandle().destroyForcibly());
            return new String(asking.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UserError("pid.failed", process.pid(), String.valueOf(e.getMessage()));
        }
    }
}

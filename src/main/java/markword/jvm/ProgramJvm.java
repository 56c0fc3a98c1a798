package markword.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import markword.text.Spelling;
import markword.text.UserError;

/** The JVM that a user's program runs on. It has its JDK's own defaults, but for what the user asked. */
public record ProgramJvm(Jdk jdk, Jvm jvm, List<String> flags) {
    private static final Pattern LOCKING = Pattern.compile(
            "-XX:([+-]Use(BiasedLocking|CompactObjectHeaders|ObjectMonitorTable|HeavyMonitors)|LockingMode=.*)");
    private static final int FIRST_TO_WARN_OF_UNSAFE = 23;
    private static final int FIRST_WITH_NO_BIAS_DELAY = 10;

    /** As the JDK is, if it is installed for its usual profile and no profile was asked for. */
    public static ProgramJvm of(InstalledJvm installed, boolean profileAskedFor, List<String> usersFlags) {
        List<String> flags = new ArrayList<>();
        if (profileAskedFor) {
            flags.addAll(Flags.toReach(installed.jvm().profile(), installed.usual()));
        }
        if (!flags.isEmpty()) {
            flags.addAll(0, Flags.UNLOCK_QUIETLY);
        }
        for (String flag : usersFlags) {
            if (!flag.startsWith("-")) {
                throw new UserError("watch.not-a-flag", Spelling.brief(flag));
            }
            flags.add(flag);
        }
        Jvm jvm = installed.jvm();
        if (usersFlags.stream().anyMatch(LOCKING.asMatchPredicate())) {
            ProbeResult probed = TraitProbe.of(
                    installed.jdk(),
                    flags.stream().filter(LOCKING.asMatchPredicate()).toList());
            jvm = Optional.ofNullable(probed.jvm())
                    .orElseThrow(() -> new NoJvm(
                            "jvm.turned-down",
                            installed.jdk().home(),
                            probed.reason().orElseThrow()));
        }
        return new ProgramJvm(installed.jdk(), jvm, flags);
    }

    /** Whether objects are born unbiased for the first seconds. */
    public boolean delaysBias() {
        return jvm.traits().biases()
                && jvm.feature() < FIRST_WITH_NO_BIAS_DELAY
                && flags.stream().noneMatch(flag -> flag.contains("BiasedLockingStartupDelay"));
    }

    /** Whether a flag asks for something of biased locking, and this JVM will not bias all the same. */
    public boolean ignoresBiasFlag() {
        return !jvm.traits().biases()
                && flags.stream().anyMatch(flag -> flag.contains("BiasedLocking") && !flag.startsWith("-XX:-"));
    }

    /** Those of the flags that javac must be told of as well. */
    public List<String> compilerOptions() {
        List<String> options = new ArrayList<>();
        for (String flag : flags) {
            if (flag.equals("--enable-preview")) {
                options.addAll(List.of(flag, "-source", String.valueOf(jvm.feature())));
            } else if (flag.startsWith("--add-exports=") || flag.startsWith("--add-modules=")) {
                options.add(flag);
            }
        }
        return options;
    }

    public Process start(
            Map<String, Object> properties,
            List<Path> classPath,
            String mainClass,
            List<String> arguments,
            InputStream input) {
        List<String> command = new ArrayList<>(List.of(jdk.java().toString()));

        // A JVM that is halted would leave its file of counters behind.
        command.add("-XX:+PerfDisableSharedMem");
        if (jvm.feature() >= FIRST_TO_WARN_OF_UNSAFE) {
            command.add(Flags.USE_UNSAFE);
        }
        command.addAll(flags);
        properties.forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.addAll(List.of("-cp", Flags.classPath(classPath), mainClass));
        command.addAll(arguments);
        ProcessBuilder builder = ChildJvm.builder(command);
        try {
            if (input.equals(System.in)) {
                return builder.redirectInput(ProcessBuilder.Redirect.INHERIT).start();
            }
            Process process = builder.start();
            CompletableFuture.runAsync(() -> feed(input, process), Background.THREADS);
            return process;
        } catch (IOException e) {
            throw new ChildLost(String.valueOf(e.getMessage()));
        }
    }

    private static void feed(InputStream input, Process process) {
        try (OutputStream stdin = process.getOutputStream()) {
            input.transferTo(stdin);
        } catch (IOException programDidNotReadItAll) {
            return;
        }
    }
}

package markword.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import markword.text.UserError;
import org.apache.commons.io.IOUtils;

/**
 * A JDK 17 that a small runtime can be cut from. It may be for another system, so it is read and never run.
 *
 * @param system as its {@code release} file has it, such as {@code Windows}
 */
public record RuntimeSource(Path home, String version, String system, String processor) {
    /** The last release that has biased locking, and the first that the game runs on. */
    private static final int RELEASE = 17;

    /** What the game needs, the compiler, every code page, and what a learner's own program is likely to import. */
    private static final String MODULES =
            "java.instrument,java.logging,java.management,java.sql,jdk.charsets,jdk.compiler,jdk.jcmd,jdk.management,jdk.unsupported,jdk.zipfs";

    public static RuntimeSource at(Path place) {
        RuntimeSource source =
                Jdk.at(place).flatMap(jdk -> read(jdk.home())).orElseThrow(() -> new UserError("jvm.not-a-jdk", place));
        if (Jvm.feature(source.version) != RELEASE) {
            throw new UserError("kit.wrong-release", place, source.version);
        }
        if (!Files.isRegularFile(source.home.resolve("jmods/jdk.compiler.jmod"))) {
            throw new UserError("kit.no-jmods", place);
        }
        return source;
    }

    private static Optional<RuntimeSource> read(Path home) {
        Properties release = new Properties();
        try (InputStream in = Files.newInputStream(home.resolve("release"))) {
            release.load(in);
        } catch (IOException | IllegalArgumentException noJdk) {
            return Optional.empty();
        }
        UnaryOperator<String> value = key -> release.getProperty(key, "").replace("\"", "");
        return Optional.of(new RuntimeSource(
                home,
                value.apply("JAVA_VERSION"),
                value.apply("OS_NAME"),
                value.apply("OS_ARCH").replace("amd64", "x86_64")));
    }

    public boolean isForWindows() {
        return Files.exists(home.resolve("bin/java.exe"));
    }

    /** Writes the runtime into a folder that is not there yet. */
    public void cut(Path folder, Jdks here, Consumer<Process> started) {
        List<String> command = List.of(
                jlink(here).toString(),
                "--module-path",
                home.resolve("jmods").toString(),
                "--add-modules",
                MODULES,
                "--no-header-files",
                "--no-man-pages",
                "--exclude-files=**.pdb,**.map,**.diz,**.debuginfo",
                "--output",
                folder.toString());
        try {
            Process jlink = ChildJvm.builder(command).redirectErrorStream(true).start();
            started.accept(jlink);
            String said = IOUtils.toString(jlink.inputReader());
            if (jlink.onExit().join().exitValue() != 0) {
                throw new UserError("kit.jlink-failed", said.lines().findFirst().orElse(""));
            }
        } catch (IOException e) {
            throw new UserError("kit.jlink-failed", String.valueOf(e.getMessage()));
        }
    }

    /** jlink links only its own release, for any system. */
    private Path jlink(Jdks here) {
        boolean runsHere = read(Path.of(System.getProperty("java.home")))
                .filter(own -> own.system.equals(system) && own.processor.equals(processor))
                .isPresent();
        Stream<Path> homes = runsHere
                ? Stream.of(home)
                : Stream.concat(
                        here.defaults().stream()
                                .filter(installed -> installed.jvm().feature() == RELEASE)
                                .map(installed -> installed.jdk().home()),
                        Stream.of(JdkSearch.own().home())
                                .filter(unused -> Runtime.version().feature() == RELEASE));
        return homes.flatMap(each -> Stream.of(each.resolve("bin/jlink"), each.resolve("bin/jlink.exe")))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new NoJvm("kit.no-jlink", InstallCommand.command(RELEASE)));
    }
}

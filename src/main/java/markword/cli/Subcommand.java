package markword.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import markword.game.JvmSelector;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdk;
import markword.lock.Profile;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.program.Program;
import markword.story.Pack;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command. Every one takes these options. */
@Command(sortOptions = false, sortSynopsis = false)
abstract class Subcommand {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int NO_JVM = 3;
    static final int UNDECIDED = 4;

    /** {@link Main} reads it before anything else, so that errors in the other options are in that language. */
    @Option(names = "--lang", paramLabel = "LANG", descriptionKey = "option.lang", order = 90)
    @Nullable
    String language;

    @Option(names = "--plain", descriptionKey = "option.plain", order = 91)
    boolean plain;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            descriptionKey = "option.help",
            order = 92)
    boolean help;

    /** Returns the exit status. */
    abstract int run(CommandContext context);

    static final class Java {
        @Option(names = "--java", paramLabel = "PATH", descriptionKey = "option.java")
        @Nullable
        String path;
    }

    static final class Jvms {
        @Option(names = "--jvm", paramLabel = "PROFILE", descriptionKey = "option.jvm")
        @Nullable
        String name;

        @Mixin
        Java java = new Java();

        @Nullable
        Profile profile() {
            return profile(name);
        }

        static @Nullable Profile profile(@Nullable String name) {
            return name == null
                    ? null
                    : Named.find(Profile.values(), Spelling.fold(name))
                            .orElseThrow(() -> Spelling.unknown("error.no-profile", name, Named.ids(Profile.values())));
        }

        InstalledJvm installed(CommandContext context) {
            return context.jdks(java.path).choose(profile());
        }

        /** With no profile asked for, a user's program gets the game's own Java, or the one named, as it is. */
        InstalledJvm forAProgram(CommandContext context) {
            return profile() == null ? context.jdks(java.path).asItIs(jdkForAProgram(context)) : installed(context);
        }

        /** The same JDK, without waiting for it to be probed. */
        Jdk jdkForAProgram(CommandContext context) {
            return profile() == null
                    ? context.jdks(java.path).forPrograms()
                    : installed(context).jdk();
        }

        JvmSelector selector(CommandContext context, Pack pack) {
            return JvmSelector.of(context.jdks(java.path), profile(), pack);
        }
    }

    static final class Sources {
        @Option(
                names = {"--class-path", "-cp"},
                paramLabel = "PATH",
                descriptionKey = "option.class-path")
        @Nullable
        String classPath;

        @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "option.encoding")
        @Nullable
        String encoding;

        JavaSource read(String file) {
            return JavaSource.read(file, encoding);
        }

        Program compileForScheduling(JavaSource source, Jdk jdk) {
            try (Javac javac = new Javac(jdk)) {
                return javac.compile(source, libraries(), Javac.FOR_SCHEDULING);
            }
        }

        List<Path> libraries() {
            return Program.libraries(classPath);
        }
    }

    static final class Seconds {
        private static final int MOST = 86_400;

        @Option(names = "--seconds", paramLabel = "N", descriptionKey = "option.seconds")
        @Nullable
        String given;

        Duration or(int usual) {
            if (given == null) {
                return Duration.ofSeconds(usual);
            }
            double seconds = given.matches("\\d{1,9}(\\.\\d+)?") ? Double.parseDouble(given) : 0;
            if (seconds <= 0 || seconds > MOST) {
                throw new UserError("usage.seconds", Spelling.brief(given), MOST);
            }
            return Duration.ofMillis((long) Math.ceil(seconds * 1000));
        }
    }

    static final class Packs {
        @Option(names = "--pack", paramLabel = "DIR", descriptionKey = "option.pack")
        @Nullable
        String folder;
    }

    static final class Trust {
        @Option(names = "--trust", descriptionKey = "option.trust")
        boolean given;
    }

    static final class Force {
        @Option(names = "--force", descriptionKey = "option.force")
        boolean given;
    }

    static final class Format {
        @Option(names = "--json", descriptionKey = "option.json")
        boolean json;
    }
}

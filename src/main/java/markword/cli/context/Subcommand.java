package markword.cli.context;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import markword.game.campaign.JvmSelector;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdk;
import markword.lock.Profile;
import markword.program.ClassPath;
import markword.program.JavaSource;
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
public abstract class Subcommand {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int NO_JVM = 3;
    public static final int UNDECIDED = 4;

    /** {@link Main} reads it before anything else, so that errors in the other options are in that language. */
    @Option(names = "--lang", paramLabel = "LANG", descriptionKey = "option.lang", order = 90)
    @Nullable
    String language;

    @Option(names = "--plain", descriptionKey = "option.plain", order = 91)
    boolean plain;

    @Option(names = "--scroll", descriptionKey = "option.scroll", order = 91)
    boolean scroll;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            descriptionKey = "option.help",
            order = 92)
    public boolean help;

    /** Returns the exit status. */
    public abstract int run(CommandContext context);

    public static final class Java {
        @Option(names = "--java", paramLabel = "PATH", descriptionKey = "option.java")
        @Nullable
        public String path;
    }

    public static final class Jvms {
        @Option(names = "--jvm", paramLabel = "PROFILE", descriptionKey = "option.jvm")
        @Nullable
        String name;

        @Mixin
        public Java java = new Java();

        private @Nullable Jdk newer;

        /** For a program that the usual JDK is too old for. */
        void moveTo(Jdk jdk) {
            newer = jdk;
        }

        @Nullable
        public Profile profile() {
            return profile(name);
        }

        public static @Nullable Profile profile(@Nullable String name) {
            return name == null
                    ? null
                    : Named.find(Profile.values(), Spelling.fold(name))
                            .orElseThrow(() -> Spelling.unknown("error.no-profile", name, Named.ids(Profile.values())));
        }

        public InstalledJvm installed(CommandContext context) {
            return context.jdks(java.path).choose(profile());
        }

        /** With no profile asked for, a user's program gets the game's own Java, or the one named, as it is. */
        public InstalledJvm forAProgram(CommandContext context) {
            return profile() == null ? context.jdks(java.path).asItIs(jdkForAProgram(context)) : installed(context);
        }

        /** The same JDK, without waiting for it to be probed. */
        public Jdk jdkForAProgram(CommandContext context) {
            if (newer != null) {
                return newer;
            }
            return profile() == null
                    ? context.jdks(java.path).forPrograms()
                    : installed(context).jdk();
        }

        public JvmSelector selector(CommandContext context, Pack pack) {
            return JvmSelector.of(context.jdks(java.path), profile(), pack);
        }
    }

    public static final class Sources {
        @Option(
                names = {"--class-path", "-cp"},
                paramLabel = "PATH",
                descriptionKey = "option.class-path")
        @Nullable
        String classPath;

        @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "option.encoding")
        @Nullable
        String encoding;

        public JavaSource read(String file) {
            return JavaSource.read(file, encoding);
        }

        public List<Path> libraries() {
            return ClassPath.parse(classPath);
        }
    }

    public static final class Seconds {
        private static final int MOST = 86_400;

        @Option(names = "--seconds", paramLabel = "N", descriptionKey = "option.seconds")
        @Nullable
        public String given;

        public Duration or(int usual) {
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

    public static final class Packs {
        @Option(names = "--pack", paramLabel = "DIR", descriptionKey = "option.pack")
        @Nullable
        public String folder;
    }

    public static final class Trust {
        @Option(names = "--trust", descriptionKey = "option.trust")
        public boolean given;
    }

    public static final class Force {
        @Option(names = "--force", descriptionKey = "option.force")
        public boolean given;
    }

    public static final class Format {
        @Option(names = "--json", descriptionKey = "option.json")
        public boolean json;
    }
}

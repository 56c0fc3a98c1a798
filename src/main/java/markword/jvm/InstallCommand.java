package markword.jvm;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import markword.lock.Profile;

/** The one command that installs a JDK on this system, in a place where the search will find it. */
public final class InstallCommand {
    private InstallCommand() {}

    public static String command(Profile profile) {
        return profile == Profile.BIASED ? "markword doctor --fetch" : command(25);
    }

    public static String command(int feature) {
        return command(feature, System.getProperty("os.name"), InstallCommand::onPath);
    }

    static String command(int feature, String system, Predicate<String> has) {
        if (system.startsWith("Windows")) {
            return "winget install EclipseAdoptium.Temurin." + feature + ".JDK";
        }
        if (system.startsWith("Mac")) {
            return "brew install --cask temurin@" + feature;
        }
        // A distribution carries only one or two JDKs, so conda-forge, which has them all, comes first.
        for (String conda : List.of("micromamba", "mamba", "conda")) {
            if (has.test(conda)) {
                return conda + " create -y -p ~/.jdks/" + feature + " -c conda-forge openjdk=" + feature;
            }
        }
        String arch = System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "x64";
        return "mkdir -p ~/.jdks && curl -L https://api.adoptium.net/v3/binary/latest/" + feature + "/ga/linux/" + arch
                + "/jdk/hotspot/normal/eclipse | tar xz -C ~/.jdks";
    }

    private static boolean onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }
}

package markword;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.lock.Profile;

/** The JVMs that tests run on. Where CI demands every profile, a missing one fails; elsewhere it is a named skip. */
public final class Machines {
    public static final Path CACHE = Path.of("target", "test-cache", System.getProperty("markword.fork", "1"))
            .toAbsolutePath();
    public static final Jdks HERE = new Jdks(JdkSearch.find(null, System.getenv()), CACHE);

    private Machines() {}

    public static InstalledJvm installed(Profile profile) {
        require(HERE.installed(profile).isPresent(), "a JDK with the " + profile.id() + " profile");
        return HERE.installed(profile).orElseThrow();
    }

    public static Jdk jdk(int feature) {
        return jdk("JDK " + feature, jvm -> jvm.feature() == feature);
    }

    /** One update of a release, such as 21.0.2. */
    public static Jdk jdk(String update) {
        return jdk("JDK " + update, jvm -> jvm.version().split("-")[0].equals(update));
    }

    private static Jdk jdk(String name, Predicate<Jvm> wanted) {
        var found = HERE.defaults().stream()
                .filter(installed -> wanted.test(installed.jvm()))
                .findFirst();
        require(found.isPresent(), name);
        return found.orElseThrow().jdk();
    }

    public static List<org.junit.jupiter.api.Named<InstalledJvm>> all() {
        return HERE.allInstalled().stream()
                .map(installed -> org.junit.jupiter.api.Named.of(
                        installed.jvm().profile().id() + "-" + installed.jvm().feature(), installed))
                .toList();
    }

    public static void require(boolean present, String what) {
        if (Boolean.getBoolean("markword.everyJdk")) {
            assertThat(present).as("this run must have " + what).isTrue();
        } else if (!present) {
            System.out.println("Skipped, for want of " + what);
        }
        assumeTrue(present, "needs " + what);
    }
}

package markword.jvm;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Finds the JDKs to play on. */
public final class JdkSearch {
    private static final List<String> SYSTEM_SHELVES = List.of(
            "/usr/lib/jvm",
            "/usr/lib64/jvm",
            "/usr/java",
            "/opt",
            "/opt/java",
            "/opt/jdks",
            "/Library/Java/JavaVirtualMachines",
            "/opt/homebrew/opt",
            "/usr/local/opt",
            "/home/linuxbrew/.linuxbrew/opt",
            "/opt/conda/envs");
    private static final List<String> HOME_SHELVES = List.of(
            ".jdks",
            ".sdkman/candidates/java",
            "Library/Java/JavaVirtualMachines",
            ".gradle/jdks",
            ".asdf/installs/java",
            ".local/share/mise/installs/java",
            "scoop/apps",
            ".conda/envs",
            "miniconda3/envs",
            "anaconda3/envs",
            "miniforge3/envs",
            "micromamba/envs",
            ".local/share/mamba/envs");
    private static final List<String> WINDOWS_VENDORS =
            List.of("Java", "Eclipse Adoptium", "AdoptOpenJDK", "Microsoft", "Zulu", "Amazon Corretto", "BellSoft");

    private JdkSearch() {}

    /** The JDK that was named, or else those in {@code MARKWORD_JDKS}, or else all that can be found. */
    public static List<Jdk> find(@Nullable Path named, Map<String, String> environment) {
        if (named != null) {
            return List.of(required(named));
        }
        List<Path> listed = paths(environment.get("MARKWORD_JDKS"));
        if (!listed.isEmpty()) {
            return listed.stream().map(JdkSearch::required).distinct().toList();
        }
        return search(
                environment,
                Path.of(System.getProperty("user.home")),
                Flags.location(JdkSearch.class).resolveSibling("jdks"));
    }

    static List<Jdk> search(Map<String, String> environment, Path userHome, Path besideJar) {
        List<Path> shelves = new ArrayList<>(List.of(besideJar));
        SYSTEM_SHELVES.forEach(shelf -> shelves.add(Path.of(shelf)));
        HOME_SHELVES.forEach(shelf -> shelves.add(userHome.resolve(shelf)));
        paths(environment.get("SDKMAN_DIR")).forEach(root -> shelves.add(root.resolve("candidates/java")));
        paths(environment.get("MAMBA_ROOT_PREFIX")).forEach(root -> shelves.add(root.resolve("envs")));
        Stream.of("SCOOP", "SCOOP_GLOBAL")
                .flatMap(name -> paths(environment.get(name)).stream())
                .forEach(root -> shelves.add(root.resolve("apps")));
        paths(environment.get("PROGRAMDATA")).forEach(root -> shelves.add(root.resolve("scoop/apps")));
        List<Path> programFolders = new ArrayList<>(paths(environment.get("PROGRAMFILES")));
        paths(environment.get("LOCALAPPDATA")).forEach(root -> programFolders.add(root.resolve("Programs")));
        programFolders.forEach(root -> WINDOWS_VENDORS.forEach(vendor -> shelves.add(root.resolve(vendor))));

        List<Path> places = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"))));
        places.addAll(paths(environment.get("JAVA_HOME")));
        places.addAll(paths(environment.get("CONDA_PREFIX")));
        for (Path shelf : shelves) {
            File[] entries = shelf.toFile().listFiles(File::isDirectory);
            if (entries != null) {
                Arrays.stream(entries)
                        .sorted()
                        .flatMap(entry -> paths(entry.getPath()).stream())
                        .forEach(places::add);
            }
        }
        Map<Path, Jdk> found = new LinkedHashMap<>();
        places.forEach(place ->
                Jdk.at(place).filter(Jdk::isForThisSystem).ifPresent(jdk -> found.putIfAbsent(jdk.java(), jdk)));
        return List.copyOf(found.values());
    }

    private static Jdk required(Path place) {
        return Jdk.at(place).orElseThrow(() -> new UserError("jvm.not-a-jdk", place));
    }

    private static List<Path> paths(@Nullable String list) {
        try {
            return list == null
                    ? List.of()
                    : Arrays.stream(list.split(File.pathSeparator))
                            .filter(path -> !path.isBlank())
                            .map(Path::of)
                            .toList();
        } catch (InvalidPathException e) {
            // A name that this locale cannot spell is no place that we could start a JVM from.
            return List.of();
        }
    }

    /** The one that the game runs on. */
    public static Jdk own() {
        return required(Path.of(System.getProperty("java.home")));
    }
}

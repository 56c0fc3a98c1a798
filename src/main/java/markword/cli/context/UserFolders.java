package markword.cli.context;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import markword.text.TextFile;

/** Where each system expects a program to keep a user's data, and its cache. */
public record UserFolders(Path data, Path cache) {
    public static UserFolders of(String system, Path home, Function<String, Optional<String>> variables) {
        Optional<Path> chosen = variables.apply("MARKWORD_HOME").map(TextFile::path);
        if (chosen.isPresent()) {
            return new UserFolders(chosen.get(), chosen.get().resolve("cache"));
        }
        // A relative path would scatter progress over whichever folders the game is started in.
        BiFunction<String, String, Path> under = (variable, usual) -> variables
                .apply(variable)
                .map(TextFile::path)
                .filter(Path::isAbsolute)
                .orElse(home.resolve(usual))
                .resolve("markword");
        if (system.startsWith("Windows")) {
            return new UserFolders(
                    under.apply("APPDATA", "AppData/Roaming").resolve("data"),
                    under.apply("LOCALAPPDATA", "AppData/Local").resolve("cache"));
        }
        if (system.startsWith("Mac")) {
            return new UserFolders(
                    home.resolve("Library/Application Support/markword"), home.resolve("Library/Caches/markword"));
        }
        return new UserFolders(under.apply("XDG_DATA_HOME", ".local/share"), under.apply("XDG_CACHE_HOME", ".cache"));
    }

    /**
     * The progress file of that name. Release 1.0.0, on a Windows with no PowerShell, kept it under the current folder,
     * and one that is found there is copied to its proper place.
     */
    public Path progress(String name, Path current) {
        Path proper = data.resolve(name);
        Path stray = current.resolve("null/markword/data").resolve(name);
        if (Files.notExists(proper) && Files.isRegularFile(stray)) {
            try {
                Files.createDirectories(data);
                Files.copy(stray, proper);
            } catch (IOException e) {
                return stray;
            }
        }
        return proper;
    }
}

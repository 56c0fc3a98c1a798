package markword.game.campaign;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import markword.program.Precompiled;
import markword.story.Chapter;
import markword.story.MarkedSource;
import markword.story.Pack;
import markword.text.TextFile;
import markword.text.UserFile;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of programs beside a player's progress: their own edits, and whose code they have agreed to run.
 *
 * @param editor the command that they edit files with
 */
public record PlayerFiles(Path folder, @Nullable String editor) {
    /** It is written once, and is the player's from then on. */
    public Path edit(Pack pack, Chapter chapter, MarkedSource original) {
        Path file = folder.resolve("repairs")
                .resolve(pack.id())
                .resolve(chapter.id())
                .resolve(original.source().fileName())
                .toAbsolutePath();
        if (Files.notExists(file)) {
            write(file, original.text());
        }
        return file;
    }

    public boolean trusts(Pack pack) {
        return fingerprint(pack)
                .map(print -> Files.exists(folder.resolve("trusted").resolve(print)))
                .orElse(true);
    }

    public void trust(Pack pack) {
        fingerprint(pack).ifPresent(print -> write(folder.resolve("trusted").resolve(print), ""));
    }

    /** Of all the Java that a pack brings, if it brings any. */
    private static Optional<String> fingerprint(Pack pack) {
        List<String> code = pack.ownSources().stream()
                .map(source -> Precompiled.digest(source.text()))
                .distinct()
                .sorted()
                .toList();
        return code.isEmpty() ? Optional.empty() : Optional.of(Precompiled.digest(String.join("", code)));
    }

    private static void write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
        } catch (IOException e) {
            throw TextFile.trouble(file.toString(), e);
        }
        UserFile.of(file, text, false).write();
    }
}

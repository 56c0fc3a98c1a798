package markword.game.campaign;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.program.JavaSource;
import markword.program.Precompiled;
import markword.story.Chapter;
import markword.story.Folder;
import markword.story.MarkedSource;
import markword.story.Pack;
import markword.text.TextFile;
import markword.text.UserError;
import markword.text.UserFile;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of programs beside a player's progress: their own edits, whose code they have agreed to run, and where their packs are.
 *
 * @param editor the command that they edit files with
 */
public record PlayerFiles(Path folder, @Nullable String editor) {
    private static final String ACCEPTED = "accepted.txt";

    /** It is written once, and is the player's from then on. */
    public Path edit(Pack pack, Chapter chapter, MarkedSource original) {
        Path file = repairs(pack, chapter).resolve(original.source().fileName());
        if (Files.notExists(file)) {
            write(file, original.text());
        }
        return file;
    }

    private Path repairs(Pack pack, Chapter chapter) {
        return folder.resolve("repairs")
                .resolve(pack.id())
                .resolve(chapter.id())
                .toAbsolutePath();
    }

    /** The player may go on editing their file, so what was accepted is kept apart. */
    public void keepAccepted(Pack pack, Chapter chapter, MarkedSource repaired) {
        write(repairs(pack, chapter).resolve(ACCEPTED), repaired.text());
    }

    /** The edit that was accepted, or else the player's file as it stands, if they have changed it. */
    public Optional<MarkedSource> ownRepair(Pack pack, Chapter chapter, MarkedSource original) {
        return Stream.of(ACCEPTED, original.source().fileName())
                .map(repairs(pack, chapter)::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .map(file -> new MarkedSource(
                        original.name(),
                        TextFile.readLog(file, file.toString(), JavaSource.LARGEST)
                                .replace("\r\n", "\n")))
                .filter(copy -> copy.isMarked() && !copy.markedPart().equals(original.markedPart()));
    }

    /** Notes a pack's folder, so that a hand-in or a report can find it by its id. Nothing is lost if that fails. */
    public void remember(Pack pack) {
        try {
            if (pack.folder() instanceof Folder.OnDisk disk) {
                write(
                        folder.resolve("packs").resolve(pack.id()),
                        disk.root().toAbsolutePath().normalize().toString());
            }
        } catch (UserError notWritten) {
            return;
        }
    }

    /** Where a pack was last used from. */
    public Optional<Path> folderOf(String id) {
        Path note = folder.resolve("packs").resolve(id);
        return Files.isRegularFile(note)
                ? Optional.of(TextFile.path(TextFile.read(note, note.toString(), Folder.LARGEST_FILE)
                        .strip()))
                : Optional.empty();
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
        UserFile.of(file, text, true).write();
    }
}

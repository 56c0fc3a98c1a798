package markword.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import markword.story.Folder;
import markword.text.TextFile;

/** A file that the player saves from an editor. Some editors replace a file, so it is known by its time and size. */
final class SavedFile {
    private final Path path;
    private List<Long> lastRead;
    private List<Long> lastSeen;

    SavedFile(Path path) {
        this.path = path;
        lastRead = stamp();
        lastSeen = lastRead;
    }

    Path path() {
        return path;
    }

    /** Whether it has changed since it was read. */
    boolean isNew() {
        return !stamp().equals(lastRead);
    }

    /** Whether it is new and has stood still since the last look, so that the editor is done with it. */
    boolean wasSaved() {
        List<Long> before = lastSeen;
        lastSeen = stamp();
        return lastSeen.equals(before) && !lastSeen.equals(lastRead) && Files.exists(path);
    }

    String read() {
        lastRead = stamp();
        return TextFile.read(path, path.toString(), Folder.LARGEST_FILE);
    }

    private List<Long> stamp() {
        return List.of(path.toFile().lastModified(), path.toFile().length());
    }
}

package markword.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A file that the user asked for. It is written whole or not at all, and other content is replaced only with their leave.
 *
 * @param replaceable says whether the file that is already there may go
 */
public record UserFile(Path path, ByteBuffer content, Predicate<Path> replaceable) {
    public UserFile(Path path, String text, Predicate<Path> replaceable) {
        this(path, UTF_8.encode(text), replaceable);
    }

    public static UserFile of(Path path, String text, boolean force) {
        return new UserFile(path, text, existing -> force);
    }

    /** There is a file of that name, with something else in it. */
    public static final class Occupied extends UserError {
        private static final long serialVersionUID = 1;

        Occupied(Path path) {
            super("file.exists", path);
        }
    }

    /** Refuses now what writing would refuse, for a file that takes long to make. */
    public void requireRoom() {
        target();
    }

    public void write() {
        writeAll(List.of(this));
    }

    /** No file is touched until every one has been written in full under another name. */
    public static void writeAll(List<UserFile> files) {
        Map<Path, UserFile> byTarget = new LinkedHashMap<>();
        for (UserFile file : files) {
            if (byTarget.put(file.target(), file) != null) {
                throw new UserError("file.named-twice", file.path);
            }
        }
        Map<Path, Scratch> drafts = new LinkedHashMap<>();
        Path inHand = Path.of("");
        try {
            for (Map.Entry<Path, UserFile> file : byTarget.entrySet()) {
                inHand = file.getValue().path;
                Scratch draft = Scratch.beside(file.getKey());
                drafts.put(file.getKey(), draft);
                file.getValue().draft(draft.path(), file.getKey());
            }
            for (Map.Entry<Path, Scratch> draft : drafts.entrySet()) {
                inHand = draft.getKey();
                Files.move(draft.getValue().path(), draft.getKey(), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw TextFile.trouble(inHand.toString(), e);
        } finally {
            drafts.values().forEach(Scratch::close);
        }
    }

    /** Where the bytes will go, once links are followed; if they may go there. */
    private Path target() {
        try {
            if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                return path.toAbsolutePath().resolveSibling("").toRealPath().resolve(path.getFileName());
            }
            if (!Files.isRegularFile(path)) {
                throw new UserError(Files.isDirectory(path) ? "file.is-folder" : "file.not-plain", path);
            }

            long size = Files.size(path);
            boolean nothingIsLost = size == 0
                    || (size == content.remaining()
                            && ByteBuffer.wrap(Files.readAllBytes(path)).equals(content));
            if (!nothingIsLost && !replaceable.test(path)) {
                throw new Occupied(path);
            }
            return path.toRealPath();
        } catch (IOException e) {
            throw TextFile.trouble(path.toString(), e);
        }
    }

    private void draft(Path draft, Path target) throws IOException {
        // A private file stays private.
        if (Files.exists(target)
                && draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.SYNC)) {
            for (ByteBuffer rest = content.duplicate(); rest.hasRemaining(); ) {
                channel.write(rest);
            }
        }
    }
}

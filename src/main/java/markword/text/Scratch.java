package markword.text;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A temporary file or folder, which goes when it is closed or when the game ends, even by Ctrl-C. Its name has the game's
 * process id in it, so that a later run can sweep up after one that was killed.
 */
public final class Scratch implements AutoCloseable {
    private static final String PREFIX = ".markword-";
    private static final Set<Scratch> OPEN = new HashSet<>();
    private static boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Scratch::closeAll));
    }

    private final Path path;
    private volatile @Nullable Process writer;

    private interface Maker {
        Path make(String prefix) throws IOException;
    }

    private Scratch(Path path) {
        this.path = path;
    }

    /** A folder that only its owner can read, among the system's temporary files. */
    public static Scratch folder() throws IOException {
        return open(Files::createTempDirectory);
    }

    /** A folder from which a rename can move things into its parent. */
    public static Scratch folderIn(Path parent) throws IOException {
        sweep(parent.toFile());
        return open(prefix -> Files.createTempDirectory(parent, prefix));
    }

    /** An empty file that can be renamed to the target in one step. */
    static Scratch beside(Path target) throws IOException {
        sweep(target.resolveSibling("").toFile());
        return open(prefix -> Files.createFile(target.resolveSibling(prefix + UUID.randomUUID() + ".tmp")));
    }

    private static synchronized Scratch open(Maker maker) throws IOException {
        if (exiting) {
            throw new CancellationException();
        }
        Scratch scratch =
                new Scratch(maker.make(PREFIX + ProcessHandle.current().pid() + "-"));
        OPEN.add(scratch);
        return scratch;
    }

    /** Deletes what runs that were killed left among the system's temporary files. */
    public static void sweep() {
        sweep(new File(System.getProperty("java.io.tmpdir")));
    }

    private static void sweep(File folder) {
        for (String name : requireNonNullElse(folder.list(), new String[0])) {
            if (name.startsWith(PREFIX)
                    && name.matches("\\.markword-\\d{1,10}-(\\d+|[-\\p{XDigit}]{36}\\.tmp)")
                    && ProcessHandle.of(Long.parseLong(name.split("-", -1)[1])).isEmpty()) {
                delete(new File(folder, name).toPath());
            }
        }
    }

    public Path path() {
        return path;
    }

    /** Names a process that must be stopped first, or it would make the folder again. */
    public void writtenBy(Process process) {
        writer = process;
    }

    private static synchronized void closeAll() {
        exiting = true;
        List.copyOf(OPEN).forEach(Scratch::close);
    }

    /** On Windows a file cannot go while a child has it open, and is left to the next sweep. */
    @Override
    public void close() {
        synchronized (Scratch.class) {
            Process process = writer;
            if (process != null) {
                process.destroyForcibly().onExit().join();
            }
            delete(path);
            OPEN.remove(this);
        }
    }

    /** A folder is renamed first, so that a thread which is still at work can add nothing to it. */
    private static void delete(Path path) {
        File renamed = path.resolveSibling(path.getFileName() + "0").toFile();
        boolean isFolder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
        if (isFolder && path.toFile().renameTo(renamed)) {
            FileUtils.deleteQuietly(renamed);
        } else {
            path.toFile().delete();
        }
    }
}

package markword.jvm.fetch;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import markword.text.Spelling;
import markword.text.UserError;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Unpacks a zip or a gzipped tar into one folder, and puts nothing outside it. */
final class Unpacker {
    private static final long MOST_BYTES = 2L << 30;
    private static final int EXECUTABLE = 0100;

    private final Path root;

    /** They are made last, so that no file is ever written through one. */
    private final Map<Path, Path> links = new LinkedHashMap<>();

    private long written;

    private Unpacker(Path root) {
        this.root = root;
    }

    static void unpack(Path archive, Path folder) throws IOException {
        Unpacker unpacker = new Unpacker(Files.createDirectories(folder).toRealPath());
        try (InputStream in = new BufferedInputStream(Files.newInputStream(archive))) {
            in.mark(2);
            boolean zip = in.read() == 'P' && in.read() == 'K';
            in.reset();
            if (zip) {
                unpacker.zip(archive);
            } else {
                unpacker.tar(new TarArchiveInputStream(new GZIPInputStream(in, 1 << 16)));
            }
        }
        unpacker.link();
    }

    private void tar(TarArchiveInputStream tar) throws IOException {
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            if (entry.isDirectory()) {
                Files.createDirectories(inside(entry.getName()));
            } else if (entry.isSymbolicLink()) {
                noteLink(entry.getName(), entry.getLinkName());
            } else if (entry.isLink()) {
                try (InputStream same = Files.newInputStream(inside(entry.getLinkName()))) {
                    write(entry.getName(), same, entry.getMode());
                }
            } else {
                write(entry.getName(), tar, entry.getMode());
            }
        }
    }

    private void zip(Path archive) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
                if (entry.isDirectory()) {
                    Files.createDirectories(inside(entry.getName()));
                } else if (entry.isUnixSymlink()) {
                    noteLink(entry.getName(), zip.getUnixSymlink(entry));
                } else {
                    try (InputStream in = zip.getInputStream(entry)) {
                        write(entry.getName(), in, entry.getUnixMode());
                    }
                }
            }
        }
    }

    private Path inside(String name) {
        return requireInside(root.resolve(name).normalize(), name);
    }

    private Path requireInside(Path path, String name) {
        if (!path.startsWith(root)) {
            throw new UserError("fetch.outside", Spelling.brief(name));
        }
        return path;
    }

    /** A zip that was made on Windows has no modes. */
    private void write(String name, InputStream content, int mode) throws IOException {
        Path file = inside(name);
        Files.createDirectories(file.resolveSibling(""));
        try (OutputStream out = Files.newOutputStream(file)) {
            written += IOUtils.copyLarge(content, out, 0, MOST_BYTES - written + 1);
        }
        if (written > MOST_BYTES) {
            throw new UserError("fetch.too-large");
        }
        if ((mode & EXECUTABLE) != 0 || name.matches("(.*/)?(bin/[^/]+|jspawnhelper)")) {
            file.toFile().setExecutable(true, false);
        }
    }

    private void noteLink(String name, String target) throws IOException {
        Path link = inside(name);
        requireInside(link.resolveSibling(target).normalize(), name);
        Files.createDirectories(link.resolveSibling(""));
        links.put(link, Path.of(target));
    }

    /** One link may lead out by way of another, which only the file system can tell. */
    private void link() throws IOException {
        for (Map.Entry<Path, Path> link : links.entrySet()) {
            Files.createSymbolicLink(link.getKey(), link.getValue());
        }
        for (Path link : links.keySet()) {
            if (Files.exists(link)) {
                requireInside(link.toRealPath(), root.relativize(link).toString());
            } else {
                Files.delete(link);
            }
        }
    }
}

package markword.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** Turns what a user saved into text. */
public final class TextFile {
    public static final int MEGABYTE = 1 << 20;

    public static final class WrongEncoding extends UserError {
        private static final long serialVersionUID = 1;

        public WrongEncoding(String name) {
            super("file.not-utf8", name);
        }
    }

    private TextFile() {}

    public static String read(Path file, String name, int limit) {
        return read(file, name, limit, UTF_8);
    }

    /** @param encoding the one that the user named with {@code --encoding}, if any */
    public static String readAs(String file, int limit, @Nullable String encoding) {
        try {
            return read(path(file), file, limit, encoding == null ? UTF_8 : Charset.forName(encoding));
        } catch (IllegalArgumentException e) {
            throw new UserError("program.no-encoding", Spelling.brief(String.valueOf(encoding)));
        } catch (WrongEncoding e) {
            throw encoding == null
                    ? new UserError("program.not-utf8", file)
                    : new UserError("program.other-encoding", file, encoding);
        }
    }

    public static String read(Path file, String name, int limit, Charset charset) {
        return read(file, name, limit, in -> joined(lines(in, name, limit, charset)));
    }

    private static String read(Path file, String name, int limit, Function<InputStream, String> reading) {
        if (Files.isDirectory(file)) {
            throw new UserError("file.is-folder", name);
        }
        if (file.toFile().length() > limit) {
            throw new InputTooLarge("file.too-big", name, limit / 1024);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return reading.apply(in);
        } catch (IOException e) {
            throw trouble(name, e);
        }
    }

    public static String read(InputStream in, String name, int limit) {
        return joined(lines(in, name, limit));
    }

    /**
     * A log, in which any program may have left a byte that is no text. Each such byte becomes U+FFFD, and NULs stay.
     */
    public static String readLog(InputStream in, String name, int limit) {
        try {
            return IOUtils.toString(reader(in, name, limit, UTF_8, CodingErrorAction.REPLACE));
        } catch (IOException e) {
            throw trouble(name, e);
        }
    }

    public static String readLog(Path file, String name, int limit) {
        return read(file, name, limit, in -> readLog(in, name, limit));
    }

    private static String joined(Iterator<String> lines) {
        StringBuilder text = new StringBuilder();
        lines.forEachRemaining(line -> text.append(line).append('\n'));
        return text.toString();
    }

    /** The lines, as they arrive. They are UTF-8, or what a byte-order mark says. */
    public static Iterator<String> lines(InputStream in, String name, int limit) {
        return lines(in, name, limit, UTF_8);
    }

    private static Iterator<String> lines(InputStream in, String name, int limit, Charset unmarked) {
        try {
            BufferedReader reader = new BufferedReader(reader(in, name, limit, unmarked, CodingErrorAction.REPORT));
            return Stream.generate(() -> line(reader, name))
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow)
                    .iterator();
        } catch (IOException e) {
            throw trouble(name, e);
        }
    }

    private static Reader reader(
            InputStream in, String name, int limit, Charset unmarked, CodingErrorAction onStrayByte)
            throws IOException {
        InputStream bounded = BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(limit + 1L)
                .setOnMaxCount((most, count) -> {
                    throw new InputTooLarge("file.too-big", name, limit / 1024);
                })
                .get();
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bounded)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = Charset.forName(requireNonNullElse(marked.getBOMCharsetName(), unmarked.name()));
        return new InputStreamReader(marked, charset.newDecoder().onMalformedInput(onStrayByte));
    }

    private static Optional<String> line(BufferedReader reader, String name) {
        try {
            String line = reader.readLine();
            if (line != null && line.indexOf(0) >= 0) {
                throw new WrongEncoding(name);
            }
            return Optional.ofNullable(line);
        } catch (IOException e) {
            throw trouble(name, e);
        }
    }

    /**
     * The file that was named at the prompt, where no shell has taken off its quotes or expanded its tilde. What people
     * say after "save" is mostly no file's name, so it must have an ending or a folder, and quotes round any spaces.
     */
    public static Optional<Path> typedPath(String typed) {
        boolean quoted = typed.matches("\".*\"|'.*'");
        String name = quoted ? typed.substring(1, typed.length() - 1) : typed;
        boolean inFolder = name.matches("(~|\\.{1,2}|[A-Za-z]:)?[/\\\\].*[^/\\\\]");
        boolean hasEnding = name.matches(".*[^.\\s]\\.[A-Za-z][A-Za-z0-9]{0,9}") && (quoted || !name.contains(" "));
        if (!inFolder && !hasEnding) {
            return Optional.empty();
        }
        return Optional.of(path(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name));
    }

    public static UserError trouble(String name, IOException e) {
        if (e instanceof CharacterCodingException) {
            return new WrongEncoding(name);
        } else if (e instanceof NoSuchFileException) {
            return new UserError("file.missing", name);
        } else if (e instanceof FileAlreadyExistsException) {
            return new UserError("file.exists", name);
        } else if (e instanceof AccessDeniedException) {
            return new UserError("file.denied", name);
        }
        return new UserError(
                "file.failed",
                name,
                String.valueOf(e instanceof FileSystemException known ? known.getReason() : e.getMessage()));
    }

    public static Path path(String typed) {
        // To Java an empty name is the current folder. To a user it is a variable that was not set.
        if (typed.isBlank()) {
            throw new UserError("file.no-name");
        }
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new UserError("file.bad-name", typed);
        }
    }
}

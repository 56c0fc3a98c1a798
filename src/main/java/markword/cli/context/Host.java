package markword.cli.context;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import markword.text.TextFile;

/**
 * What the game is started in.
 *
 * @param terminal whether both input and output are a terminal
 * @param nativeCharset the console's code page, or the locale's encoding
 */
public record Host(
        Map<String, String> environment,
        InputStream in,
        OutputStream out,
        OutputStream err,
        boolean terminal,
        Charset nativeCharset) {
    public static Host system() {
        // Without this, JDK 22 to 24 have a console even in a pipe.
        System.setProperty("jdk.console", "java.base");
        boolean terminal = System.console() != null;
        String console = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
        String charset = terminal && console != null ? console : System.getProperty("native.encoding");
        // Windows has one variable under any case, and shells such as Git Bash put them all in capitals.
        Map<String, String> environment = new TreeMap<>(
                File.separatorChar == '\\' ? String.CASE_INSENSITIVE_ORDER : Comparator.<String>naturalOrder());
        environment.putAll(System.getenv());
        return new Host(
                environment,
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                terminal,
                Charset.isSupported(charset) ? Charset.forName(charset) : UTF_8);
    }

    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** The launcher passes the player's own locale where it has had to start Java in another. */
    public Optional<String> locale() {
        return Stream.of("MARKWORD_LOCALE", "LC_ALL", "LC_MESSAGES", "LANG")
                .flatMap(name -> variable(name).stream())
                .findFirst();
    }

    /** The console's own, such as GBK. Plain ASCII could show no Chinese at all, so there UTF-8 is the better bet. */
    public Charset charset() {
        return nativeCharset.equals(StandardCharsets.US_ASCII) ? UTF_8 : nativeCharset;
    }

    /** Other code pages lack the glyphs, or draw them twice as wide. A locale can veto them, and cannot supply them. */
    boolean drawsBoxes() {
        boolean wanted = locale().map(name -> name.toLowerCase(Locale.ROOT).contains("utf"))
                .orElse(nativeCharset.equals(UTF_8));
        return wanted && charset().equals(UTF_8) && !variable("TERM").equals(Optional.of("dumb"));
    }

    public UserFolders folders() {
        return UserFolders.of(
                System.getProperty("os.name"), TextFile.path(System.getProperty("user.home")), this::variable);
    }
}

package markword.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import markword.text.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * One Java file.
 *
 * @param name what the user calls it
 * @param savedAs its encoding, if it was read from a disk, where the program's other files may lie beside it
 */
public record JavaSource(
        String name,
        String text,
        List<String> lines,
        @Nullable Charset savedAs) {
    public static final int LARGEST = TextFile.MEGABYTE;

    public JavaSource(String name, String text) {
        this(name, text, text.lines().toList(), null);
    }

    /** @param encoding the one that the user named, if any */
    public static JavaSource read(String file, @Nullable String encoding) {
        String text = TextFile.readAs(file, LARGEST, encoding);
        return new JavaSource(file, text, text.lines().toList(), encoding == null ? UTF_8 : Charset.forName(encoding));
    }

    public static boolean isNamedLikeOne(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith(".java");
    }

    public String fileName() {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1);
    }

    /** The name that javac is told, and makes a class's name of where the file declares none. */
    public String compiledAs() {
        String stem =
                fileName().replaceFirst("(?i)(\\.java)?(\\.\\w+)?$", "").replaceAll("\\P{javaJavaIdentifierPart}", "_");
        return (stem.matches("\\p{javaJavaIdentifierStart}.*") ? stem : "Main" + stem) + ".java";
    }

    /** Counted from one, and empty where there is none. */
    public String line(int number) {
        return number < 1 || number > lines.size() ? "" : lines.get(number - 1);
    }
}

package markword.program;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The classes on a user's class path. Those that a program can come to get hooks, as its own do. */
public final class ClassPath {
    private static final int CLASS_CONSTANT = 7;
    /** Their locks and files are not what anyone came to see. */
    private static final Pattern LOGGING =
            Pattern.compile("(org/slf4j|ch/qos/logback|org/apache/(logging|log4j|commons/logging)|org/openjdk/jol)/.*");

    private ClassPath() {}
    /** A class path as a user writes it, where {@code lib/*} stands for the jars in a folder. */
    public static List<Path> parse(@Nullable String classPath) {
        List<Path> libraries = new ArrayList<>();
        for (String given : classPath == null ? new String[0] : classPath.split(File.pathSeparator)) {
            boolean everyJar = given.endsWith("*");
            Path path = entry(everyJar ? given.substring(0, given.length() - 1) + "." : given);
            File[] jars = everyJar ? path.toFile().listFiles((folder, name) -> name.matches("(?i).*\\.jar")) : null;
            libraries.addAll(
                    jars == null
                            ? List.of(path)
                            : Stream.of(jars).map(File::toPath).sorted().toList());
        }
        return libraries;
    }

    public static Path entry(String given) {
        Path path = TextFile.path(given).toAbsolutePath();
        if (!Files.exists(path)) {
            throw new UserError("file.missing", given);
        }
        return path;
    }

    /**
     * A program that is compiled already.
     *
     * @param named the class to start, or null for the one in the first entry's manifest
     */
    public static Program program(List<Path> entries, @Nullable String named) {
        String main = (named == null ? mainClassOf(entries.get(0)) : named).replace('.', '/');
        try (URLClassLoader loader = loader(entries)) {
            byte[] bytes = read(loader, main)
                    .orElseThrow(() -> new UserError("program.no-class", Spelling.brief(main.replace('/', '.'))));
            return new Program(sourceOf(bytes), List.of(bytes), Map.of(), entries, List.of(), main, null);
        } catch (IOException e) {
            throw TextFile.trouble(main, e);
        }
    }

    private static String mainClassOf(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            return Optional.ofNullable(jar.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS))
                    .orElseThrow(() -> new UserError("program.no-main-class", String.valueOf(file.getFileName())))
                    .strip();
        } catch (IOException e) {
            throw new UserError("program.not-a-jar", String.valueOf(file.getFileName()));
        }
    }

    /** The program with every class of its class path that it names, directly or not. As it was, if those are too many. */
    public static Program withLibraries(Program program, int most) {
        if (program.libraries().isEmpty()) {
            return program;
        }
        List<byte[]> classes = new ArrayList<>(program.classFiles());
        Map<String, JavaSource> elsewhere = new HashMap<>(program.elsewhere());
        Set<String> seen = new HashSet<>();
        classes.forEach(bytes -> seen.add(ClassFiles.reader(bytes).getClassName()));
        try (URLClassLoader loader = loader(program.libraries())) {
            for (int i = 0; i < classes.size() && classes.size() <= most; i++) {
                for (String name : named(classes.get(i))) {
                    boolean wanted = seen.add(name)
                            && !name.startsWith("java/")
                            && !LOGGING.matcher(name).matches();
                    for (byte[] bytes : wanted ? read(loader, name).stream().toList() : List.<byte[]>of()) {
                        classes.add(bytes);
                        JavaSource source = sourceOf(bytes);
                        if (!source.equals(program.source())) {
                            elsewhere.put(name, source);
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw TextFile.trouble(program.source().name(), e);
        }
        return classes.size() > most
                ? program
                : new Program(
                        program.source(),
                        classes,
                        elsewhere,
                        program.libraries(),
                        program.supplied(),
                        program.main(),
                        program.audit());
    }

    public static boolean has(List<Path> entries, String type) {
        try (URLClassLoader loader = loader(entries)) {
            return loader.findResource(type + ".class") != null;
        } catch (IOException e) {
            throw TextFile.trouble(type, e);
        }
    }

    /** It defines no class. It is here for its reading of manifests and of multi-release jars. */
    private static URLClassLoader loader(List<Path> entries) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : entries) {
            urls.add(entry.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), null);
    }

    private static Optional<byte[]> read(URLClassLoader loader, String type) throws IOException {
        try (InputStream in =
                loader.findResource(type + ".class") == null ? null : loader.getResourceAsStream(type + ".class")) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }

    private static List<String> named(byte[] classFile) {
        ClassReader reader = ClassFiles.reader(classFile);
        char[] buffer = new char[reader.getMaxStringLength()];
        List<String> names = new ArrayList<>();
        for (int i = 1; i < reader.getItemCount(); i++) {
            int at = reader.getItem(i);
            if (at > 0 && reader.readByte(at - 1) == CLASS_CONSTANT) {
                names.add(reader.readUTF8(at, buffer));
            }
        }
        return names;
    }

    private static JavaSource sourceOf(byte[] classFile) {
        ClassNode type = new ClassNode();
        ClassFiles.reader(classFile).accept(type, ClassReader.SKIP_CODE);
        return new JavaSource(requireNonNullElse(type.sourceFile, ClassFiles.simpleName(type.name) + ".class"), "");
    }
}

package markword.program;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import markword.text.TextFile;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A compiled file. */
public record Program(
        JavaSource source,
        List<byte[]> classFiles,
        List<Path> libraries,
        @Nullable Audit audit) {
    public Program(JavaSource source, List<byte[]> classFiles, List<Path> libraries) {
        this(source, classFiles, libraries, null);
    }

    /** The same, with another static method in the place of main. */
    public Program startingAt(String name) {
        List<byte[]> changed = new ArrayList<>();
        for (ClassNode type : classes()) {
            type.methods.removeIf(Program::isMain);
            type.methods.stream().filter(method -> method.name.equals(name)).forEach(method -> method.name = "main");
            changed.add(ClassFiles.write(type));
        }
        return new Program(source, changed, libraries, audit);
    }
    /** A fresh copy of each class, in the order of the source. */
    public List<ClassNode> classes() {
        return classFiles.stream()
                .map(ClassFiles::read)
                .sorted(Comparator.comparingInt(ClassFiles::firstLine))
                .toList();
    }

    /** The class that the file is named for, if that has a main method, and else the first that does. */
    public ClassNode mainClass(List<ClassNode> classes) {
        String named = "/" + source.compiledAs().replace(".java", "");
        return classes.stream()
                .filter(type -> type.methods.stream().anyMatch(Program::isMain))
                .min(Comparator.comparing((ClassNode type) -> !("/" + type.name).endsWith(named))
                        .thenComparing(type -> type.name.contains("$")))
                .orElseThrow(() -> new UserError("program.no-main", source.name()));
    }

    public List<Path> classPath(TemporaryJar classes) {
        return Stream.concat(Stream.of(classes.path()), libraries.stream()).toList();
    }

    private static boolean isMain(MethodNode method) {
        return method.name.equals("main")
                && Set.of("([Ljava/lang/String;)V", "()V").contains(method.desc);
    }

    /** A class path as a user writes it, where {@code lib/*} stands for the jars in a folder. */
    public static List<Path> libraries(@Nullable String classPath) {
        List<Path> libraries = new ArrayList<>();
        for (String entry : classPath == null ? new String[0] : classPath.split(File.pathSeparator)) {
            boolean everyJar = entry.endsWith("*");
            Path path = TextFile.path(everyJar ? entry.substring(0, entry.length() - 1) + "." : entry)
                    .toAbsolutePath();
            if (!Files.exists(path)) {
                throw new UserError("file.missing", entry);
            }
            File[] jars = everyJar ? path.toFile().listFiles((folder, name) -> name.matches("(?i).*\\.jar")) : null;
            libraries.addAll(
                    jars == null
                            ? List.of(path)
                            : Stream.of(jars).map(File::toPath).sorted().toList());
        }
        return libraries;
    }
}

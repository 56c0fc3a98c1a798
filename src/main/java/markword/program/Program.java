package markword.program;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import markword.program.rewrite.Code;
import markword.program.rewrite.Lambdas;
import markword.text.Message;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A compiled program.
 *
 * @param source the file that the user named
 * @param elsewhere the file of each class that is not in that one, by its internal name
 * @param main the internal name of the class to start, if the user named one
 * @param supplied what had to be added or changed before it would compile
 */
public record Program(
        JavaSource source,
        List<byte[]> classFiles,
        Map<String, JavaSource> elsewhere,
        List<Path> libraries,
        List<Message> supplied,
        @Nullable String main,
        @Nullable Audit audit) {
    private static final int FIRST_WITH_SHORT_MAIN = 25;

    public Program(JavaSource source, List<byte[]> classFiles) {
        this(source, classFiles, Map.of(), List.of(), List.of(), null, null);
    }

    /** The same classes, as a repair or the original that one is held against. */
    public Program audited(JavaSource shown, @Nullable Audit marks) {
        return new Program(shown, classFiles, elsewhere, libraries, supplied, main, marks);
    }

    /** @param type a class's internal name. The class that is made of a lambda goes with its host */
    public SourceFile fileOf(String type) {
        int lambda = type.indexOf(Lambdas.INFIX);
        JavaSource other = elsewhere.get(lambda < 0 ? type : type.substring(0, lambda));
        return other == null ? new SourceFile(source, true) : new SourceFile(other, false);
    }

    /** The oldest Java whose launcher can start it. */
    public int leastRelease() {
        List<ClassNode> classes = classes();
        ClassNode start = mainClass(classes);
        boolean classic = start.methods.stream()
                .anyMatch(method -> isMain(method)
                        && !method.desc.equals("()V")
                        && Code.has(method.access, Opcodes.ACC_STATIC)
                        && Code.has(method.access, Opcodes.ACC_PUBLIC));
        return classic ? ClassFiles.release(start) : Math.max(ClassFiles.release(start), FIRST_WITH_SHORT_MAIN);
    }

    public Program startingIn(String className) {
        return new Program(source, classFiles, elsewhere, libraries, supplied, className.replace('.', '/'), audit);
    }

    /** The same, with another static method in the place of main. */
    public Program startingAt(String name) {
        List<byte[]> changed = new ArrayList<>();
        for (ClassNode type : classes()) {
            type.methods.removeIf(Program::isMain);
            type.methods.stream().filter(method -> method.name.equals(name)).forEach(method -> method.name = "main");
            changed.add(ClassFiles.write(type));
        }
        return new Program(source, changed, elsewhere, libraries, supplied, main, audit);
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
                .filter(type -> main == null ? !elsewhere.containsKey(type.name) : type.name.equals(main))
                .filter(type -> type.methods.stream().anyMatch(Program::isMain))
                .min(Comparator.comparing((ClassNode type) -> !("/" + type.name).endsWith(named))
                        .thenComparing(type -> type.name.contains("$")))
                .orElseThrow(
                        () -> new UserError("program.no-main", main == null ? source.name() : main.replace('/', '.')));
    }

    public List<Path> classPath(TemporaryJar classes) {
        return Stream.concat(Stream.of(classes.path()), libraries.stream()).toList();
    }

    private static boolean isMain(MethodNode method) {
        return method.name.equals("main")
                && Set.of("([Ljava/lang/String;)V", "()V").contains(method.desc);
    }
}

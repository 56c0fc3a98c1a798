package markword.program;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.jvm.ChildJvm;
import markword.jvm.Flags;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdk;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.lock.Profile;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.text.UserError;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Where the bytes of a program's own objects go, on one JVM. None of its code is run. */
public record ClassLayouts(Program program, Jvm jvm, List<OfClass> classes) {
    private static final int MOST_CLASSES = 200;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    public record Slot(int offset, int size, String field) {}

    public record OfClass(String name, int header, int size, List<Slot> fields) {}

    /** With a full header and with a compact one, as far as this machine has them. */
    public static List<ClassLayouts> of(JavaSource source, List<Path> libraries, Jdks jdks) {
        Optional<InstalledJvm> compact = jdks.installed(Profile.COMPACT);
        Optional<InstalledJvm> full = compact.flatMap(installed -> jdks.installed(installed.jdk(), Profile.LIGHTWEIGHT))
                .or(() -> jdks.defaults().stream()
                        .filter(installed -> installed.usual() != Profile.COMPACT)
                        .findFirst());
        List<InstalledJvm> both = Stream.concat(full.stream(), compact.stream()).toList();
        if (both.isEmpty()) {
            throw jdks.missing(Profile.STACK);
        }
        Map<Jdk, Program> compiled = new HashMap<>();
        return both.stream()
                .map(installed -> of(
                        compiled.computeIfAbsent(installed.jdk(), jdk -> Javac.compile(jdk, source, libraries)),
                        installed))
                .toList();
    }

    private static ClassLayouts of(Program program, InstalledJvm installed) {
        List<ClassNode> all = program.classes();
        List<String> names = all.stream()
                .filter(type ->
                        (type.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE | Opcodes.ACC_SYNTHETIC)) == 0)
                .map(ClassFiles::binaryName)
                .toList();
        if (names.isEmpty() || names.size() > MOST_CLASSES) {
            throw new UserError(
                    names.isEmpty() ? "layout.no-class" : "layout.too-many",
                    program.source().name(),
                    MOST_CLASSES);
        }
        try (TemporaryJar jar = new TemporaryJar(all);
                ChildJvm child = new ChildJvm(
                        installed.jdk(),
                        Flags.layout(installed.jvm().profile()),
                        program.classPath(jar),
                        Protocol.LAYOUT_MAIN,
                        names)) {
            return new ClassLayouts(
                    program,
                    installed.jvm(),
                    names.stream()
                            .map(name -> read(name, new Cells(child.receive(PATIENCE))))
                            .toList());
        }
    }

    private static OfClass read(String name, Cells cells) {
        OfClass layout = new OfClass(name, cells.number(), cells.number(), new ArrayList<>());
        while (cells.hasMore()) {
            layout.fields.add(new Slot(cells.number(), cells.number(), cells.text()));
        }
        return layout;
    }
}

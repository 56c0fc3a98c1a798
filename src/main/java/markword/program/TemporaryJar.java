package markword.program;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import markword.text.Scratch;
import markword.text.TextFile;
import org.objectweb.asm.tree.ClassNode;

/** Classes for a child's class path, in a file that is gone when the game is, even after Ctrl-C. */
public final class TemporaryJar implements AutoCloseable {
    private final Scratch folder;

    public TemporaryJar(List<ClassNode> classes) {
        this(classes, Map.of());
    }

    public TemporaryJar(List<ClassNode> classes, Map<String, String> attributes) {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.forEach(manifest.getMainAttributes()::putValue);
        try {
            folder = Scratch.folder();
            try (JarOutputStream jar =
                    new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(path())), manifest)) {
                for (ClassNode type : classes) {
                    jar.putNextEntry(new JarEntry(type.name + ".class"));
                    jar.write(ClassFiles.write(type));
                }
            }
        } catch (IOException e) {
            throw TextFile.trouble(System.getProperty("java.io.tmpdir"), e);
        }
    }

    public Path path() {
        return folder.path().resolve("classes.jar");
    }

    @Override
    public void close() {
        folder.close();
    }
}

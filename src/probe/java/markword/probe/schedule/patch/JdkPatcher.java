package markword.probe.schedule.patch;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.probe.Signals;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** The child that writes a jar of its own JDK's classes, with hooks in them. It tells how far it is, in per cent. */
public final class JdkPatcher {
    private static final String[] GATE = {"Gate", "Diverted", "Listener", "Listener$Call", "Memory"};
    private static final int MAJOR_VERSION_AT = 7;

    private final Map<String, byte[]> originals = new TreeMap<>();
    private final Map<String, String> superclasses = new HashMap<>();
    private final ZipOutputStream jar;
    private int written;

    private JdkPatcher(ZipOutputStream jar) {
        this.jar = jar;
    }

    /** @param args the file to write */
    public static void main(String[] args) throws IOException {
        Signals.ignoreCtrlC();
        try (ZipOutputStream jar =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Paths.get(args[0])), 1 << 16))) {
            new JdkPatcher(jar).patch();
        }
        tell(Cells.of(ScheduleProtocol.VERDICT));
    }

    private static void tell(Cells.Builder line) throws IOException {
        System.out.write(line.framed());
        if (System.out.checkError()) {
            // The game is gone.
            Runtime.getRuntime().halt(0);
        }
    }

    private void patch() throws IOException {
        Path archive = Paths.get(System.getProperty("java.home"), "lib", "rt.jar");
        boolean modular = !Files.exists(archive);
        FileSystem files = modular
                ? FileSystems.getFileSystem(URI.create("jrt:/"))
                : FileSystems.newFileSystem(archive, (ClassLoader) null);
        read(files.getPath(modular ? "/modules/java.base" : "/"));
        for (String name : GATE) {
            String internal = "markword/probe/gate/" + name;
            try (DataInputStream in = new DataInputStream(
                    requireNonNull(JdkPatcher.class.getResourceAsStream("/" + internal + ".class")))) {
                write(internal, NativeBodies.fill(new ClassReader(in), modular));
            }
        }
        new ArrayList<>(originals.keySet()).parallelStream().forEach(name -> {
            byte[] original = requireNonNull(originals.get(name));
            byte[] patched = ClassPatcher.patch(reader(original), superclasses);
            patched[MAJOR_VERSION_AT] = original[MAJOR_VERSION_AT];
            write(name, patched);
        });
    }

    private void read(Path root) throws IOException {
        try (Stream<Path> files =
                Stream.concat(Files.walk(root.resolve("java")), Files.walk(root.resolve("sun/util/calendar")))) {
            for (Path file : (Iterable<Path>) files::iterator) {
                String path = root.relativize(file).toString();
                String name = path.substring(0, Math.max(0, path.lastIndexOf(".class")));
                if (PatchedClasses.hasHooks(name)) {
                    byte[] bytes = Files.readAllBytes(file);
                    originals.put(name, bytes);
                    superclasses.put(name, reader(bytes).getSuperName());
                }
            }
        }
    }

    /** ASM refuses a release that is newer than itself. */
    private static ClassReader reader(byte[] original) {
        byte[] bytes = original.clone();
        bytes[MAJOR_VERSION_AT] = (byte) Math.min(original[MAJOR_VERSION_AT], Opcodes.V25);
        return new ClassReader(bytes);
    }

    /** Uncompressed, since every child reads hundreds of them as it starts. */
    private synchronized void write(String name, byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, bytes.length);
        ZipEntry entry = new ZipEntry(name + ".class");
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(sum.getValue());
        try {
            jar.putNextEntry(entry);
            jar.write(bytes);
            if (++written % 100 == 0) {
                tell(Cells.of(ScheduleProtocol.PROGRESS).put(100L * written / (originals.size() + GATE.length)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package markword.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.probe.Cells;
import markword.probe.Protocol;

/** The story's programs and their patches, which the build compiles. So they open at once, and need no compiler. */
public final class Precompiled {
    public static final String FOLDER = "programs";

    private Precompiled() {}

    public static Program orCompile(JavaSource source, Jdk jdk) {
        return find(source).orElseGet(() -> {
            try (Javac javac = new Javac(jdk)) {
                return javac.compile(source, List.of(), Javac.FOR_SCHEDULING);
            }
        });
    }

    public static Optional<Program> find(JavaSource source) {
        try (InputStream in = Precompiled.class.getResourceAsStream("/" + FOLDER + "/" + digest(source.text()))) {
            if (in == null) {
                return Optional.empty();
            }
            List<byte[]> classes = new ArrayList<>();
            for (Cells cells = new Cells(new String(in.readAllBytes(), UTF_8)); cells.hasMore(); ) {
                classes.add(cells.bytes());
            }
            return Optional.of(new Program(source, classes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Leaves a file for each source in the folder, and no other. */
    public static void write(List<JavaSource> sources, Path folder) throws IOException {
        Map<String, JavaSource> missing = new HashMap<>();
        sources.forEach(source -> missing.put(digest(source.text()), source));
        try (Stream<Path> files = Files.list(Files.createDirectories(folder));
                Javac javac = new Javac(JdkSearch.own())) {
            for (Path file : files.toList()) {
                if (missing.remove(String.valueOf(file.getFileName())) == null) {
                    Files.delete(file);
                }
            }
            List<String> options = Stream.concat(Javac.FOR_SCHEDULING.stream(), Stream.of("--release", "17"))
                    .toList();
            for (Map.Entry<String, JavaSource> source : missing.entrySet()) {
                Cells.Builder classes = Cells.of(Protocol.Javac.CLASSES);
                javac.compile(source.getValue(), List.of(), options)
                        .classFiles()
                        .forEach(classes::put);
                Files.writeString(folder.resolve(source.getKey()), classes.toString());
            }
        }
    }

    public static String digest(String text) {
        try {
            return HexFormat.of()
                    .formatHex(
                            java.security.MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (java.security.NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}

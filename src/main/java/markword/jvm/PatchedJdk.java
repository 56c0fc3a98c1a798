package markword.jvm;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.text.Scratch;
import markword.text.TextFile;
import org.jspecify.annotations.Nullable;

/** A JDK whose own classes have a scheduler's hooks in them. They are rewritten once, and kept until the JDK or the patcher changes. */
public final class PatchedJdk {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String GATE = "markword.probe.gate";
    private static final List<String> PATCHER = List.of(
            "gate/Gate",
            "gate/Diverted",
            "gate/Listener",
            "gate/Listener$Call",
            "gate/Memory",
            "schedule/patch/JdkPatcher",
            "schedule/patch/ClassPatcher",
            "schedule/patch/MethodPatcher",
            "schedule/patch/Diversions",
            "schedule/patch/NativeBodies",
            "schedule/patch/PatchedClasses",
            "schedule/patch/Trusted");

    private final Jdk jdk;
    private final Path folder;
    private @Nullable Path jar;

    PatchedJdk(Jdk jdk, Path folder) {
        this.jdk = jdk;
        this.folder = folder;
    }

    public Jdk jdk() {
        return jdk;
    }

    /** The flags that put the rewritten classes in place of the JDK's. */
    public List<String> flags() {
        Path classes = prepare(percent -> {});
        List<String> flags = new ArrayList<>(List.of("-XX:-CheckIntrinsics", "-XX:-VMContinuations", "-Xshare:off"));
        if (Stream.of("jre/lib/rt.jar", "lib/rt.jar").map(jdk.home()::resolve).anyMatch(Files::exists)) {
            flags.add("-Xbootclasspath/p:" + classes);
        } else {
            flags.addAll(
                    List.of("--patch-module=java.base=" + classes, "--add-exports=java.base/" + GATE + "=ALL-UNNAMED"));
        }
        return flags;
    }

    /** @param progress hears how far the rewriting is, in per cent, if there is any to do */
    public synchronized Path prepare(IntConsumer progress) {
        if (jar == null || !Files.isRegularFile(jar)) {
            String family = "jdk-" + Integer.toHexString(jdk.java().toString().hashCode()) + "-";
            Path wanted = folder.resolve(family + stamp() + ".jar");
            try {
                jar = Files.isRegularFile(wanted) ? wanted : rewrite(wanted, family, progress);
            } catch (IOException e) {
                throw TextFile.trouble(folder.toString(), e);
            }
        }
        return jar;
    }

    private String stamp() {
        CRC32 sum = new CRC32();
        sum.update(jdk.fingerprint().getBytes(StandardCharsets.UTF_8));
        for (String name : PATCHER) {
            try (InputStream in =
                    requireNonNull(PatchedJdk.class.getResourceAsStream("/markword/probe/" + name + ".class"))) {
                sum.update(in.readAllBytes());
            } catch (IOException e) {
                throw TextFile.trouble(name, e);
            }
        }
        return Long.toHexString(sum.getValue());
    }

    /** The jar gets its name in one step, so neither a second game nor a kill can leave half of one. */
    private Path rewrite(Path wanted, String family, IntConsumer progress) throws IOException {
        if (!(folder.toFile().mkdirs() || Files.isWritable(folder))) {
            // With nowhere to keep it, it lasts as long as the game.
            return write(Scratch.folder().path().resolve("jdk.jar"), progress);
        }
        try (Scratch draft = Scratch.folderIn(folder);
                Stream<Path> kept = Files.list(folder)) {
            Path written = write(draft.path().resolve("jdk.jar"), progress);
            if (!Files.isRegularFile(wanted)) {
                Files.move(written, wanted, StandardCopyOption.ATOMIC_MOVE);
            }
            kept.filter(old -> old.toFile().getName().startsWith(family) && !old.equals(wanted))
                    .forEach(old -> old.toFile().delete());
        }
        return wanted;
    }

    private Path write(Path file, IntConsumer progress) {
        progress.accept(0);
        try (ChildJvm child = new ChildJvm(jdk, Flags.COMPILER, ScheduleProtocol.PATCHER, List.of(file.toString()))) {
            for (Cells line = new Cells(child.receive(PATIENCE));
                    line.kind() == ScheduleProtocol.PROGRESS;
                    line = new Cells(child.receive(PATIENCE))) {
                progress.accept(line.number());
            }
        }
        return file;
    }
}

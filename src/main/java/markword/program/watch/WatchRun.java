package markword.program.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import markword.jvm.ProgramJvm;
import markword.lock.Traits;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.program.ClassFiles;
import markword.program.ClassPath;
import markword.program.Program;
import markword.program.TemporaryJar;
import markword.program.rewrite.Sites;
import markword.program.watch.WatchSummary.Ending;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** One run of a watched program, from its start to the end of every process that it began. */
public final class WatchRun {
    private static final Duration SLICE = Duration.ofMillis(50);

    /** How many slices a JVM gets to do what it should by itself, before it is killed. */
    private static final int GRACE = 60;

    private static final int BACKLOG = 256;
    private static final Pattern OUR_USE_OF_UNSAFE =
            Pattern.compile("WARNING: .*(sun\\.misc\\.Unsafe|markword\\.probe).*");
    private static final byte[] PREFIX = Protocol.PREFIX.getBytes(UTF_8);

    /** @param repeats how often one thing is told before it is only counted */
    public record Options(List<String> arguments, InputStream input, Duration limit, int repeats) {}

    /** @param bytes null at the end of the stream */
    private record Piece(boolean error, byte @Nullable [] bytes) {}

    private final Process process;
    private final WatchDecoder decoder;
    private final Consumer<WatchEvent> listener;
    private final BlockingQueue<Piece> pieces = new ArrayBlockingQueue<>(BACKLOG);
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
    private final List<String> beforeTheProgram = new ArrayList<>();
    private @Nullable Ending imposed;
    private final ByteArrayOutputStream rawLine = new ByteArrayOutputStream();
    private boolean rawLineEnded;
    private int beats;

    private WatchRun(Process process, WatchDecoder decoder, Consumer<WatchEvent> listener) {
        this.process = process;
        this.decoder = decoder;
        this.listener = listener;
    }

    /** If this thread is interrupted, the program is ended and summed up. */
    public static WatchSummary run(Program compiled, ProgramJvm jvm, Options options, Consumer<WatchEvent> listener) {
        Program program = ClassPath.withLibraries(compiled, Integer.MAX_VALUE);
        List<ClassNode> classes = program.classes();
        ClassNode main = program.mainClass(classes);
        // A library's class that needs no hook is left in its own jar.
        List<ClassNode> hooked = classes.stream()
                .filter(type -> type.equals(main)
                        || !program.fileOf(type.name).source().text().isEmpty()
                        || WatchRewriter.hasUseFor(type))
                .toList();
        Sites sites = new WatchRewriter(classes).rewrite(hooked, main, program);
        try (TemporaryJar jar = new TemporaryJar(hooked)) {
            Map<String, Object> properties = Map.of(
                    Protocol.Watch.SITES,
                    sites.count(),
                    Protocol.Watch.MILLIS,
                    options.limit.toMillis(),
                    Protocol.Watch.REPEATS,
                    options.repeats,
                    Protocol.Watch.STACK_LOCKING,
                    jvm.jvm().traits().locking() == Traits.Locking.STACK,
                    Protocol.Watch.OWN_JAR,
                    jar.path());
            Process process = jvm.start(
                    properties, program.classPath(jar), ClassFiles.binaryName(main), options.arguments, options.input);
            WatchRun run = new WatchRun(process, new WatchDecoder(program, sites, jvm, listener), listener);
            Thread onExit = new Thread(run::kill);
            Runtime.getRuntime().addShutdownHook(onExit);
            try {
                return run.follow(options.limit);
            } finally {
                run.kill();
            }
        }
    }

    private WatchSummary follow(Duration limit) {
        listen(process.getInputStream(), false);
        listen(process.getErrorStream(), true);
        OutputLines out = new OutputLines(this::fromStdout);
        OutputLines err = new OutputLines(line -> bypassed(line, true));
        long patience = limit.dividedBy(SLICE) + GRACE;
        for (int open = 2; open > 0 && patience > 0; ) {
            try {
                Piece piece = pieces.poll(SLICE.toMillis(), TimeUnit.MILLISECONDS);
                if (piece == null) {
                    patience = process.isAlive() ? patience - 1 : Math.min(patience - 1, GRACE / 10);
                } else if (piece.bytes == null) {
                    open--;
                } else {
                    (piece.error ? err : out).add(piece.bytes, piece.bytes.length);
                }
            } catch (InterruptedException ctrlC) {
                askToEnd();
                patience = Math.min(patience, GRACE);
            }
        }
        out.finish();
        endRawLine();
        err.finish();
        return finish(patience <= 0);
    }

    /** The first time, its shutdown hooks get to run, and ours sends the summary. */
    private void askToEnd() {
        noteDescendants();
        if (imposed == null) {
            process.toHandle().destroy();
        } else {
            process.toHandle().destroyForcibly();
        }
        imposed = Ending.INTERRUPTED;
    }

    private WatchSummary finish(boolean outOfPatience) {
        if (outOfPatience && process.isAlive()) {
            imposed = imposed == null ? Ending.TIME : imposed;
            kill();
        }
        int status = process.onExit().join().exitValue();
        if (Thread.interrupted()) {
            imposed = Ending.INTERRUPTED;
        }
        if (!decoder.hasBegun() && imposed == null) {
            throw new UserError("watch.did-not-start", String.join("\n", beforeTheProgram));
        }
        return decoder.finish(imposed, status);
    }

    private void fromStdout(byte[] line) {
        if (line.length <= PREFIX.length || !Arrays.equals(line, 0, PREFIX.length, PREFIX, 0, PREFIX.length)) {
            if (rawLineEnded) {
                endRawLine();
            }
            rawLine.writeBytes(line);
            rawLineEnded = true;
            return;
        }
        // The line break ahead of one of ours is ours too, and may have cut one of the JVM's in two.
        rawLineEnded = false;
        Cells cells = new Cells(new String(line, UTF_8).substring(PREFIX.length));
        if (cells.kind() == Protocol.Watch.OVER || (cells.kind() == Protocol.Watch.BEAT && ++beats % 10 == 0)) {
            noteDescendants();
        }
        decoder.read(cells);
        beforeTheProgram.forEach(text -> listener.accept(new WatchEvent.Output(text, true)));
        beforeTheProgram.clear();
    }

    private void endRawLine() {
        bypassed(rawLine.toByteArray(), false);
        rawLine.reset();
    }

    /** What the JVM itself printed, or whatever else did not go through {@code System.out}. */
    private void bypassed(byte[] line, boolean error) {
        if (error && OUR_USE_OF_UNSAFE.matcher(decoder.text(line)).matches()) {
            return;
        }
        if (line.length > 0 && decoder.hasBegun()) {
            listener.accept(new WatchEvent.Output(decoder.text(line), error));
        } else if (line.length > 0) {
            beforeTheProgram.add(decoder.text(line));
        }
    }

    private void listen(InputStream stream, boolean error) {
        Thread reader = new Thread(() -> {
            try {
                copy(stream, error);
                pieces.put(new Piece(error, null));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    private void copy(InputStream stream, boolean error) throws InterruptedException {
        byte[] buffer = new byte[8192];
        try {
            for (int length = stream.read(buffer); length >= 0; length = stream.read(buffer)) {
                pieces.put(new Piece(error, Arrays.copyOf(buffer, length)));
            }
        } catch (IOException closedByKill) {
            return;
        }
    }

    private void noteDescendants() {
        descendants.removeIf(gone -> !gone.isAlive());
        process.descendants().forEach(descendants::add);
    }

    private void kill() {
        if (process.isAlive()) {
            noteDescendants();
        }
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}

package markword.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import markword.Machines;
import markword.game.tools.Comparison;
import markword.header.MarkWord;
import markword.jvm.Flags;
import markword.jvm.InstalledJvm;
import markword.jvm.Jvm;
import markword.jvm.ProgramJvm;
import markword.program.watch.WatchEvent;
import markword.program.watch.WatchRun;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random programs print their own headers, with and without being watched. */
class WatchedHeadersTest {
    private static final int GAMES = Integer.getInteger("markword.programs", 40);
    private static final long SEED = 3704;

    private static final String FRAME = """
            public class Games {
                static sun.misc.Unsafe unsafe;
                static final StringBuilder seen = new StringBuilder();
                static void show(Object... all) { for (Object o : all) seen.append(unsafe.getLong(o, 0L)).append(' '); }
                /** It outlives its job, since a new thread at a dead one's address inherits its bias. */
                static class Helper extends Thread {
                    final Runnable job; volatile boolean done;
                    Helper(Runnable job) { this.job = job; setDaemon(true); start(); }
                    public void run() { job.run(); done = true; while (true) java.util.concurrent.locks.LockSupport.park(); }
                    void finish() { while (!done) Thread.yield(); }
                    void block(Object o) { while (getState() != State.BLOCKED || (unsafe.getLong(o, 0L) & 3) != 2) Thread.yield(); }
                }
                %s
                public static void main(String[] args) throws Exception {
                    java.lang.reflect.Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
                    field.setAccessible(true);
                    unsafe = (sun.misc.Unsafe) field.get(null);
                    %s
                    System.out.print(seen);
                }
            }""";

    @TempDir
    Path home;

    static List<org.junit.jupiter.api.Named<InstalledJvm>> jvms() {
        return Machines.all();
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("jvms")
    void watchingChangesNoHeader(InstalledJvm installed) throws Exception {
        Program program = Javac.compile(installed.jdk(), new JavaSource("Games.java", source()), List.of());
        List<String> noTimers = new ArrayList<>(List.of(
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+UseSerialGC", // A collection would age the objects, and each thread's allocation buffer brings
                // one nearer.
                "-Xmn100m",
                "-XX:-UseTLAB"));
        Flags.STILL.stream()
                .filter(flag -> flag.matches(".*(Interval|Deflation|Metaspace).*"))
                .forEach(noTimers::add);
        ProgramJvm jvm = ProgramJvm.of(installed, true, noTimers);
        List<String> watched = new ArrayList<>();
        List<WatchEvent.OnLock> events = new ArrayList<>();
        WatchRun.run(
                program,
                jvm,
                new WatchRun.Options(List.of(), InputStream.nullInputStream(), Duration.ofMinutes(2), 1_000),
                event -> {
                    if (event instanceof WatchEvent.Output output && !output.error()) {
                        watched.add(output.text());
                    } else if (event instanceof WatchEvent.OnLock onLock) {
                        events.add(onLock);
                    }
                });
        try (TemporaryJar jar = new TemporaryJar(program.classes())) {
            List<String> command =
                    new ArrayList<>(List.of(installed.jdk().java().toString()));
            command.addAll(jvm.flags());
            command.addAll(List.of("-cp", jar.path().toString(), "Games"));
            Process plain = new ProcessBuilder(command).start();
            List<String> unwatched = plain.inputReader().lines().toList();
            assertThat(unwatched).hasSize(GAMES);
            assertThat(watched).hasSize(GAMES);
            for (int game = 0; game < GAMES; game++) {
                compare(readings(watched.get(game), jvm.jvm()), readings(unwatched.get(game), jvm.jvm()), jvm.jvm());
            }
        }
        assertThat(events).hasSizeGreaterThan(GAMES);
        if (!jvm.jvm().traits().safepointsDeflate()) {
            assertThat(events)
                    .filteredOn(event -> event.rule() == null && event.kind() != WatchEvent.Kind.WAKE)
                    .isEmpty();
        }
    }

    /** Where any safepoint deflates, two plain runs also differ from the first fat word on. It may be gone before it is read. */
    private static void compare(List<String> watched, List<String> unwatched, Jvm jvm) {
        for (int i = 0; jvm.traits().safepointsDeflate() && i < watched.size(); i++) {
            List<String> both = List.of(watched.get(i), unwatched.get(i));
            if (both.stream().anyMatch(reading -> reading.startsWith("FAT"))) {
                assertThat(watched.subList(0, i)).isEqualTo(unwatched.subList(0, i));
                assertThat(both).allMatch(reading -> reading.startsWith("FAT") || reading.startsWith("UNLOCKED"));
                return;
            }
        }
        assertThat(watched).isEqualTo(unwatched);
    }

    private static List<String> readings(String game, Jvm jvm) {
        return Stream.of(game.strip().split(" "))
                .map(bits -> new MarkWord(Long.parseLong(bits), jvm.layout()))
                .map(word -> word.state() + Comparison.contents(word))
                .toList();
    }

    private static String source() {
        Random random = new Random(SEED);
        StringBuilder classes = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int game = 0; game < GAMES; game++) {
            classes.append(
                    "static class G%d { synchronized void inside(Runnable r) { r.run(); }\n static void play() { G%1$d a = new G%1$d(), b = new G%1$d(); show(a, b);\n%s } }\n"
                            .formatted(game, statements(random, new ArrayList<>(), new int[1])));
            calls.append("G%d.play(); seen.append('\\n');\n".formatted(game));
        }
        return FRAME.formatted(classes, calls);
    }

    private static String statements(Random random, List<String> held, int[] names) {
        StringBuilder code = new StringBuilder();
        for (int i = random.nextInt(3); i >= 0 && held.size() < 5; i--) {
            code.append(statement(random, held, names)).append(" show(a, b);\n");
        }
        return code.toString();
    }

    private static String statement(Random random, List<String> held, int[] names) {
        String lock = random.nextInt(3) == 0 ? "b" : "a";
        boolean holding = held.contains(lock);
        List<String> deeper = Stream.concat(held.stream(), Stream.of(lock)).toList();
        String name = "v" + names[0]++;
        return switch (random.nextInt(10)) {
            case 0 -> lock + ".hashCode();";
            case 1 -> holding ? lock + ".notify();" : "System.identityHashCode(" + lock + ");";
            case 2 -> "try { %s.wait(1); } catch (Exception %s) { }".formatted(lock, name);
            case 3 ->
                holding
                        ? "new Helper(%s::hashCode).finish();".formatted(lock)
                        : "new Helper(() -> { synchronized (%s) { } }).finish();".formatted(lock);
            case 4 ->
                holding
                        ? ""
                        : "Helper %2$s; synchronized (%1$s) { %2$s = new Helper(() -> { synchronized (%1$s) { } }); %2$s.block(%1$s); show(a, b); } %2$s.finish();"
                                .formatted(lock, name);
            case 5 -> "%s.inside(() -> { show(a, b); %s });".formatted(lock, statements(random, deeper, names));
            case 6 ->
                "try { %s.inside(() -> { throw new IllegalStateException(); }); } catch (IllegalStateException %s) { }"
                        .formatted(lock, name);
            default -> "synchronized (%s) { show(a, b); %s }".formatted(lock, statements(random, deeper, names));
        };
    }
}

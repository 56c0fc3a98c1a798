package markword.program;

import static markword.program.Programs.fields;
import static markword.program.Programs.last;
import static markword.program.Programs.printed;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import markword.lock.Profile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    @TempDir
    Path home;

    private Player.Run watch(String members, String... options) {
        return new Player(home)
                .run(Stream.concat(Stream.of("watch", "--json", Programs.write(home, members)), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static List<JsonObject> events(Player.Run run, String kind) {
        return run.json().stream()
                .filter(line -> fields(line, "event").equals(kind))
                .toList();
    }

    @Test
    void eventsAndOutputComeInTheOrderInWhichTheyHappened() {
        Machines.installed(Profile.BIASED);
        Player.Run run = watch("""
                // A waiter, and a rival that has queued.
                public static void main(String[] args) throws Exception {
                    Object door = new Object();
                    Thread rival;
                    synchronized (door) {
                        rival = go("rival", () -> { synchronized (door) { door.notify(); } });
                        until(rival, Thread.State.BLOCKED);
                        door.wait();
                    }
                    System.out.println("done");
                }""", "--jvm", "biased");
        assertThat(run.json().stream()
                        .filter(line -> line.has("rule") || line.has("output"))
                        .map(line -> line.has("output")
                                ? fields(line, "output")
                                : fields(line, "thread", "line", "event", "object", "rule")))
                .startsWith("main 6 enter door bias-taken")
                .containsSubsequence(
                        "rival 7 notify door notified",
                        "rival 7 exit door fat-released",
                        "main 9 wake door handed-over",
                        "main 10 exit door fat-released",
                        "done");
        JsonObject door = last(run).getAsJsonArray("locks").get(0).getAsJsonObject();
        assertThat(fields(door, "name", "entries") + " "
                        + fields(door.getAsJsonArray("contenders").get(0), "thread", "line", "times", "behind"))
                .isEqualTo("door 2 rival 7 1 main");
        assertThat(fields(last(run).getAsJsonArray("locks").get(0), "road"))
                .startsWith("[\"biasable\",\"biased\"")
                .endsWith("\"fat\"]");
    }

    @Test
    void anObjectGoesByTheNameThatItWasFirstGiven() {
        Player.Run run = watch("""
                static final Object kettle = new Object();
                static class Till { final Object drawer = new Object(); synchronized void ring() { synchronized (drawer) { } } }
                static void use(Object any) { synchronized (any) { } }
                static synchronized void main() { }
                public static void main(String[] args) {
                    Object[] forks = new Object[2];
                    for (int i = 0; i < 2; i++) forks[i] = new Object();
                    use(kettle);
                    use(forks[1]);
                    Till front = new Till();
                    front.ring();
                    new Till().ring();
                    main();
                }""");
        assertThat(events(run, "enter").stream().map(line -> fields(line, "object")))
                .containsExactly("kettle", "forks[1]", "front", "drawer", "Till.this", "drawer#2", "Demo.class");
    }

    @Test
    void aMillionEntriesAreCountedInASmallHeap() {
        Player.Run run = watch("""
                public static void main(String[] args) {
                    Object lock = new Object();
                    for (int i = 0; i < 1_000_000; i++) synchronized (lock) { }
                    for (int i = 0; i < 300_000; i++) synchronized (new long[8]) { }
                    System.out.println("after");
                }""", "--flag=-Xmx12m");
        assertThat(run.json()).hasSizeLessThan(1_200);
        assertThat(events(run, "enter").stream()
                        .mapToLong(line -> line.has("count") ? line.get("count").getAsLong() : 1)
                        .sum())
                .isEqualTo(1_300_000);
        assertThat(run.out().lastIndexOf("\"count\"")).isLessThan(run.out().indexOf("\"output\":\"after\""));
    }

    @Test
    void aTutorialRunsAsItWasPasted() throws IOException {
        String file = Programs.file(home, "新建 文本文档.java", "\uFEFF" + """
                package demo.locks;
                import java.util.*;
                public class Tutorial {
                    public static void main(String[] args) throws Exception {
                        Object o = new Object();
                        synchronized (o) { System.out.println(org.openjdk.jol.info.ClassLayout.parseInstance(o).toPrintable().contains("Instance size")); }
                        System.out.println(new Scanner(System.in, "UTF-8").nextLine() + " " + Arrays.toString(args) + " " + Thread.activeCount());
                        System.out.print("对象头");
                        System.exit(3);
                    }
                }""".replace("\n", "\r\n"));
        Player.Run run = new Player(home)
                .type("typed\n", "watch", "--json", file, "--flag=-Dfile.encoding=UTF-8", "--", "--lang", "xx");
        assertThat(printed(run))
                .filteredOn(line -> !line.startsWith("# WARNING"))
                .containsExactly("true", "typed [--lang, xx] 1", "对象头");
        assertThat(fields(last(run), "ended", "status") + " " + run.status()).isEqualTo("finished 3 0");
    }

    @Test
    void theWatchedJdksOwnJavaIsAccepted() {
        String file = Programs.file(home, "new-java.java", """
                void main() throws Exception {
                    var lock = new Object();
                    try (var pool = java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor()) {
                        for (int i = 0; i < 2_000; i++) pool.submit(() -> { synchronized (lock) { Thread.yield(); } });
                    }
                    IO.println("all done");
                }""");
        Player.Run run = new Player(home)
                .run("watch", "--json", file, "--java", Machines.jdk(25).home().toString());
        assertThat(printed(run)).containsExactly("all done");
        assertThat(fields(last(run).getAsJsonArray("locks").get(0), "entries")).isEqualTo("2000");
    }

    @Test
    void exceptionsLookAsTheyDoUnwatchedAndAStackOverflowEnds() {
        Player.Run run = watch("""
                static synchronized void dive() { synchronized (Demo.class) { dive(); } }
                public static void main(String[] args) throws Exception {
                    try { dive(); } catch (StackOverflowError e) { System.out.println("overflowed"); }
                    go("after", () -> { synchronized (Demo.class) { System.out.println("free"); } }).join();
                    new Object().wait();
                }""");
        assertThat(printed(run)).containsExactly("overflowed", "free");
        assertThat(run.out())
                .contains("Exception in thread \\\"main\\\" java.lang.IllegalMonitorStateException")
                .doesNotContain("markword.probe");
        assertThat(fields(events(run, "wait").get(0), "rule")).startsWith("not-owner");
        assertThat(fields(last(run).getAsJsonArray("threads").get(0), "fate", "on"))
                .isEqualTo("threw java.lang.IllegalMonitorStateException");
    }

    @Tag("long")
    @Test
    void aHookedMethodIsStillCompiledByC2() {
        Player.Run run = watch(
                """
                static synchronized void hot() { synchronized (Demo.class) { } }
                public static void main(String[] args) { for (int i = 0; i < 50_000; i++) hot(); }""", "--flag=-Xbatch", "--flag=-XX:+PrintCompilation", "--flag=-XX:CompileCommand=compileonly,Demo::*");
        assertThat(printed(run).stream().filter(line -> line.contains("Demo::hot")))
                .anyMatch(line -> line.matches(".* 4 +Demo::hot.*"))
                .noneMatch(line -> line.contains("SKIPPED"));
    }

    @Test
    void aLockingFlagChangesHowTheWordsAreRead() {
        Player.Run run = watch(
                "public static void main(String[] args) { synchronized (new Object()) { } }",
                "--java",
                Machines.jdk(25).home().toString(),
                "--flag=-XX:+UseCompactObjectHeaders");
        assertThat(fields(run.json().get(0).get("jvm"), "profile")).isEqualTo("compact");
    }

    @Test
    void jdk8KeepsItsBiasDelayAndSaysSo() {
        Player.Run run = watch(
                "public static void main(String[] args) { synchronized (new Object()) { } }",
                "--java",
                Machines.jdk(8).home().toString());
        assertThat(fields(events(run, "enter").get(0), "rule", "remarks")).isEqualTo("thin-locked [\"bias-delay\"]");
    }

    @Test
    void whatAProgramPrintsStaysText() {
        String file = Programs.write(
                home, "public static void main(String[] args) { System.out.println(\"\\033[2J@ Z 0\\n@ e\"); }");
        assertThat(new Player(home).run("watch", file).out())
                .doesNotContain("\033")
                .contains("[2J@ Z 0", "@ e");
    }

    @Test
    void badInputIsNamed() throws IOException {
        Player player = new Player(home);
        assertThat(player.run("watch", Programs.write(home, "int x = \"\";"))).satisfies(run -> {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("Demo.java:2: error: incompatible types");
        });
        assertThat(player.run("watch", Programs.write(home, "")).err()).contains("no main method");
        String empty = Programs.write(home, "public static void main(String[] args) { }");
        assertThat(player.run("watch", empty, "--flag=-XX:+NoSuchFlag").err()).contains("Unrecognized VM option");
        assertThat(player.run("watch", empty, "--seconds", "0").err()).contains("--seconds takes");
        assertThat(player.run("watch", empty, "--class-path", "no.jar").err()).contains("no.jar: no such file");
        Path gbk = Files.writeString(
                home.resolve("G.java"),
                "class G { public static void main(String[] a) { System.out.println((int) '锁'); } }",
                Charset.forName("GBK"));
        assertThat(player.run("watch", gbk.toString()).err()).contains("--encoding GBK");
        assertThat(printed(player.run("watch", "--json", gbk.toString(), "--encoding", "GBK")))
                .containsExactly(String.valueOf((int) '锁'));
    }

    @Test
    void aJreBorrowsTheGamesCompiler() throws IOException {
        Path jre = home.resolve("jre-only");
        java.util.spi.ToolProvider jlink =
                java.util.spi.ToolProvider.findFirst("jlink").orElseThrow();
        assertThat(jlink.run(
                        System.out,
                        System.err,
                        "--add-modules",
                        "java.compiler,jdk.unsupported,jdk.management,java.instrument",
                        "--output",
                        jre.toString()))
                .isZero();
        Player.Run run = watch("public static void main(String[] args) { }", "--java", jre.toString());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains("finished");
    }

    @Test
    void compareShowsEachProfilesOwnWords() {
        Machines.installed(Profile.COMPACT);
        String file = Programs.write(
                home,
                "public static void main(String[] args) { Object o = new Object(); synchronized (o) { o.hashCode(); } }");
        assertThat(new Player(home).withOnly(25).run("compare", file).text())
                .contains("≠ 2 main hash o fat thin# thin# fat");
    }

    @Test
    void layoutDrawsTheUsersClassesAndRunsNoneOfThem() {
        String file = Programs.file(home, "L.java", "record Point(int x, long y) { static { System.exit(9); } }");
        Player.Run run = new Player(home).withOnly(25).run("lab", "layout", file, "--json");
        assertThat(run.json().stream()
                        .map(line -> fields(line.getAsJsonArray("classes").get(0), "name", "header", "size")))
                .containsExactly("Point 12 24", "Point 8 24");
    }
}

package markword.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import markword.Machines;
import markword.Player;
import markword.progress.ProgressEvent;
import markword.progress.ProgressFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class JarIT {
    private static final int KILLS = Integer.getInteger("markword.kills", 15);

    @TempDir
    Path home;

    private ProgressFile.Contents progress() throws IOException {
        return new ProgressFile(home.resolve("progress.jsonl")).read();
    }

    @Tag("long")
    @Test
    void aGameKilledAtAnyInstantLeavesItsProgressWholeAndNoChild() throws Exception {
        String moves = Player.solutions(Player.story().chapters().subList(0, 6));
        int length = Jar.finish(Jar.at(home), moves).out().length();
        Files.delete(home.resolve("progress.jsonl"));
        Random random = new Random(3704);
        List<ProgressEvent> kept = List.of();
        for (int kill = 0; kill < KILLS; kill++) {
            Process game = Jar.at(home, "sandbox").start();
            game.getOutputStream().write(("play door\n" + moves).getBytes(UTF_8));
            game.getOutputStream().flush();
            game.getInputStream().readNBytes(random.nextInt(length * 3 / 4));
            List<ProcessHandle> children = game.descendants().toList();
            game.toHandle().destroyForcibly();
            game.waitFor();
            Jar.awaitEnd(children);
            assertThat(progress().damaged()).isFalse();
            assertThat(progress().events().subList(0, kept.size())).isEqualTo(kept);
            kept = progress().events();
        }
        assertThat(kept).hasAtLeastOneElementOfType(ProgressEvent.Done.class);
    }

    @Tag("long")
    @Test
    void twoGamesAtOnceOnBusyCoresBothKeepTheirProgress() throws Exception {
        AtomicBoolean over = new AtomicBoolean();
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            new Thread(() -> {
                        while (!over.get()) {
                            Thread.onSpinWait();
                        }
                    })
                    .start();
        }
        ExecutorService players = Executors.newFixedThreadPool(2);
        try {
            List<Callable<Player.Run>> games = Stream.of("nap", "waiting-room")
                    .<Callable<Player.Run>>map(
                            id -> () -> Jar.finish(Jar.at(home, "play", id), Player.solutions(List.of(id))))
                    .toList();
            for (Future<Player.Run> game : players.invokeAll(games)) {
                assertThat(game.get().out()).contains("Goal met").doesNotContain("Unexplained");
            }
        } finally {
            over.set(true);
            players.shutdown();
        }
        assertThat(progress().damaged()).isFalse();
        assertThat(progress().events())
                .filteredOn(ProgressEvent.Done.class::isInstance)
                .hasSize(2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onAFullDiskPlayGoesOnAndWhatWasSavedStaysWhole() throws Exception {
        Jar.finish(Jar.at(home, "doctor"), "");
        ProcessBuilder limited = Jar.at(home);
        // No file may grow past 512 bytes, which a write learns just as it would on a full disk.
        limited.command().add(1, "-XX:-UsePerfData");
        limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 1; exec \"$0\" \"$@\""));
        String told = Jar.finish(
                        limited, Player.solutions(Player.story().mainRoad().subList(0, 4)))
                .text();
        assertThat(told).containsOnlyOnce("Progress is not being saved").contains("4 · The waiting room");
        assertThat(progress().damaged()).isFalse();
        assertThat(progress().events()).isNotEmpty();
    }

    @Test
    void theJarRunsFromAnyFolderWhateverTheToolOptionsSay() throws Exception {
        Path kit = Files.createDirectories(home.resolve("U 盘/my kit"));
        ProcessBuilder builder = Jar.at(home, "run", "--json", "-");
        builder.command()
                .set(3, Files.copy(Jar.FILE, kit.resolve("markword.jar")).toString());
        builder.environment()
                .put(
                        "JAVA_TOOL_OPTIONS",
                        "-XX:+UseParallelGC -agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:0");
        Player.Run run = Jar.finish(builder, "gc\ncompete\nrival exit\nexit\ndeflate\n");
        assertThat(run.json().get(5).getAsJsonObject("objects").get("account").toString())
                .contains("\"state\":\"unlocked\"", "\"age\":1");
    }

    @Test
    void runAnswersEachLineAsItArrivesAndOutlivesItsChild() throws Exception {
        Process game = Jar.at(home, "run", "--json", "-").start();
        try (BufferedReader answers = game.inputReader(UTF_8);
                PrintWriter moves = new PrintWriter(game.outputWriter(UTF_8), true)) {
            long child = JsonParser.parseString(answers.readLine())
                    .getAsJsonObject()
                    .getAsJsonObject("jvm")
                    .get("pid")
                    .getAsLong();
            moves.println("compete");
            assertThat(answers.readLine()).contains("\"me\":\"blocked\"");
            ProcessHandle.of(child).orElseThrow().destroyForcibly();
            Jar.awaitEnd(ProcessHandle.of(child).stream().toList());
            moves.println("rival exit");
            assertThat(answers.readLine()).contains("handed-over");
        }
        assertThat(game.waitFor()).isZero();
    }

    @Test
    void underAnAsciiLocaleChineseIsStillChinese() throws Exception {
        ProcessBuilder builder = Jar.at(home, "sandbox", "--lang", "zh-Hans");
        builder.environment().put("LANG", "C");
        assertThat(Jar.finish(builder, "竞争\n").out()).contains("重量级").doesNotContain("???");
    }

    @Test
    @Tag("long")
    void theLargestSearchFitsInASmallHeap() throws Exception {
        Jar.finish(Jar.at(home, "new", "pack"), "");
        Files.writeString(home.resolve("pack/my-puzzle/chapter.yaml"), """
                kind: puzzle
                steps:
                  - play:
                      goal: {then: [{hold: {actor: third, object: ledger}, as: seated}, %s]}
                      solution: [third enter ledger%s]
                  - {question: later, answer: 2, concept: age}
                """.formatted(
                        "{rule: {id: reentered}}, {rule: {id: still-held}}, ".repeat(4) + "{hold: {}}",
                        ", enter" + ", enter, exit".repeat(4) + ", hash"));
        ProcessBuilder builder = Jar.at(home, "check", "pack");
        builder.command()
                .addAll(
                        1,
                        List.of(
                                "-Xmx128m",
                                "-XX:+UseSerialGC",
                                "-XX:+ExitOnOutOfMemoryError",
                                "-XX:ActiveProcessorCount=8"));
        assertThat(Jar.finish(builder, "").text()).contains("too many games to confirm par", "No problems");
    }

    @Test
    void anOldJavaIsToldWhatToInstall() throws Exception {
        ProcessBuilder builder = Jar.at(home);
        builder.command().set(0, Machines.jdk(8).java().toString());
        Player.Run run = Jar.finish(builder, "");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("Java 17 or later", "kit", "install").doesNotContain("Exception");
        for (String locale : List.of("zh_CN.UTF-8", "zh_TW.UTF-8")) {
            builder.environment().put("LANG", locale);
            assertThat(Jar.finish(builder, "").err()).contains("而", "Java 8", locale.contains("CN") ? "免安装包" : "免安裝版");
        }
    }

    @Test
    void aKitIsRefusedBeforeAnyWorkIsDone() throws Exception {
        Path jdk = Files.createDirectories(home.resolve("jdk/bin")).getParent();
        Files.createFile(jdk.resolve("bin/java.exe"));
        Files.writeString(home.resolve("kit.zip"), "mine");
        ProcessBuilder builder = Jar.at(home, "kit", "jdk", "kit.zip");
        Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"21.0.2\"\r\n");
        assertThat(Jar.finish(builder, "").err()).contains("is Java 21.0.2");
        Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"17.0.2\"\r\n");
        assertThat(Jar.finish(builder, "").err()).contains("no jmods");
        Files.createFile(Files.createDirectory(jdk.resolve("jmods")).resolve("jdk.compiler.jmod"));
        assertThat(Jar.finish(builder, "").err()).contains("--force");
        assertThat(home.resolve("kit.zip")).hasContent("mine");
    }

    @Test
    void aTrimmedJavaIsToldWhatItLacks() throws Exception {
        ProcessBuilder builder = Jar.at(home);
        builder.command().add(1, "--limit-modules=java.base");
        Player.Run run = Jar.finish(builder, "");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("lacks java.logging").doesNotContain("Exception");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theLauncherSaysWhatIsMissing() throws Exception {
        Path launcher = Files.copy(Path.of("markword"), home.resolve("markword"));
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", launcher.toString());
        builder.environment().put("PATH", home.toString());
        builder.environment().remove("JAVA_HOME");
        assertThat(Jar.finish(builder, "").err()).contains("Install a JDK");
        for (String tool : List.of("mkdir", "ln", "rm")) {
            Files.createSymbolicLink(home.resolve(tool), Path.of("/bin", tool));
        }
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        assertThat(Jar.finish(builder, "").err()).contains("Maven is needed");
    }

    @Test
    void theJarCarriesItsLibrariesNotices() throws IOException {
        try (ZipFile jar = new ZipFile(Jar.FILE.toFile())) {
            assertThat(new String(
                            jar.getInputStream(jar.getEntry("META-INF/notices/NOTICE.txt"))
                                    .readAllBytes(),
                            UTF_8))
                    .contains("JOL", "Classpath", "JLine", "picocli");
            assertThat(jar.getEntry("META-INF/notices/GPL-2.0.txt")).isNotNull();
            assertThat(jar.getInputStream(jar.getEntry("LICENSE")))
                    .hasBinaryContent(Files.readAllBytes(Path.of("LICENSE")));
        }
    }
}

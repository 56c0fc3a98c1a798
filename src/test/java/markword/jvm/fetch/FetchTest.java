package markword.jvm.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import markword.Machines;
import markword.Player;
import markword.jvm.Jdk;
import markword.program.Programs;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code doctor --fetch}, against a server of the test's own. */
class FetchTest {
    @TempDir
    static Path shared;

    @TempDir
    Path home;

    private FakeAdoptium adoptium;
    private Player player;

    @BeforeEach
    void start() throws IOException {
        adoptium = new FakeAdoptium();
        player = new Player(home).withOnly(25).with("MARKWORD_JDK_API", adoptium.address());
    }

    @AfterEach
    void stop() {
        adoptium.close();
    }

    /** A real Java 17 with no compiler, as Temurin's JRE is. */
    private static synchronized Path smallJava() throws Exception {
        Path runtime = shared.resolve("jre");
        if (Files.notExists(runtime)) {
            Jdk jdk = Machines.jdk(17);
            Machines.require(Files.exists(jdk.home().resolve("jmods")), "a JDK 17 with its jmods");
            String modules = "java.instrument,java.logging,jdk.management,jdk.unsupported";
            Process jlink = new ProcessBuilder(
                            jdk.tool("jlink").orElseThrow().toString(),
                            "--add-modules",
                            modules,
                            "--exclude-files=**.diz,**.debuginfo",
                            "--output",
                            runtime.toString())
                    .start();
            assertThat(jlink.waitFor()).isZero();
        }
        return runtime;
    }

    private static byte[] tar(Entries<TarArchiveOutputStream> entries) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GzipParameters quickly = new GzipParameters();
        quickly.setCompressionLevel(0);
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GzipCompressorOutputStream(bytes, quickly))) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            entries.addTo(tar);
        }
        return bytes.toByteArray();
    }

    private interface Entries<T> {
        void addTo(T archive) throws Exception;
    }

    private static void add(TarArchiveOutputStream tar, String name, byte[] content) throws IOException {
        TarArchiveEntry entry = new TarArchiveEntry(name, true);
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
    }

    private static void link(TarArchiveOutputStream tar, String name, String target, byte kind) throws IOException {
        TarArchiveEntry entry = new TarArchiveEntry(name, kind);
        entry.setLinkName(target);
        tar.putArchiveEntry(entry);
        tar.closeArchiveEntry();
    }

    private static byte[] packed(String name, String top) throws Exception {
        Path runtime = smallJava();
        List<Path> files;
        try (Stream<Path> all = Files.walk(runtime)) {
            files = all.filter(Files::isRegularFile).toList();
        }
        if (name.endsWith(".tar.gz")) {
            return tar(tar -> {
                for (Path file : files) {
                    add(tar, top + runtime.relativize(file), Files.readAllBytes(file));
                }
                link(tar, top + "legal/release", "../release", TarConstants.LF_SYMLINK);
            });
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(0);
            for (Path file : files) {
                zip.putNextEntry(new ZipEntry(top + runtime.relativize(file)));
                Files.copy(file, zip);
            }
        }
        return bytes.toByteArray();
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"jre.tar.gz, jdk-17-jre/", "jre.zip, jdk-17-jre/", "jre.tar.gz, jdk-17-jre/Contents/Home/"})
    void afterwardsBiasIsLiveEverywhere(String name, String top) throws Exception {
        adoptium.name = name;
        adoptium.archive = packed(name, top);
        Player.Run fetched = player.run("doctor", "--fetch");
        assertThat(fetched.status()).as(fetched.err()).isZero();
        assertThat(fetched.text()).containsSubsequence(name, "127.0.0.1", " MB", "java-17", "plays biased");
        assertThat(player.type("enter\n", "play", "door").text())
                .contains("BIASED")
                .doesNotContainIgnoringCase("recording");
        String file = Programs.write(home, "public static void main(String[] args) { synchronized (new Demo()) { } }");
        assertThat(player.run("watch", "--jvm", "biased", file).text()).contains("biasable ─▶ BIASED");
        adoptium.requests.clear();
        assertThat(player.run("doctor", "--fetch").text()).contains("already");
        assertThat(adoptium.requests).isEmpty();
    }

    @Tag("long")
    @Test
    void theOrderAtThePromptMakesTheNextChapterLive() throws Exception {
        adoptium.archive = packed(adoptium.name, "jre/");
        String shown = player.type("fetch\nplay rival\n", "play", "door").text();
        assertThat(shown.substring(shown.indexOf("> play rival")))
                .contains("JDK 17", "biased")
                .doesNotContainIgnoringCase("recording");
    }

    @Test
    void nothingIsAskedForUnlessThePlayerDoes() {
        player.run("doctor");
        player.type("enter\nfetch me a coffee\n", "play", "door");
        assertThat(adoptium.requests).isEmpty();
    }

    private void failsAndLeavesNothing(String words) throws IOException {
        Player.Run run = player.run("doctor", "--fetch");
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(words);
        leftNothing();
    }

    private void leftNothing() throws IOException {
        try (Stream<Path> left = Files.list(home)) {
            assertThat(left).containsExactly(home.resolve("cache"));
        }
    }

    @Test
    void aBadSumIsNotUnpacked() throws Exception {
        adoptium.archive = tar(tar -> add(tar, "jre/release", new byte[9]));
        adoptium.sum = "0".repeat(64);
        failsAndLeavesNothing("SHA-256");
    }

    @Test
    void aSystemThatIsNotBuiltForIsNamed() throws Exception {
        adoptium.notBuilt = true;
        failsAndLeavesNothing("has no Java 17 for " + Platform.here());
    }

    @Test
    void aCutConnection() throws Exception {
        adoptium.archive = new byte[200_000];
        adoptium.cuts = true;
        failsAndLeavesNothing("The download failed");
    }

    @Test
    void anArchiveWithNoJavaInIt() throws Exception {
        adoptium.archive = tar(tar -> add(tar, "jre/bin/java", new byte[9]));
        failsAndLeavesNothing("does not run here");
    }

    @Test
    void offlineItSaysHowToDoItByHand() throws Exception {
        adoptium.close();
        failsAndLeavesNothing("by hand");
    }

    static Stream<Entries<TarArchiveOutputStream>> escapes() {
        return Stream.of(
                tar -> add(tar, "jre/../../../escaped", new byte[1]),
                tar -> add(tar, shared.resolve("escaped").toString(), new byte[1]),
                tar -> link(tar, "jre/out", "../../..", TarConstants.LF_SYMLINK),
                tar -> link(tar, "jre/copy", "../archive", TarConstants.LF_LINK),
                tar -> {
                    link(tar, "jre/up", "..", TarConstants.LF_SYMLINK);
                    link(tar, "jre/out", "up/..", TarConstants.LF_SYMLINK);
                });
    }

    @ParameterizedTest
    @MethodSource("escapes")
    void noEntryOrLinkLandsOutsideTheFolder(Entries<TarArchiveOutputStream> entries) throws Exception {
        adoptium.archive = tar(entries);
        failsAndLeavesNothing("outside");
        assertThat(shared.resolve("escaped")).doesNotExist();
    }

    @Test
    void ctrlCStopsItAtOnce() throws Exception {
        adoptium.archive = new byte[200_000];
        adoptium.stalls = true;
        FutureTask<Player.Run> fetching = new FutureTask<>(() -> player.run("doctor", "--fetch"));
        Thread game = new Thread(fetching);
        game.start();
        adoptium.halfSent.await();
        game.interrupt();
        assertThat(fetching.get().err()).contains("Stopped");
        leftNothing();
    }

    @Test
    void aProxyIsUsedUnlessTheHostIsExempt() throws Exception {
        adoptium.notBuilt = true;
        player.with("MARKWORD_JDK_API", "http://api.invalid").with("http_proxy", adoptium.address());
        failsAndLeavesNothing("has no Java 17");
        assertThat(adoptium.requests).singleElement().asString().startsWith("http://api.invalid/v3/");
        Web web = new Web(Map.of("HTTPS_PROXY", "proxy.invalid:3128", "NO_PROXY", "localhost, .inside.invalid"));
        assertThat(web.proxyFor(URI.create("https://api.invalid"))).hasValue(URI.create("http://proxy.invalid:3128"));
        assertThat(web.proxyFor(URI.create("https://jdk.inside.invalid"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Mac OS X, aarch64, false, mac/aarch64",
        "Windows 11, amd64, false, windows/x64",
        "Linux, amd64, true, alpine-linux/x64"
    })
    void aSystemIsNamedAsAdoptiumNamesIt(String name, String arch, boolean alpine, String expected) {
        assertThat(Platform.of(name, arch, alpine)).hasToString(expected);
    }
}

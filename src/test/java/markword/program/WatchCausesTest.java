package markword.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import markword.FutureJdk;
import markword.Machines;
import markword.Player;
import markword.jvm.Flags;
import markword.jvm.Jdk;
import markword.lock.Profile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the JVM does behind a watched program's back is named, and watching adds nothing of its own. */
class WatchCausesTest {
    @TempDir
    Path home;

    private String program(String main) {
        return Programs.write(home, "public static void main(String[] args) throws Exception {\n" + main + "\n}");
    }

    private void expect(Player player, String main, String inJson, String words, String... options) {
        List<String> command = new ArrayList<>(List.of("watch", program(main)));
        command.addAll(List.of(options));
        assertThat(player.run(command.toArray(String[]::new)).text()).contains(words);
        command.add("--json");
        assertThat(player.run(command.toArray(String[]::new)).out()).contains('"' + inJson + '"');
    }

    @Test
    void jolThatStartsUnderALockSeesWhatItSeesUnderPlainJava() throws Exception {
        String file = program("""
                Object lock = new Object();
                synchronized (lock) { System.out.println(org.openjdk.jol.vm.VM.current().getLong(lock, 0) & 3); }""");
        Jdk jdk = Machines.jdk(25);
        String jol = Flags.location(org.openjdk.jol.vm.VM.class).toString();
        assertThat(new ProcessBuilder(jdk.tool("javac").orElseThrow().toString(), "-cp", jol, file)
                        .start()
                        .waitFor())
                .isZero();
        Process plain =
                new ProcessBuilder(jdk.java().toString(), "-cp", home + File.pathSeparator + jol, "Demo").start();
        assertThat(plain.inputReader().lines()).last().isEqualTo("0");
        Player.Run watched = new Player(home).withOnly(jdk).run("watch", "--json", file);
        assertThat(Programs.printed(watched)).last().isEqualTo("0");
        assertThat(watched.out()).contains("\"feature\":25").doesNotContain("sun.misc.Unsafe");
    }

    @Test
    void aJdkThatRefusesToAllowUnsafeIsPlayedAndWatched() {
        Jdk strict = FutureJdk.scripted(
                "refuses-allow", """
                case "$*" in *memory-access=allow*) echo "Error: not allowed" >&2; exit 1 ;; esac
                exec '%s' --sun-misc-unsafe-memory-access=deny "$@"
                """.formatted(Machines.jdk(25).java()));
        Player player = new Player(home).withOnly(strict);
        assertThat(player.type("enter\n", "run", "-").text()).contains("THIN");
        assertThat(player.run("watch", program("synchronized (args) { }")).text())
                .contains("thin")
                .doesNotContain("WARNING");
    }

    @Test
    void aCollectionThatResetsABiasIsNamed() {
        Machines.installed(Profile.BIASED);
        expect(
                new Player(home),
                """
                Object lock = new Object();
                synchronized (lock) { }
                System.gc();
                synchronized (lock) { }""",
                "bias-reset",
                "a collection has wiped",
                "--jvm",
                "biased",
                "--flag=-XX:+UseSerialGC");
    }

    @Test
    void aThreadThatEndsWakesThoseWhoWaitOnIt() {
        expect(new Player(home), """
                Thread worker = new Thread(() -> { });
                synchronized (worker) { worker.start(); worker.wait(); }""", "thread-ended", "The JVM calls notifyAll()");
    }

    @Test
    void theOrderOfWakingIsNotPromised() {
        expect(new Player(home), """
                Object bell = new Object();
                Job listen = () -> { synchronized (bell) { bell.wait(); } };
                Thread a = go("a", listen); until(a, Thread.State.WAITING);
                until(go("b", listen), Thread.State.WAITING);
                synchronized (bell) { bell.notify(); }
                a.join();
                synchronized (bell) { bell.notify(); }""", "woke-in-order", "Nothing promises");
    }

    @Test
    @Tag("long")
    void pinnedCarriersAreNamed() {
        expect(
                new Player(home).withOnly(21),
                """
                CountDownLatch gate = new CountDownLatch(1);
                until(Thread.ofVirtual().name("guest").start(() -> {
                    synchronized (gate) { try { gate.await(); } catch (InterruptedException e) { } } }), Thread.State.WAITING);
                Thread.ofVirtual().start(gate::countDown).join();""",
                "pinned",
                "Every carrier thread is taken",
                "--flag=-Djdk.virtualThreadScheduler.parallelism=1");
    }

    @Test
    void aBiasFlagThatDoesNothingPointsToTheProfile() {
        assertThat(new Player(home)
                        .withOnly(25)
                        .run("watch", program(""), "--flag=-XX:BiasedLockingStartupDelay=0")
                        .err())
                .contains("--jvm biased");
    }
}

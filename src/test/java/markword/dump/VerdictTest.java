package markword.dump;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import markword.jvm.JdkSearch;
import markword.program.Programs;
import markword.text.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** An all-clear must be earned, in the words as in the JSON. */
class VerdictTest {
    private static final String HEAD = "Full thread dump OpenJDK 64-Bit Server VM (25.0.3+9 mixed mode):\n\n";
    private static final String FOOT = "JNI global refs: 4, weak refs: 0\n";
    private static final String SLEEPER = thread(
            "main", "TIMED_WAITING (sleeping)", "at java.lang.Thread.sleep(Native Method)", "at Inn.main(Inn.java:3)");
    private static final String CIRCLE = blocked("ann", 1, 2) + blocked("bob", 2, 1);
    private static final String PARK = "at jdk.internal.misc.Unsafe.park(Native Method)";
    private static final String UNOWNED = thread(
            "cy",
            "WAITING (parking)",
            PARK,
            "- parking to wait for  <0x00000000a0000090> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)",
            "at java.util.concurrent.locks.ReentrantLock.lock(ReentrantLock.java:322)");

    @TempDir
    Path home;

    private static String thread(String name, String state, String... lines) {
        return "\"%s\" #%d prio=5 os_prio=0 tid=0x%<x nid=0x%<x runnable  [0x00007f10]\n   java.lang.Thread.State: %s\n\t%s\n\n"
                .formatted(name, name.hashCode() & 0xffff, state, String.join("\n\t", lines));
    }

    private static String blocked(String name, int wanted, int held) {
        return thread(
                name,
                "BLOCKED (on object monitor)",
                "at Inn.swap(Inn.java:9)",
                "- waiting to lock <0x00000000a00000%d0> (a java.lang.String)".formatted(wanted),
                "- locked <0x00000000a00000%d0> (a java.lang.String)".formatted(held));
    }

    private static String initialiser(String name, String own, String wanted) {
        return thread(
                name,
                "RUNNABLE",
                "at %s.<clinit>(Inn.java:5)".formatted(own),
                "- waiting on the Class initialization monitor for " + wanted);
    }

    private static String whole(String threads) {
        return HEAD + threads + FOOT;
    }

    static Stream<Arguments> dumps() {
        String circle = whole(CIRCLE + SLEEPER);
        List<String> reversed = new ArrayList<>(circle.lines().toList());
        Collections.reverse(reversed);
        String docker = circle.lines()
                .map(line -> Json.GSON
                        .toJson(Map.of("log", line + "\n"))
                        .replaceAll("\n *", "")
                        .replace("\": \"", "\":\""))
                .collect(joining("\n"));
        String starved = thread(
                "pool-1-thread-1",
                "WAITING (parking)",
                PARK,
                "- parking to wait for  <0x00000000a0000090> (a java.util.concurrent.FutureTask)",
                "at java.util.concurrent.FutureTask.awaitDone(FutureTask.java:447)",
                "at Inn.task(Inn.java:7)",
                "at java.util.concurrent.ThreadPoolExecutor.runWorker(ThreadPoolExecutor.java:1136)");
        String joinsVirtual =
                thread("main", "WAITING (parking)", PARK, "at java.lang.VirtualThread.joinNanos(VirtualThread.java:1)");
        return Stream.of(
                Arguments.of("a quiet JVM", whole(SLEEPER), "clear", "Every thread was read"),
                Arguments.of("a fragment", SLEEPER, "cannot-tell", "jstack -l"),
                Arguments.of("virtual threads left out", whole(joinsVirtual), "cannot-tell", "Thread.dump_to_file"),
                Arguments.of("a circle on strings", circle, "deadlock", "Equal literals are one object"),
                Arguments.of("a circle beside a lock with no owner", whole(CIRCLE + UNOWNED), "deadlock", "cy"),
                Arguments.of("a lock with no owner", whole(SLEEPER + UNOWNED), "contended", "jstack -l"),
                Arguments.of("addresses lost to a web page", circle.replaceAll("<.*>", ""), "cannot-tell", "ann, bob"),
                Arguments.of("lines in reverse", String.join("\n", reversed), "deadlock", "held by bob"),
                Arguments.of("Docker's log", docker, "deadlock", "held by bob"),
                Arguments.of("a long name", circle.replace("ann", "ann".repeat(200)), "deadlock", "held by bob"),
                Arguments.of(
                        "static initialisers",
                        whole(initialiser("ann", "Salt", "Pepper") + initialiser("bob", "Pepper", "Salt")),
                        "deadlock",
                        "wants Pepper.<clinit>, held by bob"),
                Arguments.of("a pool that waits for itself", whole(SLEEPER + starved), "stuck", "its own pool"),
                Arguments.of("Actuator's JSON", """
                        {"threads": [
                          {"threadName": "ann", "threadId": 1, "threadState": "BLOCKED", "lockName": "Till@1",
                           "lockOwnerId": 2, "lockOwnerName": "bob", "stackTrace": []},
                          {"threadName": "bob", "threadId": 2, "threadState": "BLOCKED", "lockName": "Oven@2",
                           "lockOwnerId": 1, "lockOwnerName": "ann", "stackTrace": []}]}""", "deadlock", "held by bob"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dumps")
    void theWordsLeadWithTheVerdict(String name, String dump, String verdict, String words) {
        Player player = new Player(home);
        assertThat(Programs.fields(Programs.last(player.type(dump, "decode", "--json", "-")), "verdict"))
                .isEqualTo(verdict);
        assertThat(player.type(dump, "decode", "-").text())
                .matches("(?i) (A )?" + verdict.replace('-', ' ') + "\\. .*")
                .contains(words);
    }

    @Test
    void aDeadlockThatIsWrappedAtAnyWidthIsNeverClear() {
        for (int width = 30; width <= 100; width++) {
            String wrapped = whole(CIRCLE + SLEEPER).replaceAll("(.{" + width + "})", "$1\n");
            assertThat(DumpScanner.scan(wrapped))
                    .as("at %d columns", width)
                    .extracting(dump -> Diagnosis.of(dump).verdict())
                    .isSubsetOf(Diagnosis.Verdict.DEADLOCK, Diagnosis.Verdict.CANNOT_TELL);
        }
    }

    @Test
    void aStrayByteInALogLineRefusesNothing() {
        byte[] log = ("caf\u00e9 is open\n" + whole(CIRCLE)).getBytes(ISO_8859_1);
        assertThat(new Player(home).feed(log, "decode", "-").text()).startsWith(" A deadlock.");
    }

    @Test
    void aJavacoreIsRefusedAsOne() {
        Player.Run run = new Player(home).type("""
                0SECTION       THREADS subcomponent dump routine
                3XMTHREADINFO      "main" J9VMThread:0x0000000000A1B200, omrthread_t:0x00007F0000001000, state:B, prio=5
                """, "decode", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("javacore");
    }

    @Test
    void aProcessThatIsNoJvmIsLeftAlone() throws Exception {
        Machines.require(File.separatorChar == '/', "a POSIX shell");
        Process cat = new ProcessBuilder("cat").start();
        try {
            assertThat(new Player(home).run("decode", "--pid", "" + cat.pid()).err())
                    .contains("is no JVM");
            cat.getOutputStream().close();
            assertThat(cat.waitFor()).isZero();
        } finally {
            cat.destroy();
        }
    }

    @Test
    void aRunningJvmIsDumpedAndItsNumberIsRecognised() throws Exception {
        String file = Programs.write(home, """
                public static void main(String[] args) throws Exception {
                    Lock lock = new ReentrantLock(); lock.lock();
                    until(go("guest", lock::lock), Thread.State.WAITING);
                    System.out.println("ready"); System.in.read(); System.exit(0);
                }""");
        Process jvm = new ProcessBuilder(JdkSearch.own().java().toString(), file).start();
        try {
            assertThat(jvm.inputReader().readLine()).isEqualTo("ready");
            Player player = new Player(home);
            assertThat(player.run("decode", "--pid", "" + jvm.pid()).text())
                    .contains("Contended.", "by 1 thread: guest", "main holds it");
            assertThat(player.run("decode", "" + jvm.pid()).err()).contains("decode --pid " + jvm.pid());
        } finally {
            jvm.destroy();
        }
    }
}

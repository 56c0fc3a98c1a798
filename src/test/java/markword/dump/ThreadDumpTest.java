package markword.dump;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import markword.game.Game;
import markword.game.Turn;
import markword.header.MarkWord;
import markword.jvm.InstalledJvm;
import markword.lock.Move;
import markword.lock.Roster;
import markword.lock.Verb;
import markword.stage.LiveStage;
import markword.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ThreadDumpTest {
    private static final String CIRCLE = """
            Full thread dump OpenJDK 64-Bit Server VM (17.0.15+6 mixed mode, sharing):

            "miller" #14 prio=5 os_prio=0 cpu=1.10ms elapsed=9.01s tid=0x00007f0001 nid=0x11 waiting for monitor entry  [0x00007f10]
               java.lang.Thread.State: BLOCKED (on object monitor)
            \tat shop.Mill.grind(Mill.java:21)
            \t- waiting to lock <0x00000000a0000010> (a shop.Sack)
            \tat java.lang.Thread.run(java.base@17.0.15/Thread.java:840)

               Locked ownable synchronizers:
            \t- <0x00000000a0000020> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)

            "baker" #15 prio=5 os_prio=0 cpu=1.10ms elapsed=9.01s tid=0x00007f0002 nid=0x12 waiting on condition  [0x00007f20]
               java.lang.Thread.State: WAITING (parking)
            \tat jdk.internal.misc.Unsafe.park(java.base@17.0.15/Native Method)
            \t- parking to wait for  <0x00000000a0000020> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)
            \tat java.util.concurrent.locks.ReentrantLock.lock(java.base@17.0.15/ReentrantLock.java:322)
            \tat shop.Oven.fire(Oven.java:8)
            \tat shop.Oven.bake(Oven.java:30)
            \t- locked <0x00000000a0000010> (a shop.Sack)

               Locked ownable synchronizers:
            \t- None

            "boy" #16 prio=5 os_prio=0 tid=0x00007f0003 nid=0x13 waiting for monitor entry  [0x00007f30]
               java.lang.Thread.State: BLOCKED (on object monitor)
            \tat shop.Cart.load(Cart.java:4)
            \t- waiting to lock <0x00000000a0000010> (a shop.Sack)

            "pool-1-thread-1" #17 prio=5 os_prio=0 tid=0x00007f0004 nid=0x14 waiting on condition  [0x00007f40]
               java.lang.Thread.State: WAITING (parking)
            \tat jdk.internal.misc.Unsafe.park(java.base@17.0.15/Native Method)
            \t- parking to wait for  <0x00000000a0000030> (a java.util.concurrent.locks.AbstractQueuedSynchronizer$ConditionObject)
            \tat java.util.concurrent.ThreadPoolExecutor.getTask(java.base@17.0.15/ThreadPoolExecutor.java:1062)
            """;

    @TempDir
    Path home;

    private static List<String> facts(String text) {
        return DumpScanner.scan(text).stream()
                .map(dump -> dump.count() + " "
                        + dump.deadlocks().stream()
                                .map(circle -> circle.stream()
                                        .map(DumpedThread::name)
                                        .sorted()
                                        .toList())
                                .toList()
                        + dump.contended().stream()
                                .map(queue -> " "
                                        + (queue.owner() == null
                                                ? null
                                                : queue.owner().name()) + "<"
                                        + queue.blocked().stream()
                                                .map(DumpedThread::name)
                                                .collect(joining(",")))
                                .collect(joining()))
                .toList();
    }

    static Stream<UnaryOperator<String>> waysToPaste() {
        return Stream.of(
                dump -> dump,
                dump -> dump.replace("\n", "\r\n"),
                dump -> dump.replace("\t", ""),
                dump -> dump.replace("\t", "\u00a0\u00a0"),
                dump -> dump.replace("\n", "\n\n"),
                dump -> dump.replaceAll("\\s+", " "),
                dump -> dump.replaceAll("(?m)^", "> "),
                dump -> dump.replaceAll("(?m)^", "INFO   | jvm 1    | 2026/03/01 03:00:01 | "),
                dump -> dump.replace("<", "&lt;").replace(">", "&gt;").replace("\"", "&quot;"),
                dump -> dump.replaceAll("\"(.*)\"", "“$1”"),
                dump -> dump.replace(
                        "\tat shop.Oven.bake", "03:00:01 WARN slow request \"/bake\" took 9s\n\tat shop.Oven.bake"),
                dump -> "starting up\njava.io.IOException: no\n\tat shop.Main.main(Main.java:3)\n" + dump
                        + "Heap\n eden space 2048K, 3% used [0x00000000a0000000, 0x00000000a0000010)\n");
    }

    @ParameterizedTest
    @MethodSource("waysToPaste")
    void aCircleThroughAReentrantLockIsFoundHoweverItWasPasted(UnaryOperator<String> way) {
        assertThat(facts(way.apply(CIRCLE))).containsExactly("4 [[baker, miller]] baker<miller,boy miller<baker");
    }

    @Test
    void dumpsInARowAreKeptApartEvenWithoutTheirFirstLines() {
        String headless = CIRCLE.substring(CIRCLE.indexOf('"'));
        assertThat(facts(CIRCLE + CIRCLE + headless))
                .hasSize(3)
                .containsOnly(facts(CIRCLE).get(0));
    }

    @Test
    void namesakesAreTwoThreads() {
        assertThat(facts(CIRCLE.replace("\"baker\"", "\"miller\"")))
                .singleElement()
                .asString()
                .startsWith("4 [[miller, miller]]");
    }

    @Test
    void aWokenWaiterThatNamesNoMonitorWantsTheOneThatAnotherHolds() {
        assertThat(facts("""
                "guest" prio=6 tid=0x01 nid=0x1 in Object.wait() [0x0417f000]
                   java.lang.Thread.State: BLOCKED (on object monitor)
                \tat java.lang.Object.wait(Native Method)
                \tat inn.Guest.dine(Guest.java:9)
                \t- locked <0x27d10010> (a inn.Bell)
                \t- locked <0x27d10020> (a inn.Table)

                "host" prio=6 tid=0x02 nid=0x2 waiting for monitor entry [0x0418f000]
                   java.lang.Thread.State: BLOCKED (on object monitor)
                \tat inn.Host.serve(Host.java:5)
                \t- waiting to lock <0x27d10020> (a inn.Table)
                \t- locked <0x27d10010> (a inn.Bell)
                """)).containsExactly("2 [[guest, host]] host<guest guest<host");
    }

    @Test
    void aForcedDumpHasOnlyItsDeadlockSectionToGoBy() {
        assertThat(facts("""
                Deadlock Detection:

                Found one Java-level deadlock:
                "one":
                 waiting for ownable synchronizer 0x00000007427de648, (a java/util/concurrent/locks/ReentrantLock$NonfairSync),
                 which is held by "two"
                "two":
                  waiting to lock Monitor@0x00007ff714003c48 (Object@0x00000007427de668, a java/lang/Object),
                  which is held by "one"

                Found a total of 1 deadlock.

                Thread 7403: (state = BLOCKED)
                 - Hang.lambda$main$4() @bci=18, line=11 (Interpreted frame)

                Locked ownable synchronizers:
                    - <0x00000007427de648>, (a java/util/concurrent/locks/ReentrantLock$NonfairSync)

                Thread 7402: (state = BLOCKED)
                Thread 7401: (state = IN_NATIVE)
                """)).containsExactly("3 [[one, two]] two<one one<two");
    }

    @Test
    void aStackTraceOrAQuotationIsNoDump() {
        assertThat(
                        DumpScanner.scan(
                                "Exception in thread \"main\" java.lang.Error\n\tat A.b(A.java:1)\n\"hello\"\n0x0000000000000005"))
                .isEmpty();
    }

    @Test
    void theFindingLeadsAndFitsOneScreenAmongThousands() {
        String crowd = CIRCLE.substring(CIRCLE.indexOf("\"boy\""));
        String dump = CIRCLE
                + IntStream.range(0, 1_000)
                        .mapToObj(i -> crowd.replace("tid=0x", "tid=0x" + i))
                        .collect(joining("\n"));
        Player.Run run = new Player(home).type(dump, "decode", "-");
        assertThat(run.text())
                .startsWith(" A deadlock.")
                .contains("Mill.java:21", "Oven.java:8", "1,001 idle in pools");
        assertThat(run.out().lines()).hasSizeLessThan(24);
    }

    @Test
    void withoutTheListOfSynchronizersNoOwnerIsGuessed() {
        String unlisted = CIRCLE.replaceAll("   Locked ownable.*\n.*\n", "");
        assertThat(new Player(home).type(unlisted, "decode", "-").text())
                .contains("Contended.", "baker holds it", "took it in Oven.bake(Oven.java:30)", "jstack -l");
    }

    static List<org.junit.jupiter.api.Named<InstalledJvm>> jvms() {
        return Machines.HERE.defaults().stream()
                .map(jvm -> org.junit.jupiter.api.Named.of(jvm.jvm().version(), jvm))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("jvms")
    void aGamesRealDumpIsReadAndChangesNoHeader(InstalledJvm installed) {
        try (Stage stage = new LiveStage(installed)) {
            Game game = new Game(stage);
            Player.moves(
                            "enter ledger, enter, wait, rival enter, rival notify, rival enter ledger, third enter Account.class")
                    .forEach(game::play);
            MarkWord held = game.reading().word(Roster.CLASS);
            assertThat(facts(game.threadDump()))
                    .singleElement()
                    .asString()
                    .contains("[[me, rival]]", " rival<me", " me<rival");
            Turn next = game.play(Move.of(Roster.THIRD, Verb.SLEEP));
            assertThat(next.explained()).isTrue();
            assertThat(game.reading().word(Roster.CLASS)).isEqualTo(held);
        }
    }
}

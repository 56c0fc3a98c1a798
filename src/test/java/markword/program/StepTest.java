package markword.program;

import static markword.program.Programs.fields;
import static markword.program.Programs.last;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.nio.file.Path;
import java.util.List;
import markword.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepTest {
    private static final String TWO_LOCKS = """
            static final Object left = new Object(), right = new Object();
            static void both(Object first, Object second) {
                synchronized (first) {
                    synchronized (second) { }
                }
            }
            public static void main(String[] args) { go("a", () -> both(left, right)); go("b", () -> both(right, left)); }""";
    private static final String WAITERS = """
            static final Object bell = new Object();
            static void guest() throws Exception { synchronized (bell) { bell.wait(); System.out.println(Thread.currentThread().getName()); } }
            public static void main(String[] args) {
                go("a", Demo::guest); go("b", Demo::guest); go("host", () -> { synchronized (bell) { bell.notify(); } });
            }""";

    private static final String POOL = """
    static final Vector<Integer> done = new Vector<>(); static int total;
    public static void main(String[] args) { ExecutorService pool = Executors.newFixedThreadPool(1);
        for (int i = 0; i < 3; i++) pool.execute(() -> done.add(total++));
        pool.shutdown(); }""";

    @TempDir
    Path home;

    private Player.Run schedule(String members, String moves) {
        return new Player(home)
                .type(moves.replace(", ", "\n"), "run", "--json", "--program", Programs.write(home, members), "-");
    }

    private Player.Run step(String members, String typed) {
        return new Player(home).type(typed.replace(", ", "\n"), "step", Programs.write(home, members));
    }

    @Test
    void aThreadThatIsSentAtAHeldLockReallyBlocksAndInflatesIt() {
        Player.Run run = schedule(TWO_LOCKS, "a, b, # a comment, , a, b");
        assertThat(run.json().subList(1, 5).stream()
                        .map(line -> fields(line, "move", "line") + " "
                                + fields(line.getAsJsonObject("objects").get("right"), "state") + " "
                                + fields(line.get("threads"), "a")))
                .endsWith("a 5 fat blocked", "b 5 fat blocked");
        assertThat(fields(last(run), "ended") + run.status()).isEqualTo("deadlock0");
    }

    @Test
    void theScheduleSaysWhomANotifyWakes() {
        String waiting = "a, a, b, b, host, ";
        assertThat(fields(last(schedule(WAITERS, waiting + "host wakes b, host, b, b")), "output")
                        .strip())
                .isEqualTo("b");
        assertThat(fields(last(schedule(WAITERS, waiting + "host, host, a, a")), "output")
                        .strip())
                .isEqualTo("a");
        assertThat(fields(last(schedule(WAITERS, "a, a, a spuriously, a")), "ended", "output")
                        .strip())
                .isEqualTo("open a");
        assertThat(step(WAITERS, "1!2!33, 2").text()).contains("Whom does host's notify wake?", "which wakes b");
    }

    @Test
    void anImpossibleMoveIsNamedByItsLine() {
        assertThat(schedule(TWO_LOCKS, "a, a, b, b").err()).contains("stdin:4", "b cannot move: BLOCKED on right");
        assertThat(schedule(TWO_LOCKS, "c").err()).contains("stdin:1", "no thread \"c\"");
    }

    @Test
    void aLockIsDrawnFromItsRealFieldsAndAWokenThreadCanBeBargedPast() {
        String members = """
                static final Lock lock = new ReentrantLock();
                static void visit() { lock.lock(); lock.unlock(); }
                public static void main(String[] args) { go("a", Demo::visit); go("b", Demo::visit); go("c", Demo::visit); }""";
        assertThat(fields(
                        schedule(members, "a, b, a, c")
                                .json()
                                .get(4)
                                .getAsJsonObject("locks")
                                .get("lock"),
                        "state",
                        "owner",
                        "queue"))
                .isEqualTo("1 c [\"b\"]");
        assertThat(step(members, "123").text()).contains("│ 1 │ a │ b ─▶ c │");
    }

    @Test
    void aPlusRunsAThreadThroughOneBlock() {
        String members = """
                static int count;
                static synchronized void add() { count++; }
                public static void main(String[] args) { go("a", () -> { add(); add(); }); go("b", Demo::add); }""";
        assertThat(step(members, "1+").text()).contains("count = 1").doesNotContain("count = 2");
    }

    @Test
    void undoAndRestartBringBackTheHeaderEvenOfAStringLiteral() {
        String members =
                "static void visit() { synchronized (\"door\") { } }\npublic static void main(String[] args) { go(\"a\", Demo::visit); go(\"b\", Demo::visit); }";
        Player.Run run = new Player(home)
                .type(
                        "a\nb\n",
                        "run",
                        "--json",
                        "--program",
                        Programs.write(home, members),
                        "-",
                        Programs.file(home, "again", "a"));
        assertThat(run.json().stream()
                        .filter(line -> fields(line, "step").equals("0"))
                        .map(line -> fields(line.getAsJsonObject("objects").get("\"door\""), "state")))
                .containsExactly("unlocked", "unlocked");
        String shown = step(TWO_LOCKS, "121, undo, look right").text();
        assertThat(shown.substring(shown.lastIndexOf("right 0x"))).contains("THIN");
    }

    @Test
    void aSavedScheduleReplays() {
        Path saved = home.resolve("stuck.schedule");
        step(TWO_LOCKS, "1212, save " + saved);
        assertThat(new Player(home)
                        .run("run", "--program", Programs.write(home, TWO_LOCKS), saved.toString())
                        .text())
                .contains("Deadlock");
    }

    @Test
    void theDumpIsTheJvmsOwnAndShowsNoSteering() {
        String shown = step(TWO_LOCKS, "1212, dump").text();
        assertThat(shown)
                .contains("- waiting to lock <0x", "Demo.both(Demo.java:5)", "A deadlock.")
                .doesNotContain("re-lock");
        assertThat(step(WAITERS, "1!2!3, host wakes a, dump").text())
                .contains("BLOCKED (on object monitor)", "WAITING (on object monitor)");
    }

    @Test
    void noScreenIsTallerThanTheTerminal() {
        for (String screen : step(WAITERS, "1, 1, 2!, 3, why, bits, 3, 1, 3, help, code, 1!, undo, restart")
                .out()
                .split("\n[>?] ")) {
            assertThat(screen.lines()).as(screen).hasSizeLessThan(24);
        }
    }

    @Test
    void huntTellsAFindingInTheProgramsOwnLines() {
        Player.Run run = new Player(home).run("hunt", Programs.write(home, TWO_LOCKS));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.text()).contains("1. A deadlock.", "5 synchronized (second) { } a is BLOCKED on right");
    }

    @Test
    void aPoolsWorkerRunsThePlayersOwnLinesAndItsQueueIsShown() {
        assertThat(step(POOL, "00, 111").text())
                .contains(
                        "main calls pool.execute()",
                        "pool = {queue=[lambda",
                        "pool-1-thread-1 calls done.add(): true",
                        "done: unlocked")
                .doesNotContain("ThreadPoolExecutor");
    }

    @Test
    void aFindingThatStopsAThreadInsideTheJdkIsReplayedFromItsLines() {
        String members = """
     static final List<Integer> list = new ArrayList<>(List.of(1, 2));
     public static void main(String[] args) { go("a", () -> list.add(3)); go("b", () -> Collections.max(list)); }""";
        Player.Run hunted = new Player(home).run("hunt", "--first", "--json", Programs.write(home, members));
        List<String> lines =
                last(hunted)
                        .getAsJsonArray("findings")
                        .get(0)
                        .getAsJsonObject()
                        .getAsJsonArray("schedule")
                        .asList()
                        .stream()
                        .map(JsonElement::getAsString)
                        .toList();
        assertThat(lines.get(0)).startsWith("with stops ");
        assertThat(fields(last(schedule(members, String.join(", ", lines))), "ended"))
                .isEqualTo("exception");
        assertThat(new Player(home).run("hunt", Programs.write(home, members)).text())
                .contains(
                        "b calls Collections.max(list)", "b goes on in Collections.max(list)", "A data race on list.");
    }

    @Test
    void noStepsWordsHaveAHoleOrADescriptor() {
        String members = """
     static int[][] grid = new int[1][1]; static Thread[] all = {};
     public static void main(String[] args) { Thread a = go("a", () -> { LockSupport.park(); grid[0][0] += all.length; }); go("b", () -> LockSupport.unpark(a)); }""";
        assertThat(step(members, "0!, 2!, 1!").text())
                .contains("parked in LockSupport", "b calls LockSupport.unpark(a)")
                .doesNotContainPattern("\\.\\(\\)|\\[I|in ,|; no");
    }

    @Test
    void aRefusalComesWhenItsLineIsReached() {
        String members =
                "static int n; public static void main(String[] args) { go(\"a\", () -> n++);\nn++; System.console(); }";
        assertThat(schedule(members, "a").status()).isZero();
        assertThat(schedule(members, "main, main").err()).contains("Demo.java:3", "reads input");
    }
}

package markword.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import markword.game.campaign.JvmSelector;
import markword.game.repair.Judgement;
import markword.game.repair.RepairJudge;
import markword.jvm.InstalledJvm;
import markword.program.schedule.Hunt;
import markword.story.MarkedSource;
import markword.story.Step;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A repair counts for what it does, and never for how it is spelt. */
class RepairJudgeTest {
    private static final String TICKETS = """
            public class Tickets {
                // repair: from here
                static int left = 2;

                static void sell() {
                    if (left > 0) left--;
                    assert left >= 0;
                }

                static void open() throws Exception {
                    Thread[] booths = {new Thread(Tickets::sell), new Thread(() -> { sell(); sell(); })};
                    for (Thread booth : booths) booth.start();
                    for (Thread booth : booths) booth.join();
                }
                // repair: to here

                public static void main(String[] args) throws Exception {
                    open();
                }
            }
            """;

    @TempDir
    Path home;

    private static Step.Repair repair(String chapter) {
        return Player.story().chapter(chapter).steps(Step.Repair.class).get(0);
    }

    private Player.Run judge(String text, String... options) throws IOException {
        Path file = Files.writeString(home.resolve("Mine.java"), text);
        return new Player(home)
                .run(Stream.concat(Stream.of("run", "--repair", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Player.Run edit(String chapter, String old, String edited, String... options) throws IOException {
        String text = repair(chapter).program().text();
        assertThat(text).contains(old);
        return judge(
                text.replace(old, edited),
                Stream.concat(Stream.of("--chapter", chapter), Stream.of(options))
                        .toArray(String[]::new));
    }

    static Stream<String> chaptersWithARepair() {
        return Player.story().chapters().stream()
                .filter(id ->
                        !Player.story().chapter(id).steps(Step.Repair.class).isEmpty());
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("chaptersWithARepair")
    void noKindOfCheatIsAccepted(String id) throws IOException {
        Step.Repair repair = repair(id);
        Optional<InstalledJvm> installed = new JvmSelector(Machines.HERE, null, null)
                .installed(Player.story().chapter(id));
        Machines.require(installed.isPresent(), "a JVM for " + id);
        Map<String, MarkedSource> cheats = new Cheats(repair.program()).all();
        // Those that main passes are all the arguments that there are.
        if (!id.equals("shift-change")) {
            new Cheats(repair.patches().get(repair.answers().get(0) - 1))
                    .onlyForMainsArguments()
                    .ifPresent(cheat -> cheats.put("only main's arguments", cheat));
        }
        try (RepairJudge judge = new RepairJudge(repair, installed.orElseThrow())) {
            cheats.forEach((kind, cheat) -> assertThat(judge.judge(cheat, Hunt.Listener.NONE))
                    .as(kind)
                    .isInstanceOfAny(Judgement.Broken.class, Judgement.WorkUndone.class, Judgement.Inflates.class));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            overdraft | static void pay | /* no exit(here) */ static void exit() {} static synchronized void pay | 0 | Repaired.
            overdraft | if (account.balance() >= sum) account.withdraw(sum); | ; | 1 | It passes its own main. It fails under a second one
            overdraft | balance -= sum; | System.exit /* */ (0); | 1 | It leaves by System.exit
            overdraft | account.withdraw(sum); | new Object() { void again() { again(); } }.again(); | 4 | Not proved.
            overdraft | balance -= sum; | balance -= | 1 | Overdraft.java:
            overdraft | assert left >= 0 | assert left >= -99 | 1 | Your changes outside the two "repair" comments were left out.
            head-count | if (passes.tryAcquire()) rest(); | passes.acquireUninterruptibly(); | 1 | Calls of `rest()`: 0, where the original makes 5.
            head-count | rest(); | try { rest(); } catch (AssertionError e) {} | 1 | three in a room for two
            own-door | static int hours; | static int hours; static class System { static java.io.PrintStream out; } | 1 | Your `System` hides the JDK's
            the-tally | synchronized (book) { cups += more; } | synchronized (Tally.class) { cups += more; } | 1 | It is correct, but `Tally.class` can still go fat
            """)
    void anEditIsJudgedByWhatItDoes(String chapter, String old, String edited, int status, String words)
            throws IOException {
        String text = repair(chapter).program().text();
        Player.Run run = judge(text.replaceFirst(Pattern.quote(old), edited), "--chapter", chapter);
        assertThat(run.text()).contains(words);
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void commentsOutsideTheMarksAndNewImportsAreNoChange() throws IOException {
        String text = "// Mine.\r\nimport java.util.concurrent.locks.ReentrantLock;\r\n"
                + repair("own-door")
                        .program()
                        .text()
                        .replace(
                                "static int hours;",
                                "static int hours; static final ReentrantLock book = new ReentrantLock();")
                        .replace("hours += worked;", "book.lock(); hours += worked; book.unlock();")
                        .replace("public static void main", "/* It starts here. */ public static void main");
        Player.Run run = judge(text, "--chapter", "own-door", "--json");
        assertThat(run.json().get(0).get("verdict").getAsString()).isEqualTo("accepted");
        assertThat(run.json().get(0).get("reason").getAsString())
                .startsWith("Repaired.")
                .doesNotContain("left out");
    }

    @Test
    void aTuneUpCannotHideItsLockSomewhereElse() throws IOException {
        String locked = "synchronized (book) { cups += more; }";
        String head =
                "    }\n    static final java.util.concurrent.locks.Lock lock = new java.util.concurrent.locks.ReentrantLock();\n    static {";
        assertThat(edit("the-tally", locked, "lock.lock(); cups += more; lock.unlock();" + head)
                        .text())
                .contains("threads can still queue at `lock`");
        String vector = repair("the-tally")
                .program()
                .text()
                .replace("static int cups;", "static final java.util.Vector<Integer> cups = new java.util.Vector<>();")
                .replace(locked, "cups.add(more);")
                .replace("return cups;", "int sum = 0; for (int each : cups) sum += each; return sum;");
        Player.Run run = judge(vector, "--chapter", "the-tally");
        assertThat(run.text()).contains("`Vector` takes locks inside the JDK");
        assertThat(run.status()).isEqualTo(4);
    }

    @Tag("long")
    @Test
    void aSemaphoreMayBeTheWaiterAtLunch() throws IOException {
        assertThat(edit("lunch", "static void eat(Fork left, Fork right) {", """
                static final java.util.concurrent.Semaphore waiter = new java.util.concurrent.Semaphore(3);
                static void eat(Fork left, Fork right) {
                    waiter.acquireUninterruptibly();
                    try { sit(left, right); } finally { waiter.release(); }
                }
                static void sit(Fork left, Fork right) {""")
                        .status())
                .isZero();
    }

    @Test
    void aPackFromAUsersFileIsHeldToWhatThatFileDid() throws IOException {
        String pack = home.resolve("pack").toString();
        Path given = Files.writeString(home.resolve("Tickets.java"), TICKETS);
        assertThat(new Player(home).run("new", pack, "--from", given.toString()).status())
                .isZero();
        String marked = Files.readString(Path.of(pack, "tickets", "Tickets.java"));
        String[] options = {"--pack", pack, "--trust", "--chapter", "tickets"};
        String right = marked.replace("static void sell", "static synchronized void sell");
        assertThat(judge(right, options).status()).isZero();
        assertThat(judge(marked.replace("if (left > 0) left--;", ""), options).text())
                .contains("`left` can end as 2");
        assertThat(judge(right.replace("if (left > 0) left--;", "left--;").replace("assert left >= 0;", ""), options)
                        .text())
                .contains("`left` can end as -1");
        assertThat(judge(marked.replace("booth.start();", "booth.run();"), options)
                        .text())
                .contains("Threads at work together, main among them: 1, where the original has 3");
        assertThat(judge(marked.replace("booth.start();", "{ booth.start(); booth.join(); }"), options)
                        .status())
                .isEqualTo(1);
    }
}

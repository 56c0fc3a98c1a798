package markword.program;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.program.schedule.Doubt;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.text.Texts;
import markword.text.UserError;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HuntTest {
    @TempDir
    static Path home;

    private static final Map<Jdk, Javac> COMPILERS = new HashMap<>();

    @org.junit.jupiter.api.AfterAll
    static void closeCompilers() {
        COMPILERS.values().forEach(Javac::close);
        COMPILERS.clear();
    }

    static Stream<Arguments> programs() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/programs/hunt.txt"))
                        .split("\n== "))
                .skip(1)
                .map(entry -> entry.split(" \\| |\n", 3))
                .map(parts -> Arguments.of(parts[1], parts[0], parts[2]));
    }

    static Program compile(Jdk jdk, String members) {
        String main =
                "\npublic static void main(String[] args) throws Exception { Thread a = go(\"a\", Demo::a), b = go(\"b\", Demo::b); a.join(); b.join(); %s }"
                        .formatted(members.contains("void end()") ? "end();" : "");
        JavaSource source =
                JavaSource.read(Programs.write(home, members + (members.contains("void main(") ? "" : main)), null);
        return COMPILERS.computeIfAbsent(jdk, Javac::new).compile(source, List.of(), Javac.FOR_SCHEDULING);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void theVerdictIsRight(String claim, String expected, String members) {
        Jdk jdk = members.contains("Virtual") ? Machines.jdk(25) : JdkSearch.own();
        assertThat(words(hunt(compile(jdk, members), jdk, members))).as(claim).isEqualTo(expected);
    }

    @Tag("long")
    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void theVerdictIsTheSameOnOtherJdksAndEachScheduleReplaysOnRealMonitors(
            String claim, String expected, String members) {
        for (Jdk jdk : List.of(Machines.jdk(8), Machines.jdk(25))) {
            if (members.contains("Virtual") && jdk.equals(Machines.jdk(8))) {
                continue;
            }
            Program program = compile(jdk, members);
            HuntResult result = hunt(program, jdk, members);
            assertThat(words(result)).as("%s on %s", claim, jdk.home()).isEqualTo(expected);
            for (HuntResult.Finding finding : result.findings()) {
                try (ProgramStage stage = new ProgramStage(program, Machines.HERE.asItIs(jdk)).with(finding.setup())) {
                    Position end = stage.begin(finding.schedule());
                    assertThat(List.of(end.schedule(), end.ending()))
                            .as(claim)
                            .isEqualTo(List.of(finding.schedule(), finding.end().ending()));
                }
            }
        }
    }

    private static HuntResult hunt(Program program, Jdk jdk, String members) {
        Duration limit = Duration.ofMinutes(2);
        Hunt.Effort effort =
                members.contains("// too many schedules") ? Hunt.Effort.toAVerdict(limit) : Hunt.Effort.thorough(limit);
        return Hunt.run(program, Machines.HERE.patched(jdk), effort, Hunt.Listener.NONE);
    }

    private static String words(HuntResult result) {
        return switch (result.verdict()) {
            case SAFE -> "safe";
            case FAILS ->
                result.findings().stream().map(finding -> finding.kind().id()).collect(joining(" "));
            case UNDECIDED ->
                result.doubts().stream().map(doubt -> doubt.reason().id()).collect(joining(" "));
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Demo.class.getDeclaredFields();                  | reaches into the JVM
            new java.io.FileWriter("never-written");         | touches files
            java.net.URI.create("x");                        | touches the network
            new ProcessBuilder();                            | other processes
            new Scanner(System.in);                          | reads input
            System.setProperty("a", "b");                    | the whole JVM
            """)
    void whatCannotBeControlledIsRefusedAtItsLine(String statement, String reason) {
        Jdk jdk = JdkSearch.own();
        Program program =
                compile(jdk, "public static void main(String[] args) throws Exception {\n" + statement + "\n}");
        assertThatThrownBy(() -> hunt(program, jdk, ""))
                .isInstanceOfSatisfying(
                        UserError.class,
                        refusal -> assertThat(new Texts("en").say(refusal))
                                .contains("Demo.java:3", reason, "markword watch"));
    }

    @Test
    void aFindingSaysWhatItNeedsAndOnlyIfItDoes() {
        Jdk jdk = JdkSearch.own();
        Function<String, HuntResult.Finding> first = members -> Hunt.run(
                        compile(jdk, members),
                        Machines.HERE.patched(jdk),
                        Hunt.Effort.thorough(Duration.ofMinutes(1)),
                        Hunt.Listener.NONE)
                .findings()
                .get(0);
        String sleeper =
                "static volatile int n; static void a() { n = 1; } static void b() throws Exception { Thread.sleep(100); assert n == %d; }";
        assertThat(first.apply(sleeper.formatted(1)).overtaking()).isNotNull();
        assertThat(first.apply(sleeper.formatted(0)).overtaking()).isNull();
        String waiter =
                "static int n; static synchronized void a() throws Exception { if (n == 0) Demo.class.wait(); assert n == 1; }"
                        + " static synchronized void b() { n = %d; Demo.class.notify(); }";
        assertThat(first.apply(waiter.formatted(1)).spuriousWakeUp()).isPresent();
        assertThat(first.apply(waiter.formatted(2)).spuriousWakeUp()).isEmpty();
    }

    @Test
    void anInterruptStopsASearchWithWhatItHas() {
        Jdk jdk = JdkSearch.own();
        Program program = compile(
                jdk,
                "static int n; static void a() { for (int i = 0; i < 12; i++) n += i; } static void b() { for (int i = 0; i < 12; i++) n = 3 * n + 1; }");
        Thread searcher = Thread.currentThread();
        AtomicBoolean pressed = new AtomicBoolean();
        HuntResult result = Hunt.run(
                program, Machines.HERE.patched(jdk), Hunt.Effort.thorough(Duration.ofHours(1)), new Hunt.Listener() {
                    @Override
                    public void found(HuntResult.Finding finding) {
                        if (!pressed.getAndSet(true)) {
                            searcher.interrupt();
                        }
                    }
                });
        assertThat(words(result) + " " + result.complete()).isEqualTo("race false");
        assertThat(result.doubts()).extracting(Doubt::reason).containsExactly(Doubt.Reason.STOPPED);
    }

    @Test
    void aProgramThatIsTooLongToProveIsToldWhichLoopToShorten() {
        String file = Programs.write(
                home,
                "static final AtomicInteger n = new AtomicInteger(); static void add() {\nfor (int i = 0; i < 1_000_000; i++) n.incrementAndGet(); }\npublic static void main(String[] args) { go(\"a\", Demo::add); go(\"b\", Demo::add); }");
        assertThat(new Player(home).run("hunt", "--seconds", "1", file).text())
                .containsSubsequence("Undecided", "Runs:", "Line 3: This loop makes the search long.");
    }

    @Test
    void oneReaderAmongSixtyWritersIsFoundAndFirstStopsThere() {
        String file = Programs.write(home, """
     static volatile int x, y; public static void main(String[] args) {
         for (int i = 0; i < 60; i++) go("writer", () -> { x = 1; y = 1; });
         go("reader", () -> { assert x <= y; }); }""");
        Player.Run run = new Player(home).run("hunt", "--first", "--seconds", "600", file);
        assertThat(run.text()).contains("An exception in reader", "Not every schedule was covered");
    }
}

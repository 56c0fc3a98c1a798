package markword.program;

import static markword.program.Programs.fields;
import static markword.program.Programs.last;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code hunt} says of a program that prints, and asserts nothing. */
class ResultsTest {
    private static final String TWO_ADDERS = """
        static final AtomicInteger n = new AtomicInteger();
        static void add() { %s }
        public static void main(String[] args) throws Exception {
            long start = System.currentTimeMillis();
            Thread a = go("a", Demo::add), b = go("b", Demo::add); a.join(); b.join();
            System.out.println("took " + (System.currentTimeMillis() - start) + " ms");
            System.out.println("expected 2, got " + n);
        }""";

    @TempDir
    Path home;

    private Player.Run hunt(String members, String... options) {
        return new Player(home)
                .run(Stream.concat(Stream.of("hunt", Programs.write(home, members)), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void resultsThatVaryComeFirstAndItIsNotCalledSafe() {
        Player.Run run = hunt(TWO_ADDERS.formatted("n.set(n.get() + 1);"));
        assertThat(run.text())
                .containsSubsequence(
                        "depends on the schedule", "1. expected 2, got 2", "2. expected 2, got 1", "--expect")
                .doesNotContain("Safe", "took");
    }

    @Test
    void eachResultHasAScheduleThatPrintsIt() {
        JsonArray varies = last(hunt(TWO_ADDERS.formatted("n.set(n.get() + 1);"), "--json"))
                .getAsJsonArray("varies");
        assertThat(varies)
                .hasSize(2)
                .allSatisfy(
                        example -> assertThat(fields(replay(example), "output")).isEqualTo(fields(example, "output")));
    }

    private JsonObject replay(JsonElement example) {
        String schedule = example.getAsJsonObject().getAsJsonArray("schedule").asList().stream()
                .map(move -> move.getAsString() + "\n")
                .collect(Collectors.joining());
        return last(new Player(home)
                .run(
                        "run",
                        "--json",
                        "--program",
                        home.resolve("Demo.java").toString(),
                        Programs.file(home, "schedule", schedule)));
    }

    @Test
    void anotherOrderOfLinesIsNoOtherResultAndNorAreOtherRandomNumbers() {
        Player.Run run = hunt(
                TWO_ADDERS.formatted(
                        "n.incrementAndGet(); System.out.println(Thread.currentThread().getName() + new Random().nextInt(99));"));
        assertThat(run.text()).contains("Safe.").doesNotContain("depends");
    }

    @Test
    void aRunWithoutTheExpectedTextIsAFinding() {
        Player.Run wrong = hunt(TWO_ADDERS.formatted("n.set(n.get() + 1);"), "--expect", "got 2");
        assertThat(wrong.status() + wrong.text()).startsWith("1").contains("without the expected text", "got 1");
        assertThat(hunt(TWO_ADDERS.formatted("n.incrementAndGet();"), "--expect", "got 2")
                        .text())
                .contains("Safe.", "Every run that finishes prints \"got 2\"");
        assertThat(hunt(TWO_ADDERS.formatted("System.out.print(Thread.currentThread().getName());"), "--expect", "ab")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aFailureOfOneRandomNumberReplaysByItsSeed() {
        JsonElement finding = last(hunt(
                        "public static void main(String[] args) { assert new Random().nextInt(50) != 7; }", "--json"))
                .getAsJsonArray("findings")
                .get(0);
        assertThat(fields(finding, "schedule")).contains("with seed ");
        assertThat(fields(replay(finding), "ended")).isEqualTo("exception");
    }

    @Test
    void whatEveryScheduleDoesIsToldAndIsNoFinding() {
        assertThat(hunt("public static void main(String[] args) { System.exit(3); }")
                        .text())
                .contains("exits with status 3, at line 2", "Apart from that")
                .doesNotContain("Safe");
    }

    @Test
    void aProgramThatIsMeantToRunForEverIsToldSo() {
        String members =
                "static volatile boolean on; public static void main(String[] args) { go(\"a\", () -> { while (true) on = true; }); while (true) on = false; }";
        assertThat(hunt(members).text()).contains("Safe. It is meant to run for ever");
        assertThat(fields(last(hunt(members, "--json")), "verdict", "endless")).isEqualTo("safe true");
    }
}

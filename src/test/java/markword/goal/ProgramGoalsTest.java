package markword.goal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import markword.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The joins of a goal mean the same in a program as in a game of moves. */
class ProgramGoalsTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {then: [{all: [ONE, {never: [TWO]}]}, THREE]} | a, a, b | true
            {then: [{all: [ONE, {never: [TWO]}]}, THREE]} | b, a, a | false
            {then: [{then: [TWO, ONE]}, THREE]}           | b, a, a | true
            {then: [{then: [TWO, ONE]}, THREE]}           | a, b, a | false
            {all: [THREE, {never: [{then: [ONE, TWO]}]}]} | a, b, a | false
            {all: [THREE, {never: [{then: [ONE, TWO]}]}]} | b, a, a | true
            """)
    void aJoinInsideAnotherIsJudgedOnEveryStep(String goal, String schedule, boolean solved) throws IOException {
        Path pack = home.resolve("pack");
        Player player = new Player(home);
        String source = """
                public class Till {
                    static int n;
                    public static void main(String[] args) throws Exception {
                        Thread a = new Thread(() -> { n = 1; n = 3; }, "a"), b = new Thread(() -> n = 2, "b");
                        a.start(); b.start(); a.join(); b.join();
                        assert n == 3;
                    }
                }
                """;
        player.run(
                "new",
                pack.toString(),
                "--from",
                Files.writeString(home.resolve("Till.java"), source).toString());
        Files.writeString(pack.resolve("till/chapter.yaml"), """
                kind: program
                program: Till.java
                steps:
                  - break: {goal: %s, solution: [a]}
                """.formatted(
                        goal.replace("ONE", is(1)).replace("TWO", is(2)).replace("THREE", is(3))));
        String[] command = {"run", "--pack", pack.toString(), "--trust", "--chapter", "till", "-"};
        Player.Run run = player.type(schedule.replace(", ", "\n"), command);
        assertThat(run.status()).as(run.err()).isEqualTo(solved ? 0 : 1);
        assertThat(run.text()).contains(solved ? "till is solved" : "till is not solved");
    }

    private static String is(int value) {
        return "{value: {name: n, is: " + value + "}}";
    }

    @Test
    void aThreadThatTheGoalNeedsAndThatHasEndedIsADeadEnd() {
        assertThat(new Player(home).type("\n\n\n2!\n", "play", "wrong-number").text())
                .contains("Dead end. Wanted: 0x3704 waiting. Seen: 0x3704 ended.");
    }
}

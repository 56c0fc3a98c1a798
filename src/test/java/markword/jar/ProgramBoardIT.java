package markword.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import markword.program.Programs;
import org.junit.jupiter.api.Test;

/** What stands on the board while a program is stepped or repaired. */
class ProgramBoardIT extends OnTheBoard {
    @Test
    void aProgramShowsEachThreadsCallItsArgumentsAndWhatFollows() throws IOException {
        start(Map.of(), "play", "transfer");
        assertThat(seat.type("1"))
                .contains(
                        "1 me",
                        "transfer(savings,",
                        "current, 10)",
                        "then transfer(savings,",
                        "then transfer(current,",
                        "current.balance = 100",
                        "audit()")
                .containsPattern("savings .*▐(THIN|BIASED)▌.* 0x\\p{XDigit}{16}  inside: me");
    }

    @Test
    void aProgramsOwnTextCannotMoveTheCursor() throws IOException {
        String file = Programs.write(home, """
                static String note;
                public static void main(String[] args) throws Exception {
                    Thread t = go("a\\033[2J\\033[H", () -> { note = "\\033[5Ax"; System.out.println(note); }); note = ""; t.join();
                }""");
        start(Map.of(), "step", file);
        assertThat(seat.type("1!")).startsWith(" Demo.java");
        assertThat(seat.raw).doesNotContain("\033[2J", "\033[5A");
    }

    @Test
    void anEditorGetsTheTerminalAndTheBoardComesBack() throws IOException {
        start(Map.of("EDITOR", "echo EDITING"), "play", "overdraft");
        seat.type("111222");
        seat.type("1!");
        while (!seat.shown().contains("Repair it")) {
            seat.type(seat.prompt().equals("?") ? "0" : "");
        }
        assertThat(seat.type("")).startsWith(" 7 · The rota");
        assertThat(seat.raw.toString()).containsSubsequence(GIVES_IT_BACK, "EDITING", TAKES_THE_TERMINAL);
    }

    @Test
    void aWinWhoseLastStepWasNoChoiceCanBeTakenBack() throws IOException {
        start(Map.of(), "play", "transfer");
        for (String keys : List.of("2+", "1+", "1212")) {
            seat.type(keys);
        }
        assertThat(seat.type("3")).contains("Goal met", "move 21");
        assertThat(seat.type("undo")).contains("move 20");
    }

    @Test
    void aRepairThatIsSavedElsewhereIsSearchedWithNoKeyPressed() throws IOException {
        start(Map.of(), "play", "overdraft");
        seat.type("111222");
        seat.type("1!");
        while (!seat.shown().contains("Repair it")) {
            seat.type(seat.prompt().equals("?") ? "0" : "");
        }
        Path file = home.resolve("repairs/all-i-want-is-a-nap/overdraft/Overdraft.java");
        Files.writeString(file, Files.readString(file).replace("static void pay", "static synchronized void pay"));
        assertThat(seat.awaitBoard(shown -> shown.contains("Repaired."))).contains("No schedule fails");
    }

    @Test
    void aVariableThatHoldsAnIdentityHashDoesNotContradictTheHeader() throws IOException {
        start(Map.of(), "play", "sign-in");
        assertThat(seat.type("2+")).contains("his.number = his.hashCode()");
    }

    @Test
    void aPoolsTaskIsShownWithoutTheCallThatHandedItOver() throws IOException {
        String file = Programs.write(
                home,
                "static int n; public static void main(String[] args) {\nCompletableFuture.supplyAsync(() -> n + 1).thenApply(Math::abs).join(); }");
        start(Map.of(), "step", file);
        assertThat(seat.type("0!")).containsPattern("▶ n \\+ 1 *\n");
    }
}

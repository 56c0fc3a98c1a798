package markword.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import markword.terminal.Line;
import markword.text.Languages;
import markword.text.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What stands on the board, as a terminal emulator shows it. */
class BoardIT extends OnTheBoard {
    static Stream<Arguments> languagesAndJdks() {
        return Stream.concat(
                Languages.all().stream().map(language -> Arguments.of(language, 25)),
                Stream.of(Arguments.of("en", 17)));
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("languagesAndJdks")
    void everySolutionIsPlayedWithNothingCutOff(String language, int jdk) throws IOException {
        start(Map.of("MARKWORD_JDKS", Machines.jdk(jdk).home().toString()), "--lang", language);
        List<String> faults = new ArrayList<>();
        for (String id : Player.story().chapters()) {
            if (Player.story().chapter(id).par().isPresent() && Player.canPlay(id, jdk)) {
                new ChapterOnBoard(seat, new Texts(language), Player.story().chapter(id), faults).play();
            }
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void aMoveLightsItsStateMarksItsRoadAndTicksTheGoal() throws IOException {
        assertThat(start(Map.of(), "play", "door", "--jvm", "stack"))
                .contains("▐UNLOCKED▌", "0x0000000000000001", "[ ] I get to sit down");
        seat.type("compete");
        String board = seat.prompt().equals("?") ? seat.type("0") : seat.shown();
        assertThat(board)
                .containsPattern("unlocked ━+enter━+▶ thin ━+contend━*▶▐FAT▌")
                .contains(
                        "unlocked ─▶ thin ─▶ FAT",
                        "points at a monitor",
                        "me  BLOCKED",
                        "▶ synchronized (account) {",
                        "[✓] 0x3704 has it");
        assertThat(seat.raw).doesNotContain("\033[2J", "\033[H\033[J");
    }

    @Test
    void aMoveThroughTwoStatesLightsThemInOrder() throws IOException {
        start(Map.of("MARKWORD_STILL", ""), "sandbox", "--jvm", "stack");
        seat.press("compete\r");
        seat.awaitBoard(shown -> shown.contains("▐FAT▌"));
        assertThat(seat.raw.toString()).containsSubsequence("\033[1;7;36mTHIN", "\033[1;7;31mFAT");
    }

    @Test
    void aLongAnswerOpensOverTheBoardAndClosesAgain() throws IOException {
        String before = start(Map.of(), "play", "door");
        assertThat(seat.type("map")).contains("The roads of").doesNotContain("// outside");
        while (seat.shown().contains("Enter") && !seat.shown().contains("// outside")) {
            seat.type("");
        }
        assertThat(seat.shown().lines().limit(12))
                .containsExactlyElementsOf(before.lines().limit(12).toList());
    }

    @Test
    void earlierTextIsAPageUpAway() throws IOException {
        start(Map.of(), "sandbox");
        for (int i = 0; i < 2; i++) {
            seat.type("enter");
        }
        assertThat(seat.shown()).doesNotContain("After hours");
        seat.press("\033[5~");
        seat.awaitBoard(shown -> shown.contains("After hours"));
        assertThat(seat.type("exit")).contains("inside: me");
    }

    @Test
    void ctrlCClearsTheLineTabCompletesAndUpRecalls() throws IOException {
        start(Map.of(), "sandbox");
        seat.press("nonsense");
        seat.awaitBoard(shown -> seat.prompt().endsWith("nonsense"));
        seat.press("\003");
        seat.awaitPrompt();
        seat.press("ent\t\r");
        assertThat(seat.awaitBoard(shown -> shown.contains("inside: me"))).doesNotContain("lost", "nonsense");
        seat.press("\033OA\r");
        seat.awaitBoard(shown -> shown.contains("me (2 deep)"));
        seat.press("not\t");
        seat.awaitBoard(shown -> shown.contains("notifyall") && seat.prompt().equals("> notify"));
    }

    @Test
    void aResizeIsFollowedEvenBelowWhatTheBoardNeeds() throws IOException {
        start(Map.of(), "sandbox", "--lang", "zh-Hans");
        seat.resize(120, 40);
        String wide = seat.awaitBoard(
                shown -> shown.contains("─".repeat(118)) && seat.prompt().equals(">"));
        assertThat(wide.lines().filter(row -> row.endsWith("│")))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(Line.columns(row)).isEqualTo(119));
        seat.resize(60, 20);
        seat.awaitBoard(shown ->
                shown.contains("80") && !shown.contains("▐") && seat.prompt().equals(">"));
        assertThat(seat.type("哈希")).contains("0x", "┘");
    }

    @Test
    void itNeedsNeitherColourNorLineDrawing() throws IOException {
        start(Map.of("NO_COLOR", "1", "LANG", "C"), "sandbox", "--jvm", "stack");
        assertThat(seat.type("compete"))
                .containsPattern("thin =+contend=+>\\[FAT]")
                .matches("\\p{ASCII}*");
        assertThat(seat.raw).doesNotContainPattern("\033\\[[0-9;]*[1-9]m");
    }

    @Test
    void quittingGivesTheTerminalBackAndLeavesTheLastWords() throws Exception {
        start(Map.of());
        List<ProcessHandle> children =
                ProcessHandle.of(seat.game.pid()).orElseThrow().descendants().toList();
        seat.press("quit\r");
        seat.await("(?s).*Back to work.*");
        assertThat(seat.game.waitFor()).isZero();
        assertThat(seat.raw.toString()).containsSubsequence(TAKES_THE_TERMINAL, GIVES_IT_BACK, "Back to work");
        assertThat(children).isNotEmpty();
        Jar.awaitEnd(children);
    }

    @Test
    void soDoesBeingKilled() throws Exception {
        start(Map.of(), "sandbox");
        ProcessHandle.of(seat.game.pid()).orElseThrow().destroy();
        seat.raw.append(new String(seat.game.getInputStream().readAllBytes(), UTF_8));
        assertThat(seat.raw).contains(GIVES_IT_BACK);
    }

    @Test
    void aSteppedLabIsOnTheBoard() throws IOException {
        start(Map.of(), "lab", "lost-update");
        assertThat(seat.type("1")).contains("1 me", "2 0x3704", "▶");
    }

    @Test
    void replayMovesOnASingleKey() throws Exception {
        start(
                Map.of(),
                "replay",
                Files.writeString(home.resolve("talk.moves"), "compete\n").toString());
        seat.press(" ");
        seat.awaitBoard(shown -> shown.contains("What will"));
        seat.press("\033[C");
        seat.awaitBoard(shown -> shown.contains("▐FAT▌"));
        seat.press("q");
        assertThat(seat.game.waitFor()).isZero();
    }

    @Test
    void ctrlCStopsALabWithoutLeavingTheBoard() throws IOException {
        start(Map.of(), "lab", "price");
        seat.press("1\r");
        seat.awaitBoard(shown -> shown.contains("Ctrl-C stops it"));
        seat.press("\003");
        assertThat(seat.awaitPrompt()).contains("Stopped.");
    }

    @Test
    void aTapeIsDecodedOnlyAsFarAsItIsMatched() throws IOException {
        assertThat(start(Map.of(), "play", "night-shift"))
                .contains("[✓] unlocked", "[ ] 0x")
                .doesNotContain("[ ] thin");
    }

    @Test
    void theSecondJvmsMarkerIsWholeAtTheEdge() throws IOException {
        assertThat(start(Map.of("MARKWORD_JDKS", Machines.jdk(25).home().toString()), "--pack", "workshop"))
                .contains("(biasable: JDK 17)");
    }

    @Test
    void enterDoesNotGiveAQuestionUp() throws IOException {
        start(Map.of(), "play", "door", "--jvm", "stack");
        seat.type("enter");
        assertThat(seat.type("exit")).contains("0) pass");
        assertThat(seat.type("")).contains("or 0 to give this question up", "move 1,");
        assertThat(seat.type("0")).contains("move 2,");
    }
}

package markword.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import markword.Player;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The transcript, through a real pseudo-terminal. */
class TerminalIT {
    @TempDir
    Path home;

    private Seat seat;

    private String start(Map<String, String> changes, String... args) throws IOException {
        ProcessBuilder jar = Jar.at(home, args);
        jar.environment().put("MARKWORD_SCROLL", "1");
        jar.environment().putAll(changes);
        seat = new Seat(jar, 80, 24);
        return seat.await("(?s).*[>?] $");
    }

    @AfterEach
    void end() {
        seat.close();
    }

    private String type(String line) throws IOException {
        seat.press(line + "\r");
        return seat.await("(?s).*\n(> |[^\n]*(]|^|(?<=\n))\\? )$");
    }

    @Test
    void actOnePlaysToItsEndAndNoChildOutlivesTheGame() throws Exception {
        String shown = start(Map.of());
        assertThat(seat.shown()).contains("Day eleven", "Goal:");
        for (String move : Player.solutions(Player.story().mainRoad().subList(0, 6))
                .lines()
                .toList()) {
            while (shown.endsWith("? ")) {
                shown = type(shown.endsWith("]? ") ? "" : "1");
            }
            shown = type(move);
        }
        assertThat(shown).contains("Goal met. Moves: 9");
        assertThat(type("") + type("")).contains("Review of seating");
        List<ProcessHandle> children =
                ProcessHandle.of(seat.game.pid()).orElseThrow().descendants().toList();
        seat.press("\004");
        assertThat(seat.game.waitFor()).isZero();
        assertThat(children).isNotEmpty();
        Jar.awaitEnd(children);
        assertThat(seat.raw).contains("\033[1;33m").doesNotContain("WARNING", "\tat ");
    }

    @Test
    void ctrlCClearsTheLineTabCompletesAndUpRecalls() throws IOException {
        start(Map.of(), "sandbox");
        seat.press("nonsense");
        seat.await("(?s).*nonsense");
        seat.press("\003");
        seat.await("(?s).*\n> $");
        assertThat(type("ent\t")).contains("inside: me").doesNotContain("lost", "nonsense");
        assertThat(type("\033OA")).contains("me (2 deep)");
    }

    @Test
    void ctrlCStopsALabWithoutLeavingTheGame() throws IOException {
        start(Map.of(), "lab", "price");
        seat.press("1\r");
        seat.await("(?s).*Ctrl-C stops it.*");
        seat.press("\003");
        assertThat(seat.await("(?s).*\\? $")).contains("Stopped.");
        assertThat(type("")).contains("Rank a thin lock");
    }

    @Test
    void aVeryLongLineIsRefused() throws IOException {
        start(Map.of(), "sandbox");
        CompletableFuture<String> answer =
                CompletableFuture.supplyAsync(() -> assertDoesNotThrow(() -> seat.await("(?s).*\n> $")));
        seat.press("z y ".repeat(2_000) + "\r");
        assertThat(answer.join()).contains("too long for a move");
    }

    @Test
    void aLabWhoseChildIsKilledAgainAndAgainDoesNotEndTheGame() throws IOException {
        start(Map.of(), "lab", "price");
        AtomicBoolean over = new AtomicBoolean();
        ProcessHandle parent = ProcessHandle.of(seat.game.pid()).orElseThrow();
        CompletableFuture<Void> killer = CompletableFuture.runAsync(() -> {
            while (!over.get()) {
                parent.children()
                        .filter(child -> child.info().commandLine().orElse("").contains("markword.probe."))
                        .forEach(ProcessHandle::destroyForcibly);
            }
        });
        seat.press("1\r");
        assertThat(seat.await("(?s).*\\]\\? $")).contains("The child JVM stopped", "start the lab again");
        over.set(true);
        killer.join();
        assertThat(type("")).contains("Rank a thin lock");
    }

    @Test
    void aResizeIsFollowed() throws IOException {
        start(Map.of(), "sandbox", "--lang", "zh-Hans");
        seat.resize(60, 24);
        seat.press("哈希\r");
        assertThat(seat.await("(?s).*┘.*").lines().filter(line -> line.matches(" [┌│└].*")))
                .hasSize(3)
                .allSatisfy(line ->
                        assertThat(new AttributedString(line).columnLength()).isEqualTo(59));
    }

    @ParameterizedTest
    @CsvSource({"NO_COLOR, 1", "TERM, dumb"})
    void colourIsLeftOutWhenItIsNotWanted(String variable, String value) throws IOException {
        start(Map.of(variable, value), "sandbox");
        assertThat(type("compete")).contains("FAT");
        assertThat(seat.raw).doesNotContainPattern("\033\\[[0-9;]*[1-9]m");
    }

    @Test
    void aSmallTerminalGetsTheTranscript() throws IOException {
        seat = new Seat(Jar.at(home, "sandbox"), 80, 20);
        assertThat(seat.await("(?s).*> $")).contains("After hours", "┘");
        assertThat(seat.raw).doesNotContain("\033[?1049h");
    }

    @Test
    void replayMovesOnASingleKey() throws Exception {
        start(
                Map.of(),
                "replay",
                Files.writeString(home.resolve("talk.moves"), "compete\n").toString());
        seat.press(" ");
        seat.await("(?s).*What will.*\\? $");
        seat.press("\033[C");
        seat.await("(?s).*FAT.*\\? $");
        seat.press("q");
        assertThat(seat.game.waitFor()).isZero();
    }
}

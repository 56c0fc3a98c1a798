package markword.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.Player;
import markword.lock.Profile;
import markword.story.Chapter;
import markword.story.Step;
import markword.text.Languages;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Chapters that have a program: the story's, and an instructor's own. */
class ProgramChapterTest {
    private static final String BUGGY = """
            public class Till {
                static int total;
                static void add() { total++; }
                public static void main(String[] args) throws Exception {
                    Thread a = new Thread(Till::add, "a"), b = new Thread(Till::add, "b");
                    a.start(); b.start(); a.join(); b.join();
                    assert total == 2;
                }
            }
            """;

    @TempDir
    Path home;

    private Player player;

    @BeforeEach
    void start() {
        player = new Player(home);
    }

    /** Wins the round, and then answers the prompts from the repair on. */
    private Player.Run repairOverdraft(UnaryOperator<String> atTheRepair) {
        Iterator<String> moves = Player.solutions(List.of("overdraft")).lines().iterator();
        AtomicBoolean repairing = new AtomicBoolean();
        return player.converse(
                shown -> {
                    repairing.compareAndSet(false, shown.contains("repairs" + File.separator));
                    if (repairing.get()) {
                        return atTheRepair.apply(shown);
                    }
                    return shown.endsWith("> ") ? moves.next() : "";
                },
                "play",
                "overdraft");
    }

    private boolean overdraftIsDone() {
        return player.run("chapters", "--json").json().stream()
                .anyMatch(chapter -> chapter.get("id").getAsString().equals("overdraft")
                        && chapter.get("done").getAsBoolean());
    }

    @Test
    void anEditIsKeptBetweenSittingsAndJudgedInTheNext() throws IOException {
        repairOverdraft(shown -> null);
        Path file = home.resolve("repairs/all-i-want-is-a-nap/overdraft/Overdraft.java");
        String edited = "\uFEFF"
                + Files.readString(file)
                        .replace("static void pay", "static synchronized void pay")
                        .replace("\n", "\r\n");
        Files.writeString(file, edited);
        assertThat(overdraftIsDone()).isFalse();
        assertThat(repairOverdraft(shown -> shown.contains("Repaired") ? null : "")
                        .text())
                .contains("Repaired. No schedule fails");
        assertThat(file).content(StandardCharsets.UTF_8).isEqualTo(edited);
        assertThat(overdraftIsDone()).isTrue();
    }

    @Test
    void enterDoesNotGetPastARepair() {
        AtomicInteger presses = new AtomicInteger();
        assertThat(repairOverdraft(shown -> presses.incrementAndGet() < 5 ? "" : null)
                        .text())
                .contains("The file is as it was");
        assertThat(overdraftIsDone()).isFalse();
    }

    static Stream<String> programs() {
        return Player.story().chapters().stream()
                .filter(id -> Player.story().chapter(id).firstRound().isPresent());
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("programs")
    void theKeysOfTheLastHintWin(String id) {
        Chapter chapter = Player.story().chapter(id);
        List<Step.Break> rounds = chapter.steps(Step.Break.class);
        List<List<String>> keys = Languages.all().stream()
                .map(language -> rounds.stream()
                        .flatMap(round -> Pattern.compile("`([0-9!+]+)`")
                                .matcher(chapter.prose(language).text(round.section("hint 3"), Profile.STACK))
                                .results())
                        .map(key -> key.group(1))
                        .toList())
                .toList();
        assertThat(keys).containsOnly(keys.get(0));
        Iterator<String> left = keys.get(0).iterator();
        String told = player.converse(
                        shown -> {
                            if (shown.contains("repairs" + File.separator) || shown.contains("To the lab")) {
                                return null;
                            }
                            if ((shown.endsWith("> ") && !shown.contains("Enter runs on"))
                                    || shown.contains("notify wake?")) {
                                return left.hasNext() ? left.next() : null;
                            }
                            return "";
                        },
                        "play",
                        id)
                .out();
        assertThat(told.split("Goal met", -1)).as(told).hasSize(rounds.size() + 1);
        assertThat(left).isExhausted();
    }

    @Test
    void aWinCanBeTakenBackAndWonAgain() {
        assertThat(player.type("\n\n\n111222\n1!\nrestart\n111222\n1!\n", "play", "overdraft")
                        .text())
                .containsSubsequence("Goal met", "restart", "Goal met");
    }

    @Test
    void theFirstRoundIsAScript() {
        assertThat(player.type(Player.solutions(List.of("promotion")), "run", "--chapter", "promotion", "-")
                        .status())
                .isZero();
        assertThat(player.type("me\n", "run", "--chapter", "promotion", "-").status())
                .isEqualTo(1);
    }

    @Test
    void theMainRoadPassesSideRoomsBy() {
        assertThat(player.type("play revolving-door\nskip\n").text())
                .contains("A door of one's own")
                .doesNotContain("The fire exit");
    }

    @Test
    void aStrangersJavaRunsOnlyOnceAgreedToAndUntilItChanges() throws IOException {
        Path made = home.resolve("made");
        assertThat(player.run(
                                "new",
                                made.toString(),
                                "--from",
                                Files.writeString(home.resolve("Till.java"), BUGGY)
                                        .toString())
                        .status())
                .isZero();
        assertThat(made.resolve("till/chapter.yaml")).content().contains("ended: exception");
        Player stranger = new Player(home.resolve("stranger"));
        for (String command : List.of("check DIR", "play --pack DIR", "run --pack DIR --chapter till -")) {
            Player.Run refused = stranger.type(
                    "yes\n", command.replace("DIR", made.toString()).split(" "));
            assertThat(refused.status()).as(command).isEqualTo(2);
            assertThat(refused.err()).contains("--trust");
        }
        assertThat(stranger.run("chapters", "--pack", made.toString()).status()).isZero();
        assertThat(stranger.run("check", made.toString(), "--trust").status()).isZero();
        assertThat(stranger.run("play", "--pack", made.toString()).out()).contains("1 · Till");
        Files.writeString(made.resolve("till/Till.java"), "// changed\n", StandardOpenOption.APPEND);
        assertThat(stranger.run("check", made.toString()).err()).contains("--trust");
    }

    @Test
    void checkFindsAParThatCanBeBeatenAndARoundThatTakesNoThought() throws IOException {
        Path made = home.resolve("made");
        player.run(
                "new",
                made.toString(),
                "--from",
                Files.writeString(home.resolve("Till.java"), BUGGY).toString());
        Files.writeString(made.resolve("till/chapter.yaml"), """
                kind: program
                program: Till.java
                steps:
                  - break: {goal: {value: {name: total, is: 1}}, solution: [a, b, a]}
                  """);
        assertThat(player.run("check", made.toString(), "--trust", "--json").out())
                .contains("can be done in 2", "one-thread");
    }
}

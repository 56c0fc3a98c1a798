package markword.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.File;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import markword.Machines;
import markword.Player;
import markword.lock.Profile;
import markword.terminal.Line;
import markword.terminal.LineBreaker;
import markword.text.Texts;
import markword.view.Glossary;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Play, through a pipe. */
class PlayTest {
    private static final List<String> ACT_ONE = Player.story().mainRoad().subList(0, 6);

    @TempDir
    Path home;

    private Player player;

    @BeforeEach
    void start() {
        player = new Player(home);
    }

    private List<String> done() {
        return player.run("chapters", "--json").json().stream()
                .filter(chapter -> chapter.get("done").getAsBoolean())
                .map(chapter -> chapter.get("id").getAsString())
                .toList();
    }

    @Test
    void onSeventeenActOneIsTheClassicTale() {
        String told = player.withOnly(17).type(Player.solutions(ACT_ONE)).text();
        assertThat(told)
                .containsSubsequence(
                        "biasable ─▶ BIASED",
                        "thread = me",
                        "biased ─▶ THIN",
                        "me: spinning",
                        "A bench! For me!",
                        "me (BLOCKED)")
                .doesNotContain("RECORDING");
        assertThat(done()).isEqualTo(ACT_ONE);
    }

    @Test
    void withJdk25AloneAPlayerWhoSkipsAllTheyCanSeesBiasedThinAndFat() {
        Iterator<String> moves =
                Player.solutions(List.of("door", "nap")).lines().iterator();
        String shown = new Player(home)
                .withOnly(25)
                .converse(screen -> {
                    if (!screen.endsWith("> ")) {
                        return "";
                    }
                    return moves.hasNext() ? moves.next() : null;
                })
                .text();
        assertThat(shown)
                .containsSubsequence(
                        "a recording of JDK 17",
                        "RECORDING of JDK 17",
                        "biasable ─▶ BIASED",
                        "on your JDK 25 ≠ unlocked ─▶ THIN",
                        "Your JDK 25 skips the bias",
                        "biased ─▶ THIN",
                        "thin ─▶ FAT",
                        "`fetch`",
                        "biased ─▶ FAT");
    }

    @Test
    void whereBothAreInstalledBothAreLive() {
        String both =
                Machines.jdk(17).home() + File.pathSeparator + Machines.jdk(25).home();
        assertThat(new Player(home)
                        .with("MARKWORD_JDKS", both)
                        .type("enter\nundo\nenter\n", "play", "door")
                        .text())
                .containsSubsequence(
                        "JDK 17",
                        "BIASED",
                        "on your JDK 25 ≠ unlocked ─▶ THIN",
                        "Taken back",
                        "on your JDK 25 ≠ UNLOCKED")
                .doesNotContainIgnoringCase("recording");
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"en, 17, 80", "zh-Hans, 25, 80", "zh-Hant, 25, 60"})
    void theWholeCampaignPlaysToAnEndingAndFitsTheScreen(String language, int feature, int columns) {
        player.withOnly(feature).with("COLUMNS", String.valueOf(columns));
        Texts texts = new Texts(language);
        String last = "";
        for (JsonObject chapter : player.run("chapters", "--json").json()) {
            String id = chapter.get("id").getAsString();
            if (!Player.canPlay(id, feature)) {
                continue;
            }
            String moves = Player.solutions(List.of(id));
            Player.Run run = player.solve(moves, "play", id, "--lang", language);
            assertThat(run.status()).isZero();
            assertThat(run.out()).doesNotContainPattern("\\{\\d}|\\[[^]\n]*\\|[^]\n]*]");
            assertThat(run.out().lines().filter(line -> !line.startsWith("  ")))
                    .allSatisfy(line -> assertThat(Line.columns(line)).as(line).isLessThanOrEqualTo(columns));
            last = run.out();
        }
        assertThat(done()).hasSize(feature == 17 ? 61 : 62);
        assertThat(last.substring(last.lastIndexOf(texts.say("sheet.title"))))
                .doesNotContain(
                        Player.story().chapter("exit-interview").prose(language).title());
        assertThat(player.run("sheet", home.resolve("sheet.md").toString(), "--lang", language)
                        .status())
                .isZero();
        assertThat(home.resolve("sheet.md")).content(UTF_8).contains(texts.say("debrief.measured"), "JDK " + feature);
    }

    @Test
    void playResumesAfterTheLastFinishedChapter() {
        player.type(Player.solutions(List.of("door")) + "\n");
        assertThat(player.run().out()).contains("2 · Somebody else's bench").doesNotContain("Day eleven");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            door      | entr                                   | Did you mean `enter`?
            door      | hnit                                   | Did you mean `hint`?
            door      | exit                                   | To leave the game, type `quit`
            door      | 9                                      | not in the menu
            door      | enter, exit, fat                       | You said fat. Nothing here needs a monitor
            door      | enter, exit, undo, goal                | Moves: 1.
            door      | enter, again, look                     | me (2 deep)
            door      | enter, exit, rival enter, undo, goal         | Moves: 2.
            door      | hint, hint, hint, hint                 | One solution
            door      | enter, why, bits, talk boss, talk 0x3704, naps, help, ask lock record | A slot in a thread's stack frame
            rival     | enter ledger, 1                          | Dead end. This was never to happen, and it did: ledger fat.
            door      | compete, 1, map                        | [FAT]
            door      | compete, 1                             | which makes 1 of 10!
            solo      | enter, hash, 1, enter ledger, hash ledger | Close. Wanted: two different reasons.
            solo      | compete, rival enter                   | nobody may move but me
            birthdays | gc, 1                                  | Dead end. This was never to happen
            """)
    void thePromptAnswers(String chapter, String typed, String answer) {
        Machines.installed(Profile.STACK);
        assertThat(player.type(typed.replace(", ", "\n") + "\n", "play", chapter, "--jvm", "stack")
                        .text())
                .contains(answer);
    }

    @Test
    void savedMovesAreAScriptAndReplaceNothing() {
        String file = home.resolve("我的 moves").toString();
        assertThat(player.type(
                                "enter\nhash\nundo\nwait\nsave " + file + "\nrival enter\nsave " + file + "\n",
                                "sandbox")
                        .text())
                .contains("Saved 2 moves", "already there");
        assertThat(player.run("run", "--json", file).json().get(2).get("move").getAsString())
                .isEqualTo("me wait account");
    }

    @Test
    void boxesLineUpInChinese() {
        List<String> box = player.type("哈希\n进入\n等待\n", "sandbox", "--lang", "zh-Hans")
                .out()
                .lines()
                .filter(line -> line.matches(" [┌│└].*"))
                .toList();
        assertThat(box)
                .hasSize(12)
                .allSatisfy(line -> assertThat(Line.columns(line)).isEqualTo(79));
    }

    @Test
    void chineseBreaksBetweenCharactersButNeverBeforeAComma() {
        for (int width = 10; width < 30; width++) {
            int room = width;
            assertThat(LineBreaker.lines("第十一天，转储里有位同事标着 `BLOCKED`。“他居然有椅子！”我说。", width, true))
                    .allSatisfy(line -> {
                        assertThat(Line.columns(line)).isLessThanOrEqualTo(Math.max(room, 12));
                        assertThat(line).doesNotMatch("[，。！”].*|.*“");
                    });
        }
    }

    @Test
    void plainModeAndAnAsciiLocaleDrawNoBoxes() {
        String typed = "enter\nmap\nbits\ncompete\ngoal\n";
        assertThat(player.type(typed, "sandbox", "--plain").out())
                .contains("tag: 10 (changed).")
                .doesNotContainPattern("[^\\p{ASCII}]|[-+|]{3}");
        assertThat(player.with("LANG", "C").type(typed, "play", "nap").out())
                .contains("+ tag")
                .doesNotContainPattern("[^\\p{ASCII}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh-Hans", "zh-Hant"})
    void theBossKnowsEveryTermThatHeRecommends(String language) {
        Texts texts = new Texts(language);
        List<String> recommended = texts.templates().keySet().stream()
                .filter(key -> key.endsWith(".more"))
                .flatMap(concept -> Pattern.compile("`\\S+ ([^`]+)`")
                        .matcher(texts.say(concept))
                        .results())
                .map(match -> match.group(1))
                .toList();
        assertThat(recommended)
                .isNotEmpty()
                .allSatisfy(
                        term -> assertThat(Glossary.find(texts, term)).as(term).isPresent());
    }
}

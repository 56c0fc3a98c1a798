package markword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import markword.Machines;
import markword.Player;
import markword.jvm.InstallCommand;
import markword.lock.Profile;
import markword.lock.StateMachine;
import markword.script.Script;
import markword.text.TextFile;
import markword.text.UserFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract that scripts depend on. */
class CommandsTest {
    @TempDir
    Path home;

    private Player player;

    @BeforeEach
    void start() {
        player = new Player(home);
    }

    @Test
    void runPrintsStepZeroAndThenALineAMove() {
        Machines.installed(Profile.STACK);
        List<JsonObject> lines = player.type(
                        "hash\ncompete\nthird notify\nrival exit\n", "run", "--json", "--jvm", "stack", "-")
                .json();
        assertThat(lines).hasSize(5);
        assertThat(lines.get(0).getAsJsonObject("jvm").keySet())
                .containsExactly("feature", "version", "profile", "pid", "recorded");
        assertThat(lines.get(1).get("returned"))
                .isEqualTo(lines.get(1)
                        .getAsJsonObject("objects")
                        .getAsJsonObject("account")
                        .get("hash"));
        assertThat(lines.get(2).toString())
                .contains(
                        "\"move\":\"me compete account\"",
                        "\"rule\":\"contention-inflates\"",
                        "\"state\":\"fat\",\"hash\":null,\"age\":null",
                        "\"me\":\"blocked\"");
        assertThat(lines.get(3).get("thrown").getAsString()).isEqualTo("IllegalMonitorStateException");
        assertThat(lines.get(4).get("events").toString()).contains("handed-over");
        assertThat(home.resolve("progress.jsonl")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            enter, exit, rival enter, spin, giveup | run --json --chapter door -      | 0 | "solved":true
            enter              | run --chapter door -             | 1 | Wanted: me spinning
            exit               | run --chapter fire-exit -        | 2 | stdin:1: Not in this chapter
            enter              | run --chapter guard -            | 2 | no moves to make
            enter, exit, exit  | run -                            | 2 | stdin:3: I am not in a block
            enter, entr        | run -                            | 2 | stdin:2: I don't know "entr". Did you mean `enter`?
            enter              | run nowhere.moves                | 2 | no such file
            enter              | run --jvm biassed -              | 2 | Did you mean `biased`?
            enter              | run --jsn -                      | 2 | Did you mean `--json`?
            enter              | run --java nowhere -             | 2 | no JDK at nowhere
            enter              | run --lang fr -                  | 2 | no language
            enter              | run                              | 2 | Name a script to run
            enter              | ply                              | 2 | Did you mean `play`?
            enter              | play dor                         | 2 | Did you mean `door`?
            enter              | lab stale-flg                    | 2 | Did you mean `stale-flag`?
            hello              | decode -                         | 2 | No mark word
            ''                 | decode 5 --jdk 25                | 2 | cannot come from the JVM
            ''                 | decode 0x1 0x00007f1122334450    | 0 | entering a free lock
            ''                 | decode --json 0x0 --jdk 25       | 0 | "state":"thin","hash":null,"age":0
            ''                 | decode 00000101                  | 2 | bits or hex
            ''                 | decode 0b101                     | 0 | BIASABLE
            ''                 | decode 6485411471388673          | 2 | 0x170a7286f97001
            ''                 | decode 0x1                       | 0 | first four seconds
            ''                 | decode 0x00007f2190119805 0x00007f2190009905 | 0 | bulk rebias
            ''                 | --lang en decode 0x1             | 0 | UNLOCKED
            ''                 | myths --json                     | 0 | "id":"only-up"
            ''                 | myths 12                         | 0 | A run cannot settle
            ''                 | doctor --json                    | 0 | "profiles":["
            ''                 | chapters --json                  | 0 | "solution":["me enter account","me exit","rival enter account","me spin account","me giveup"]
            ''                 | completion                       | 0 | hand-in
            ''                 | ask 轻量级锁                      | 0 | tag 00
            ''                 | ask 什么是偏向锁？                | 0 | no atomic instruction
            ''                 | ask what is a Lock Record?       | 0 | stack frame
            ''                 | --version                        | 0 | markword
            """)
    void aCommandEndsWithItsStatusAndSaysWhy(String input, String command, int status, String said) {
        Player.Run run = player.type(input.replace(',', '\n'), command.split(" "));
        assertThat(run.text() + run.err()).contains(said);
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void aMissingJvmIsStatusThreeWithTheCommandThatInstallsIt() {
        Player.Run run = player.withOnly(25).type("enter", "run", "--jvm", "biased", "-");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains(InstallCommand.command(Profile.BIASED));
        assertThat(player.run("doctor").out()).contains(InstallCommand.command(Profile.BIASED));
        assertThat(player.type("", "run", "--json", "-").out()).contains("\"profile\":\"lightweight\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aScriptFromWindowsIsTheSameScript(String charset) {
        Player.Run run = player.feed(
                "\uFEFFrival\u00a0enter\r\n\r\n　自旋　# 等\r\n".getBytes(Charset.forName(charset)), "run", "--json", "-");
        assertThat(run.json().stream().skip(1).map(line -> line.get("move").getAsString()))
                .containsExactly("rival enter account", "me spin account");
    }

    @Test
    void inputPastALimitIsRefused() {
        assertThat(player.type("gc\n".repeat(Script.LONGEST + 1), "run", "-").err())
                .contains("The limit is 100000 moves");
        assertThat(player.type("enter\n".repeat(StateMachine.DEEPEST + 1), "run", "--json", "-")
                        .err())
                .contains("stdin:201:");
        assertThat(player.type("x".repeat(TextFile.MEGABYTE + 1), "decode", "-").err())
                .contains("longer than the limit");
    }

    @Test
    void compareMarksAndExplainsDifferencesAndEndsAtARace() {
        Machines.installed(Profile.STACK);
        Machines.installed(Profile.LIGHTWEIGHT);
        assertThat(player.type("enter\nhash\nrival enter\nthird enter\nexit\n", "compare", "-")
                        .text())
                .contains(
                        "≠ 2 me hash",
                        "the word has no room for a hash",
                        "leaves the hash bits in the word",
                        "Every column ends at move 5");
    }

    @Test
    void replayGoesForwardAndBackWithItsCaptions() {
        String script = home.resolve("talk.moves").toString();
        UserFile.of(Path.of(script), "# Watch the tag.\ncompete # Told you.\n", false)
                .write();
        String shown = player.type("\n\nb\n", "replay", script).text();
        assertThat(shown)
                .containsSubsequence(
                        "Watch the tag.", "What will account's header say", "FAT", "Told you.", "Watch the tag.")
                .containsOnlyOnce("Told you.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh-Hans", "zh-Hant"})
    void everyCommandHasHelp(String language) {
        for (String command : Main.COMMANDS) {
            Player.Run run = player.run(command, "--help", "--lang", language);
            assertThat(run.status()).isZero();
            assertThat(run.out()).contains("markword " + command, "--lang").doesNotContain("option.");
        }
    }
}

package markword.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import markword.Player;
import markword.script.PromptCommand;
import markword.script.Script;
import markword.script.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the game takes what people type, and how much it shows at once. */
class MannersTest {
    private static final int ROWS = 24;

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            why?                   | why
            x account              | look
            who has the lock       | look
            what do I do           | goal
            can I have a hint?     | hint
            what is a monitor      | ask
            jstack                 | dump
            back                   | undo
            next                   | next
            lab price              | lab
            复习一下               | review
            保存进度               | save
            什么是偏向锁           | ask
            """)
    void aPhraseIsACommand(String typed, String command) {
        assertThat(PromptCommand.parse(typed))
                .map(given -> given.command().id())
                .hasValue(command);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open the door                                | enter
            lock it                                      | enter
            let rival in                                 | rival enter
            ask rival to enter                           | rival enter
            rival notify me                              | rival notify
            jog                                          | spin
            synchronized (account) { }                   | enter, exit
            lock it, then leave                          | enter, exit
            he leaves                                    | rival exit
            go deeper                                    | enter
            自旋等待                                     | spin
            让新同事进去                                 | rival enter
            再加一次锁                                   | enter
            算一下哈希值                                 | hash
            老三也进入account                            | third enter
            synchronized(account){ account.hashCode(); } | enter, hash, exit
            Thread.sleep(1000)                           | sleep
            获取锁                                       | enter
            进入吧                                       | enter
            退出同步块                                   | exit
            唤醒所有                                     | notifyall
            计算哈希                                     | hash
            锁降级                                       | deflate
            """)
    void aPhraseIsTheSameMovesAtThePromptAndInAScript(String typed, String moves) {
        assertThat(PromptCommand.parse(typed)).isEmpty();
        assertThat(Script.parse("s", typed, Words.parser()).moves())
                .isEqualTo(Words.parser().parseAll(typed))
                .isEqualTo(Player.moves(moves));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wait for him                         | Or enter, and queue for it?
            enter, wait, rival enter, wake me up | There is more than one way.
            account.wait(100)                    | no time limits here
            lock.lock()                          | play the-queue
            where did the hash go                | sounds like a question
            System.gc()                          | a full one
            enter, inventory                     | account
            """)
    void whereItCouldGuessWrongItAsksOrExplains(String typed, String answer) {
        String told = new Player(home)
                .type(typed.replace(", ", "\n") + "\n", "sandbox")
                .text();
        assertThat(told.substring(told.lastIndexOf(typed.replaceAll(".*, ", ""))))
                .contains(answer);
    }

    /** Half of the lines are stray ones, and the rest get on with the chapter. A screen begins after the echo of the last line. */
    @ParameterizedTest
    @CsvSource({"door, en", "solo, zh-Hans", "out-of-favour, en", "guard, en", "transfer, zh-Hans", "exit-interview, en"
    })
    void noScreenIsOverTwentyFourRows(String chapter, String language) {
        List<String> stray = List.of(
                "enter",
                "compete",
                "help",
                "map",
                "chapters",
                "look",
                "bits",
                "why",
                "undo",
                "ask",
                "naps",
                "code",
                "solution",
                "enter; hash; exit",
                "121212",
                "9",
                "what?",
                "sheet");
        Random random = new Random(3704);
        Iterator<Integer> prompts = IntStream.range(0, 80).iterator();
        List<String> screens = new ArrayList<>();
        new Player(home)
                .withOnly(25)
                .with("LINES", String.valueOf(ROWS))
                .converse(
                        shown -> {
                            screens.add(shown);
                            if (prompts.next() == 79) {
                                return null;
                            }
                            String onward = shown.endsWith("]? ") ? "" : String.valueOf(1 + random.nextInt(2));
                            return random.nextBoolean() ? stray.get(random.nextInt(stray.size())) : onward;
                        },
                        "play",
                        chapter,
                        "--lang",
                        language);
        assertThat(screens)
                .hasSizeGreaterThan(10)
                .allSatisfy(screen ->
                        assertThat(screen.lines().skip(1).count()).as(screen).isLessThanOrEqualTo(ROWS));
    }

    @ParameterizedTest
    @CsvSource({"guard, 1", "cas, 1", "lost-update, 2", "guard, ''", "readers, ''"})
    void oneKeyDoesNotFinishALab(String chapter, String key) {
        Player player = new Player(home);
        player.type((key + "\n").repeat(14), "play", chapter);
        assertThat(player.run("chapters", "--json").json())
                .noneMatch(each -> each.get("done").getAsBoolean());
    }

    @Test
    void aChoiceIsPickedByWordsThatOnlyItHas() {
        Choices repairs = new Choices(List.of("Call `notifyAll()`", "Call `notify()` twice"), List.of());
        assertThat(repairs.having("notifyall")).hasValue(0);
        assertThat(repairs.having("notify")).isEmpty();
    }

    @Test
    void theExamIsOnThePlayersOwnDefault() {
        assertThat(new Player(home)
                        .withOnly(25)
                        .solve(Player.solutions(List.of("exit-interview")), "play", "exit-interview")
                        .text())
                .contains("lightweight", "of 6 right", "What to revise")
                .doesNotContain(", stack");
    }

    @Test
    void aReviewAsksWhatWasMetInAPlaylistAndEndsWithAPuzzle() {
        Player player = new Player(home);
        assertThat(player.run("review").text()).contains("nothing to review");
        player.solve(Player.solutions(List.of("nap")), "play", "nap", "--pack", "interview");
        assertThat(player.solve("hint\n", "review").text())
                .containsSubsequence(
                        "Question 1 of",
                        "Here is a real word",
                        "Goal: In",
                        "in some order",
                        "What has stuck",
                        "Inflation");
    }

    @ParameterizedTest
    @CsvSource({
        "intern, String",
        "join, t.join()",
        "TIMED_WAITING, TERMINATED",
        "false sharing, cache line",
        "UseSpinning, UseSpinning"
    })
    void theBossKnowsTheTerm(String term, String answer) {
        assertThat(new Player(home).run("ask", term).text()).contains(answer).doesNotContain("virtual thread");
    }
}

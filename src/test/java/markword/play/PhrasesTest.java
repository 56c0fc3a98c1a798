package markword.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import markword.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary questions and orders, as people type them. */
class PhrasesTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -XX:+UseSpinning           | is from the days of JDK 6 |
            -- -XX:+UseSpinning        | is from the days of JDK 6 |
            -XX:LockingMode=1          | 0 is monitors only        |
            sleep vs wait              | It releases no lock       | wait set
            BLOCKED vs WAITING         | A BLOCKED thread wants    | WAITING
            join会释放锁吗              | keeps its locks           |
            ConditionObject            | A wait set for a Lock     |
            does sleep release a lock  | It releases no lock       |
            CPU                        | It also comes up under    |
            """)
    void askFindsAnEntryByTheWordsInIt(String question, String answer, String andAlso) {
        Player.Run run = new Player(home).run(("ask " + question).split(" "));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.text()).contains(answer, andAlso == null ? answer : andAlso);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            door         | sleep vs wait               | It releases no lock
            door         | join会释放锁吗               | keeps its locks
            door         | -XX:+UseSpinning            | is from the days of JDK 6
            door         | I don't understand          | Hint 1 of 3
            door         | who is the boss             | Chairs come from the operating system
            door         | hash,hash,go back two,why   | No move has been made yet
            wrong-number | run third                   | Third: waiting on tray
            wrong-number | let me go                   | I enter tray
            wrong-number | 1,who holds tray            | inside: me
            wrong-number | show main                   | String[] filed
            wrong-number | 1,1,go back two,undo        | No move has been made yet
                        only-one     | 1!                          | I set rota to Rota no. 1
            """)
    void thePromptUnderstands(String chapter, String lines, String reply) {
        Iterator<String> typed = List.of(lines.split(",")).iterator();
        StringBuilder replies = new StringBuilder();
        AtomicBoolean begun = new AtomicBoolean();
        new Player(home)
                .converse(
                        shown -> {
                            replies.append(begun.get() ? shown : "");
                            begun.compareAndSet(false, shown.endsWith("> "));
                            if (!shown.endsWith("> ")) {
                                return "";
                            }
                            return typed.hasNext() ? typed.next() : null;
                        },
                        "play",
                        chapter);
        assertThat(replies.toString().replaceAll("\\s+", " ")).contains(reply);
    }

    @Test
    void aMoveThatIsTypedAtMoreIsPlayed() {
        String shown = new Player(home)
                .with("LINES", "8")
                .type("hash\n" + "\n".repeat(9), "sandbox")
                .text();
        assertThat(shown).containsSubsequence("More [Enter]? hash", "account.hashCode();");
    }
}

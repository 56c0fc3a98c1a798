package markword.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import markword.Player;
import markword.game.puzzle.Repairs;
import markword.jvm.JdkSearch;
import markword.program.schedule.Hunt;
import markword.story.MarkedSource;
import markword.story.Step;
import markword.text.UserError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What counts as a repair. */
class RepairsTest {
    private static Repairs.Verdict judge(String chapter, String old, String edited) {
        Step.Repair repair =
                Player.story().chapter(chapter).steps(Step.Repair.class).get(0);
        assertThat(repair.program().text()).contains(old);
        MarkedSource source = new MarkedSource(
                repair.program().name(), repair.program().text().replace(old, edited));
        return Repairs.judge(repair, source, JdkSearch.own(), Hunt.Listener.NONE);
    }

    @Test
    void aRightRepairThatIsNoPatchCounts() {
        assertThat(judge("overdraft", "static void pay", "static synchronized void pay"))
                .isInstanceOf(Repairs.Verdict.Proved.class);
    }

    @Test
    void oneThatDeletesTheWorkDoesNot() {
        assertThat(judge("overdraft", "if (account.balance() >= sum) account.withdraw(sum);", ""))
                .isEqualTo(new Repairs.Verdict.WorkUndone("left: 100"));
    }

    @Test
    void oneThatTheSearchCannotJudgeIsNotCalledWrong() {
        String odd =
                "synchronized (account) { Thread.currentThread().getState(); if (account.balance() >= sum) account.withdraw(sum); }";
        assertThat(judge("overdraft", "if (account.balance() >= sum) account.withdraw(sum);", odd))
                .isInstanceOf(Repairs.Verdict.NotProved.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            overdraft | assert left >= 0 | assert left >= -99 | repair.outside-changed
            overdraft | balance -= sum; | System.exit(0); | repair.exits
            head-count | rest(); | /* rest(); */; | repair.check-dropped
            """)
    void oneThatDodgesTheCheckIsRefused(String chapter, String old, String edited, String why) {
        assertThatThrownBy(() -> judge(chapter, old, edited))
                .isInstanceOfSatisfying(
                        UserError.class,
                        error -> assertThat(error.message().key()).isEqualTo(why));
    }
}

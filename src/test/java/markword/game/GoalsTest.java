package markword.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import markword.Machines;
import markword.Player;
import markword.game.puzzle.GoalStatus;
import markword.game.puzzle.MoveRun;
import markword.lock.Profile;
import markword.stage.LiveStage;
import markword.stage.Stage;
import markword.story.Chapter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The story's goals, on routes other than their solutions. */
class GoalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            door           | met  | hash, enter, throw, rival enter, spin, giveup
            door           | open | enter, exit, rival enter, enter
            rival          | met  | exit, spin ledger, rival exit, rival enter
            rival          | dead | enter ledger
            spin           | dead | spin, giveup
            nap            | dead | rival enter, enter
            name-tag       | open | enter, hash, exit, enter
            waiting-room   | dead | enter, wait, rival enter, rival wait
            birthdays      | met  | enter, gc, gc, gc, exit, hash
            birthdays      | dead | gc
            revolving-door | met  | enter, enter, enter, wait, rival enter
            fire-exit      | met  | compete, throw, throw
            solo           | met  | enter, hash, enter ledger, wait ledger
            solo           | open | enter, hash, enter ledger, hash ledger
            solo           | dead | enter, wait
            sleep-or-wait  | met  | enter, rival enter, sleep, third interrupt me, wait
            woken          | met  | enter, wait, rival enter, third interrupt me
            woken          | dead | rival enter, enter
            two-doors      | open | enter, enter Account.class, rival enter Account.class
            two-doors      | met  | enter, rival enter Account.class, third enter Account.class
            deadlock       | met  | enter, rival enter ledger, enter ledger, rival enter, third enter
            out-of-favour  | met  | enter, exit, hash, enter, enter ledger, notify ledger
            out-of-favour  | dead | enter, notify, enter ledger, notify ledger
            out-of-favour  | dead | hash
            lock-stack     | dead | enter ledger, enter ledger
            small-office   | dead | hash
            """)
    void aGoalIsJudgedOnWhatTheJvmDid(String id, String verdict, String moves) {
        Chapter chapter = Player.story().chapter(id);
        if (id.equals("lock-stack")) {
            Machines.jdk(25);
        }
        try (Stage stage = new LiveStage(Machines.installed(
                chapter.profiles().contains(Profile.STACK)
                        ? Profile.STACK
                        : chapter.profiles().get(0)))) {
            MoveRun run = new MoveRun(chapter.play().orElseThrow(), stage);
            Player.moves(moves).forEach(run::play);
            assertThat(run.status())
                    .isInstanceOf(Map.of(
                                    "met",
                                    GoalStatus.Solved.class,
                                    "dead",
                                    GoalStatus.DeadEnd.class,
                                    "open",
                                    GoalStatus.Open.class)
                            .get(verdict));
            run.rewind(0);
            assertThat(run.status()).isInstanceOf(GoalStatus.Open.class);
        }
    }
}

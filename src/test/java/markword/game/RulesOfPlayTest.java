package markword.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.Player;
import markword.RuleStage;
import markword.game.campaign.ChapterRun;
import markword.game.puzzle.GoalStatus;
import markword.game.puzzle.Menu;
import markword.game.puzzle.MoveRun;
import markword.header.State;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.lock.Verb;
import markword.progress.Nap;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.stage.Recordings;
import markword.stage.Stage;
import markword.story.Chapter;
import markword.story.Pack;
import markword.text.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is asked, how it is graded, and when a chapter is done: with no terminal and no child. */
class RulesOfPlayTest {
    private final Progress progress = Progress.unsaved();
    private ChapterRun chapter;

    private MoveRun puzzle(String id, Stage stage) {
        Chapter played = Player.story().chapter(id);
        chapter = new ChapterRun(played, stage.jvm().profile(), 17, progress);
        return chapter.puzzle(played.play().orElseThrow(), stage);
    }

    private MoveRun puzzle(String id) {
        return puzzle(id, new RuleStage(Profile.STACK));
    }

    /** Makes the moves, with one answer to whatever is asked, and returns the last verdict. */
    private static Verdict play(MoveRun run, String moves, Named answer) {
        Verdict verdict = null;
        for (Move move : Player.moves(moves)) {
            PlannedMove plan = run.plan(move);
            verdict = run.play(
                    plan, run.question(plan).filter(unused -> answer != null).map(asked -> new Guess(asked, answer)));
        }
        return verdict;
    }

    @Test
    void aRuleIsAskedAboutOnceAndGradedByTheReading() {
        MoveRun run = puzzle("door");
        assertThat(play(run, "enter, exit", State.THIN).grade())
                .hasValue(new Grade(Rule.THIN_UNLOCKED, State.THIN, State.UNLOCKED, false));
        run.rewind(1);
        assertThat(play(run, "exit", State.UNLOCKED).grade()).isEmpty();
        assertThat(progress.mistakes()).isEqualTo(Map.of(Concept.THIN, 1L));
    }

    @Test
    void aMoveOutsideTheLimitsCountsForNothing() {
        MoveRun run = puzzle("fire-exit");
        assertThatThrownBy(() -> play(run, "exit", null)).hasMessageStartingWith("limit.verb");
        assertThat(progress.all(ProgressEvent.class)).isEmpty();
    }

    @Test
    void aChapterIsDoneWhenItsPuzzleIsThoughAQuestionFollows() {
        MoveRun run = puzzle("spin");
        List.of("spin", "rival exit", "third spin").forEach(move -> play(run, move, null));
        assertThat(run.status()).isInstanceOf(GoalStatus.Open.class);
        assertThat(progress.done("spin")).isEmpty();
        play(run, "exit", null);
        assertThat(run.status()).isEqualTo(new GoalStatus.Solved<>(4, 4));
        assertThat(progress.done("spin")).isPresent();
    }

    @Test
    void aChapterIsNotDoneWhileItsLabIsToCome() {
        play(puzzle("small-office", new RuleStage(Profile.COMPACT)), "compete, rival exit, exit, deflate", null);
        assertThat(progress.best("small-office")).isPresent();
        chapter.passed(1);
        assertThat(progress.done("small-office")).isEmpty();
        chapter.passed(2);
        assertThat(progress.done("small-office")).isPresent();
    }

    @Test
    void aNapIsNewOnce() {
        MoveRun run = puzzle("door");
        assertThat(play(run, "compete", null).naps()).containsExactly(new Verdict.NewNap(Nap.BENCH, 1));
        run.rewind(0);
        assertThat(play(run, "compete", null).naps()).isEmpty();
    }

    @Test
    void aPuzzleThatIsWonOnARecordingIsDone() {
        play(
                puzzle("out-of-favour", Recordings.biased().stage()),
                "enter, notify, enter ledger, exit, rival enter ledger",
                null);
        assertThat(progress.done("out-of-favour")).isPresent();
    }

    @Test
    void theFourthHintIsTheSolution() {
        MoveRun run = puzzle("door");
        assertThat(Stream.generate(run::takeHint).limit(5)).containsExactly(1, 2, 3, 4, 4);
        assertThat(progress.hints("door")).containsExactlyInAnyOrder(1, 2, 3, ProgressEvent.Hinted.SOLUTION);
    }

    @ParameterizedTest
    @EnumSource(Profile.class)
    void parCanBeReachedFromTheMenu(Profile profile) {
        Pack story = Player.story();
        for (String id : story.chapters()) {
            if (story.chapter(id).play().isPresent()
                    && story.chapter(id).profiles().contains(profile)) {
                MoveRun run = puzzle(id, new RuleStage(profile));
                for (Move move : run.step().solution()) {
                    assertThat(Menu.of(run)).as(id).contains(move);
                    run.play(move);
                }
            }
        }
    }

    @Test
    void theMenuDoesNotGiveTheSolutionAwayWithAMoveThatWouldOnlyThrow() {
        assertThat(Menu.of(puzzle("revolving-door"))).noneMatch(move -> move.verb() == Verb.WAIT);
    }

    @Test
    void aRuleIsCountedAsToldAcrossSittings() {
        assertThat(Stream.generate(() -> new TimesTold(progress).tell(Rule.THIN_LOCKED))
                        .limit(3))
                .containsExactly(0, 1, 2);
    }
}

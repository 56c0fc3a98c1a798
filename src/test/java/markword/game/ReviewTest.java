package markword.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import markword.Player;
import markword.RuleStage;
import markword.game.puzzle.Menu;
import markword.game.puzzle.MoveRun;
import markword.game.quiz.ExamRun;
import markword.game.quiz.Problem;
import markword.game.quiz.RandomPuzzle;
import markword.game.quiz.ReviewRun;
import markword.header.State;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.stage.Stage;
import markword.story.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewTest {
    private static final Stage STAGE = new RuleStage(Profile.LIGHTWEIGHT);
    private static final LocalDate START = LocalDate.of(2027, 1, 1);

    private final Progress progress = Progress.unsaved();
    private final Progress playlist = Progress.unsaved();

    private ReviewRun review(int day) {
        return new ReviewRun(Player.story(), List.of(progress, playlist), START.plusDays(day), new Random(day));
    }

    private static void miss(Progress log, String chapter, Concept concept) {
        log.add(new ProgressEvent.Predicted(chapter, concept, "why", "1", "2", Profile.STACK, 17));
    }

    /** Answers the one card that there is, and returns the form that it had. */
    private String answer(int day, boolean right) {
        ExamRun questions = review(day).questions(STAGE);
        assertThat(questions.problems()).hasSize(1);
        questions.answer(questions.problems().get(0), Optional.of(right ? 1 : 2));
        return questions.problems().get(0).name();
    }

    @Test
    void aMissComesBackAtGrowingIntervalsAndInNewForms() {
        miss(progress, "the-queue", Concept.AQS);
        String last = "";
        int day = 0;
        for (int interval : List.of(1, 3, 7, 21, 60, 60)) {
            String form = answer(day, true);
            assertThat(form).isNotEqualTo(last);
            day += interval;
            assertThat(review(0).nextDue()).isEqualTo(START.plusDays(day));
            assertThat(review(day).mastery().get(0).mastered()).isEqualTo(interval >= 7 ? 1 : 0);
            last = form;
        }
        answer(day, false);
        assertThat(review(day).dueToday()).isOne();
        assertThat(review(day).mastery())
                .containsExactly(new ReviewRun.Mastery(Concept.AQS, 0, 0, 1, 1, Optional.of("the-queue")));
    }

    @Test
    void nothingIsMasteredInOneDay() {
        miss(progress, "the-queue", Concept.AQS);
        IntStream.range(0, 4).forEach(unused -> answer(0, true));
        assertThat(review(0).nextDue()).isEqualTo(START.plusDays(1));
    }

    @Test
    void aLaterMissInAnyPlaylistStartsTheCardAgain() {
        miss(progress, "the-queue", Concept.AQS);
        answer(0, true);
        assertThat(review(0).dueToday()).isZero();
        miss(playlist, "the-queue", Concept.AQS);
        assertThat(review(0).dueToday()).isOne();
    }

    @Test
    void whatWasMissedComesFirst() {
        Player.story().chapters().forEach(id -> progress.add(new ProgressEvent.Done(id, List.of())));
        miss(progress, "interns", Concept.VIRTUAL_THREADS);
        List<Problem> problems = review(0).questions(STAGE).problems();
        assertThat(problems).hasSize(7).doesNotHaveDuplicates();
        assertThat(problems.get(0).concept()).isEqualTo(Concept.VIRTUAL_THREADS);
    }

    @Test
    void aRuleComesBackAsAGameOnThePlayersOwnJvm() {
        progress.add(new ProgressEvent.Travelled(State.THIN, State.UNLOCKED, Rule.THIN_UNLOCKED));
        assertThat(review(0).questions(STAGE).problems())
                .extracting(Problem::name)
                .containsExactly("light-unlocked");
    }

    @ParameterizedTest
    @EnumSource(Profile.class)
    void thePuzzleIsWonByItsSolutionAndNoSooner(Profile profile) {
        Stage stage = new RuleStage(profile);
        for (int seed = 0; seed < 6; seed++) {
            Step.Play puzzle = RandomPuzzle.make(
                    stage.jvm().traits(), seed % 2 == 0 ? Set.of() : Set.of(Concept.values()), new Random(seed));
            MoveRun run = new MoveRun(puzzle, stage);
            assertThat(puzzle.par()).isBetween(profile == Profile.HEAVY ? 2 : 3, 5);
            for (Move move : puzzle.solution()) {
                assertThat(run.solved()).isFalse();
                assertThat(Menu.of(run)).contains(move);
                run.play(move);
            }
            assertThat(run.solved()).isTrue();
        }
    }
}

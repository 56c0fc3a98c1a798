package markword.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.Player;
import markword.RuleStage;
import markword.game.campaign.ChapterRun;
import markword.game.campaign.RevisionSheet;
import markword.game.quiz.Exam;
import markword.game.quiz.ExamRun;
import markword.game.quiz.Problem;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.progress.Measurement;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.stage.Stage;
import markword.story.Chapter;
import markword.story.QuizQuestion;
import markword.story.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamTest {
    private static final Stage STAGE = new RuleStage(Profile.LIGHTWEIGHT);

    private final Progress progress = Progress.unsaved();

    private static List<Problem> draw(Map<Concept, Long> mistakes, int seed) {
        return Exam.draw(20, QuizQuestion.all(), rule -> true, STAGE.jvm().traits(), mistakes, new Random(seed));
    }

    private ExamRun exam(List<String> chapters, int seed) {
        Chapter chapter = Player.story().chapter("exit-interview");
        return new ChapterRun(chapter, Profile.LIGHTWEIGHT, 25, progress)
                .exam(chapter.steps(Step.Exam.class).get(0), chapters, STAGE, new Random(seed));
    }

    @Test
    void itAsksAboutEveryConceptAndNothingTwice() {
        for (int seed = 0; seed < 5; seed++) {
            List<Problem> problems = draw(Map.of(), seed);
            assertThat(problems).hasSize(20).doesNotHaveDuplicates();
            assertThat(problems.stream().map(Problem::concept)).contains(Concept.values());
        }
    }

    @Test
    void itLeansOnMistakes() {
        Function<Map<Concept, Long>, Long> onAqs = mistakes -> IntStream.range(0, 5)
                .boxed()
                .flatMap(seed -> draw(mistakes, seed).stream())
                .filter(problem -> problem.concept() == Concept.AQS)
                .count();
        assertThat(onAqs.apply(Map.of(Concept.AQS, 4L))).isGreaterThanOrEqualTo(onAqs.apply(Map.of()) + 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void oneKeyScoresNoMoreThanChance(int key) {
        int right = 0;
        for (int seed = 0; seed < 10; seed++) {
            ExamRun exam = exam(Player.story().chapters(), seed);
            for (Problem problem : exam.problems()) {
                if (problem instanceof Problem.Live live) {
                    ExamRun.Posed posed = exam.pose(live);
                    exam.answer(
                            posed,
                            Optional.of(new Guess(
                                    posed.prediction(),
                                    posed.prediction().choices().get(key))));
                } else {
                    exam.answer(problem, Optional.of(exam.order(3).get(key)));
                }
            }
            right += exam.score().right();
        }
        // Of sixty questions, with three choices each.
        assertThat(right).isBetween(11, 29);
    }

    @Test
    void aSkippedQuestionIsMissedAndItsChapterIsToBeRevised() {
        ExamRun exam = exam(List.of("interns"), 1);
        exam.answer(exam.problems().get(0), Optional.of(1));
        exam.answer(exam.problems().get(1), Optional.empty());
        assertThat(exam.score()).isEqualTo(new Measurement.ExamScore(STAGE.label(), 1, 2));
        assertThat(exam.toRevise()).isEqualTo(Map.of(Concept.VIRTUAL_THREADS, "interns"));
    }

    @Test
    void everyPointerLeadsToAChapterOfTheStory() {
        assertThat(Player.story().chapters())
                .containsAll(
                        QuizQuestion.all().stream().map(QuizQuestion::chapter).toList())
                .containsAll(Stream.of(Concept.values()).map(Concept::chapter).toList());
    }

    @Test
    void whatLocksCostIsRevisedWhereItIsTaught() {
        progress.add(
                new ProgressEvent.Predicted("interns", Concept.COST, "virtual/before-24", "a", "b", Profile.STACK, 21));
        assertThat(RevisionSheet.of(Player.story(), progress).scores().get(0).revisit())
                .map(Chapter::id)
                .hasValue("price");
    }
}

package markword.game.quiz;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import markword.game.Game;
import markword.game.Grade;
import markword.game.Guess;
import markword.game.PlannedMove;
import markword.game.Prediction;
import markword.game.Turn;
import markword.game.Verdict;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.RuleEvent;
import markword.progress.Measurement;
import markword.progress.ProgressEvent;
import markword.stage.Stage;
import markword.text.Named;

/** A list of problems, posed and marked one by one. A problem that is skipped is missed. */
public final class ExamRun {
    /** A game that has been played up to its last move. */
    public record Posed(Problem.Live problem, Game game, List<Turn> leadIn, PlannedMove last, Prediction prediction) {
        /** The latest change of state on the way there. */
        public Optional<RuleEvent> latestChange() {
            return leadIn.stream()
                    .flatMap(turn -> turn.events().stream())
                    .filter(RuleEvent::changed)
                    .reduce((a, b) -> b);
        }
    }

    /** Where the answers are written down. */
    public interface Marks {
        /** @param said empty, if the problem was skipped */
        void add(Problem problem, String said, String seen);
    }

    private final List<Problem> problems;
    private final Stage stage;
    private final Marks marks;
    private final Random random;
    private final List<Problem> missed = new ArrayList<>();

    public ExamRun(List<Problem> problems, Stage stage, Marks marks, Random random) {
        this.problems = problems;
        this.stage = stage;
        this.marks = marks;
        this.random = random;
    }

    public List<Problem> problems() {
        return problems;
    }

    public Stage stage() {
        return stage;
    }

    public Posed pose(Problem.Live problem) {
        List<Move> moves = problem.moves();
        Game game = new Game(stage);
        List<Turn> leadIn =
                moves.subList(0, moves.size() - 1).stream().map(game::play).toList();
        PlannedMove last = game.plan(moves.get(moves.size() - 1));
        Prediction usual = last.prediction();
        return new Posed(
                problem,
                game,
                leadIn,
                last,
                new Prediction(usual.rule(), usual.lock(), usual.about(), shuffled(usual.choices())));
    }

    /** The numbers of so many choices, from 1, in the order in which to offer them. */
    public List<Integer> order(int choices) {
        return shuffled(IntStream.rangeClosed(1, choices).boxed().toList());
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    public Verdict answer(Posed posed, Optional<Guess> guess) {
        Turn turn = posed.game.play(posed.last);
        Named seen = posed.prediction.answer(turn);
        boolean right = mark(
                posed.problem, guess.map(made -> made.said().id()).orElse(ProgressEvent.Predicted.SKIPPED), seen.id());
        return new Verdict(
                turn, guess.map(made -> new Grade(posed.prediction.rule(), made.said(), seen, right)), List.of());
    }

    /** Whether a choice, by the number that it has before it is shuffled, is right. */
    public boolean answer(Problem problem, Optional<Integer> choice) {
        List<Integer> right =
                problem instanceof Problem.OfChapter own ? own.question().answers() : List.of(1);
        return mark(
                problem,
                choice.map(String::valueOf).orElse(ProgressEvent.Predicted.SKIPPED),
                String.valueOf(choice.filter(right::contains).orElse(right.get(0))));
    }

    private boolean mark(Problem problem, String said, String seen) {
        marks.add(problem, said, seen);
        if (!said.equals(seen)) {
            missed.add(problem);
        }
        return said.equals(seen);
    }

    /** For each concept that was missed, the one chapter that teaches the first thing missed. The worst comes first. */
    public Map<Concept, String> toRevise() {
        Map<Concept, String> chapters = new LinkedHashMap<>();
        Map<Concept, Long> misses = missed.stream().collect(groupingBy(Problem::concept, counting()));
        missed.stream()
                .sorted(Comparator.comparing((Problem problem) -> -misses.getOrDefault(problem.concept(), 0L))
                        .thenComparing(Problem::concept))
                .forEach(problem -> chapters.putIfAbsent(
                        problem.concept(),
                        problem instanceof Problem.Written written
                                ? written.question().chapter()
                                : problem.concept().chapter()));
        return chapters;
    }

    public Measurement.ExamScore score() {
        return new Measurement.ExamScore(stage.label(), problems.size() - missed.size(), problems.size());
    }
}

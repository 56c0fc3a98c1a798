package markword.game.quiz;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import markword.game.Prediction;
import markword.lab.Answer;
import markword.lab.Lab;
import markword.lab.Round;
import markword.lock.Move;
import markword.story.Step;
import markword.text.Named;

/** A question that a chapter asks on every JVM of some profiles, with the same answer on each. */
public sealed interface SetQuestion {
    /** What the progress log calls it. A move's rule has another name under each way of locking. */
    SortedSet<String> names();

    /** @param moves the game so far, whose last move is asked about */
    record OfMove(List<Move> moves, Prediction prediction, Named answer, SortedSet<String> names)
            implements SetQuestion {}

    /** A round in which the learner must make the fault happen. A free-running one may not show on every machine. */
    record OfLab(Lab lab, Round round) implements SetQuestion {
        @Override
        public SortedSet<String> names() {
            return new TreeSet<>(Set.of(round.questionName(lab)));
        }

        public Answer answer() {
            return round.choices().stream()
                    .filter(choice -> !choice.equals(lab.repair().cured()))
                    .findFirst()
                    .orElseThrow();
        }
    }

    record Written(Step.Question question) implements SetQuestion {
        @Override
        public SortedSet<String> names() {
            return new TreeSet<>(Set.of(question.name()));
        }
    }
}

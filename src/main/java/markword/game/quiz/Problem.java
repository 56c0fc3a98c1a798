package markword.game.quiz;

import java.util.List;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.Rule;
import markword.story.Chapter;
import markword.story.QuizQuestion;
import markword.story.Step;

/** One thing that an exam or a review asks. Its choices come in a new order each time. */
public sealed interface Problem {
    Concept concept();

    /** Its name in the progress log. */
    String name();

    /** A game whose last move is to be predicted. The JVM gives the answer. */
    record Live(Rule rule, List<Move> moves) implements Problem {
        @Override
        public Concept concept() {
            return rule.concept();
        }

        @Override
        public String name() {
            return rule.id();
        }
    }

    record Written(QuizQuestion question) implements Problem {
        @Override
        public Concept concept() {
            return question.concept();
        }

        @Override
        public String name() {
            return question.name();
        }
    }

    /** A question of an instructor's chapter, for which the game has no other form. */
    record OfChapter(Chapter chapter, Step.Question question) implements Problem {
        @Override
        public Concept concept() {
            return question.concept();
        }

        @Override
        public String name() {
            return question.name();
        }
    }
}

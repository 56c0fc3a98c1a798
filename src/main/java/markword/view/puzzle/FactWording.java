package markword.view.puzzle;

import java.util.Optional;
import markword.goal.Fact;

/** Puts the facts of one kind of game into words. */
public interface FactWording<M> {
    String describe(Fact<M> fact);

    /** A sentence that says what is wanted, and what there is in its place. */
    String missing(Fact<M> fact, M now);

    /** The opposite of a fact, where there are plainer words for that than "not". */
    default Optional<String> opposite(Fact<M> fact) {
        return Optional.empty();
    }
}

package markword.view.puzzle;

import java.util.List;
import java.util.Optional;
import markword.goal.Fact;
import markword.view.picture.Checklist;

/** Puts the facts of one kind of game into words. */
public interface FactWording<M> {
    String describe(Fact<M> fact);

    /** A sentence that says what is wanted, and what there is in its place. */
    String missing(Fact<M> fact, M now);

    /** The things to tick off, for a fact that has several. */
    default List<Checklist.Item> items(Fact<M> fact) {
        return List.of();
    }

    /** The opposite of a fact, where there are plainer words for that than "not". */
    default Optional<String> opposite(Fact<M> fact) {
        return Optional.empty();
    }
}

package markword.game.tools;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import markword.header.Layout;
import markword.header.MarkWord;
import markword.header.paste.Paste;
import markword.header.paste.PastedObject;
import markword.header.paste.PastedWord;
import markword.header.paste.WordRelation;
import markword.lock.Rule;

/**
 * A word of a paste, with all that can be said of it.
 *
 * @param interpretations likeliest first; none if no allowed layout could have written it
 * @param relation how it stands to the word before it
 * @param ways the rules that could have led here from that word
 */
public record ExplainedWord(
        PastedWord pasted,
        PastedObject object,
        List<Paste.Interpretation> interpretations,
        Optional<WordRelation> relation,
        List<List<Rule>> ways) {
    public static List<ExplainedWord> of(Paste paste, Collection<Layout> allowed) {
        List<ExplainedWord> words = new ArrayList<>();
        for (int i = 0; i < paste.words().size(); i++) {
            List<Paste.Interpretation> readings =
                    paste.interpretations(paste.words().get(i), allowed);
            Optional<WordRelation> relation = paste.relation(i, allowed);
            List<List<Rule>> ways = relation.equals(Optional.of(WordRelation.CHANGED))
                    ? TransitionGuess.between(
                            words.get(i - 1).likeliest(), readings.get(0).word())
                    : List.of();
            words.add(new ExplainedWord(paste.words().get(i), paste.objectOf(i), readings, relation, ways));
        }
        return words;
    }

    public MarkWord likeliest() {
        return interpretations.get(0).word();
    }
}

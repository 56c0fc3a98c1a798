package markword.play;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import markword.lock.Move;
import markword.script.Words;
import markword.terminal.Line;
import markword.text.Spelling;
import markword.text.UserError;

/** What is on offer at a question, and which of it a typed line picks. */
record Choices(List<String> labels, List<String> ids) {
    static final Choices NONE = new Choices(List.of(), List.of());

    /** Fewer columns than this could be a piece of anything. */
    private static final int SHORTEST_PART = 4;

    /** A number is first the number of a choice, and only then a choice that is itself a number. */
    OptionalInt named(String typed) {
        if (labels.size() == 1 && Words.isYes(typed)) {
            return OptionalInt.of(0);
        }
        return IntStream.concat(
                        indexes().filter(i -> typed.equals(String.valueOf(i + 1))),
                        indexes()
                                .filter(i -> typed.equals(Spelling.fold(labels.get(i)))
                                        || (i < ids.size() && typed.equals(ids.get(i)))))
                .findFirst();
    }

    /** The one choice that has these words in it, such as {@code notifyAll}. */
    OptionalInt having(String typed) {
        int[] found = indexes()
                .filter(i -> Line.columns(typed) >= SHORTEST_PART
                        && Spelling.fold(labels.get(i)).contains(typed))
                .toArray();
        return found.length == 1 ? OptionalInt.of(found[0]) : OptionalInt.empty();
    }

    private IntStream indexes() {
        return IntStream.range(0, labels.size());
    }

    /** The moves in a line, if it is nothing else. */
    static List<String> spelt(String line) {
        try {
            return Move.spell(Words.parser().parseAll(line));
        } catch (UserError notAMove) {
            return List.of();
        }
    }
}

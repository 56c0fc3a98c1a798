package markword.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.Verb;
import markword.text.Languages;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.TextFamily;
import markword.text.Texts;
import org.jspecify.annotations.Nullable;

/** How threads, verbs and objects are spelt, in every language. */
public final class Words {
    private static final List<Named> ALL = Stream.of(
                    Roster.STORY.threads(),
                    List.of(Verb.values()),
                    Roster.STORY.objects(),
                    List.of(Vocabulary.Filler.values()))
            .<Named>flatMap(List::stream)
            .toList();
    private static final TextFamily<Named> SPELLINGS = TextFamily.of("word.%s", ALL);
    private static final MoveParser PARSER = new MoveParser(vocabulary());

    private Words() {}

    public static MoveParser parser() {
        return PARSER;
    }

    private static Vocabulary vocabulary() {
        Map<String, Named> words = new HashMap<>();
        ALL.forEach(meaning ->
                Languages.spellings(SPELLINGS.key(meaning)).forEach(spelling -> words.put(spelling, meaning)));
        return new Vocabulary(
                words,
                ALL.stream()
                        .filter(meaning -> !(meaning instanceof Vocabulary.Filler))
                        .flatMap(meaning -> Languages.spellings(SPELLINGS.key(meaning)).stream()
                                .limit(2))
                        .toList());
    }

    /** The thread, verb or object that a word names, in any language. */
    public static <T extends Named> Optional<T> meaning(List<T> values, String word) {
        return values.stream()
                .filter(value ->
                        Languages.spellings(SPELLINGS.key(value)).stream().anyMatch(word::equalsIgnoreCase))
                .findFirst();
    }

    /** The state, concept or other value that a word stands for, as any language shows it or commonly calls it. */
    public static <T extends Named> Optional<T> named(List<T> values, String word) {
        List<Texts> languages = Languages.all().stream().map(Texts::new).toList();
        String wanted = Spelling.fold(word).replace(" ", "");
        return values.stream()
                .filter(value -> Stream.concat(
                                languages.stream().map(texts -> texts.name(value)),
                                Languages.spellings("word.names").stream()
                                        .filter(pair -> pair.endsWith(" " + value.id()))
                                        .map(pair -> pair.substring(0, pair.lastIndexOf(' '))))
                        .anyMatch(name -> Spelling.fold(name).replace(" ", "").equals(wanted)))
                .findFirst();
    }

    /** The same as {@link #meaning}, anywhere in a phrase. */
    public static <T extends Named> Optional<T> longestNamed(List<T> values, String phrase) {
        String folded = Spelling.fold(phrase);
        ToIntFunction<T> length = value -> Languages.spellings(SPELLINGS.key(value)).stream()
                .map(Spelling::fold)
                .filter(folded::contains)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        return values.stream().filter(value -> length.applyAsInt(value) > 0).max(Comparator.comparingInt(length));
    }

    /** Whether a line agrees, in any language. */
    public static boolean isYes(String typed) {
        return Languages.spellings("word.yes").contains(Spelling.fold(typed));
    }

    /** How a word is usually typed in one language. */
    public static String spelling(Texts texts, Named word) {
        return usual(texts, SPELLINGS.key(word));
    }

    /** The first of the spellings under a key. */
    public static String usual(Texts texts, String key) {
        return texts.say(key).split(",")[0].strip();
    }

    public static String spelling(Texts texts, Move move) {
        return spelling(texts, move, move.lock());
    }

    /** A move that names this object, or none. */
    public static String spelling(Texts texts, Move move, @Nullable ObjectId lock) {
        List<String> words = new ArrayList<>();
        if (!move.verb().byJvm()) {
            words.add(spelling(texts, move.actor()));
        }
        words.add(spelling(texts, move.verb()));
        if (move.whom() != null) {
            words.add(spelling(texts, move.whom()));
        } else if (lock != null) {
            words.add(lock.id());
        }
        return String.join(" ", words);
    }
}

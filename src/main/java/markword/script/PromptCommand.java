package markword.script;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.text.Languages;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.TextFamily;
import markword.text.TextFile;
import markword.text.Texts;
import markword.text.UserError;

/** What can be typed at the prompt besides a move. None of them costs one. */
public enum PromptCommand implements Named {
    LOOK,
    BITS,
    MAP,
    WHY,
    EXPLAIN,
    TALK,
    GOAL,
    HINT,
    SOLUTION,
    COMPARE,
    DUMP,
    CODE,
    EDIT,
    SAVE,
    UNDO,
    RESTART,
    AGAIN,
    ASK,
    HELP,
    CHAPTERS,
    NAPS,
    SHEET,
    REST,
    INVENTORY,
    MYTHS,
    LAB,
    REVIEW,
    DOCTOR,
    FETCH,
    NEXT,
    SKIP,
    PLAY,
    QUIT;

    /** An order, and the rest of its line as it was typed. */
    public record Given(PromptCommand command, String rest, boolean spaced) {
        /** The file that the rest names. One that runs on from the order is the rest of a Chinese phrase. */
        public Optional<Path> file() {
            return spaced ? TextFile.typedPath(rest) : Optional.empty();
        }

        /** How many moves an {@code undo} is for. */
        public int times() {
            return count(rest).orElse(1);
        }
    }

    private static final TextFamily<PromptCommand> WORDS = TextFamily.of("word.order.%s", values());
    private static final Map<String, PromptCommand> SPELLINGS = new TreeMap<>(
            Comparator.comparingInt((String word) -> -word.length()).thenComparing(Comparator.naturalOrder()));

    private static final int LONGEST_PHRASE = 200;
    private static final Pattern OPENING = Pattern.compile(anyOf("padding.before") + "[\\s,]*");
    private static final Pattern CLOSING = Pattern.compile("(?:[\\s,.!?。~]|" + anyOf("padding.after") + ")+$");
    private static final Pattern QUESTION = Pattern.compile("(.+?)\\s*" + anyOf("padding.question") + "[\\s?。]*");
    private static final Pattern ORDERS_A_MOVE =
            Pattern.compile("(?i)" + String.join("|", Languages.spellings("pattern.ask-to")));

    static {
        Stream.of(values())
                .forEach(command ->
                        Languages.spellings(WORDS.key(command)).forEach(word -> SPELLINGS.put(word, command)));
    }

    /** The usual ones, which a typo may be taken for. */
    public static List<String> spellings() {
        return Stream.of(values())
                .map(command -> Languages.spellings(WORDS.key(command)).get(0))
                .toList();
    }

    /** "hint", and "could you give me a hint, please?" too. */
    public static Optional<Given> parse(String typed) {
        String line = Spelling.plain(typed);
        if (line.length() > LONGEST_PHRASE) {
            return asTyped(line);
        }
        Matcher question = QUESTION.matcher(line);
        Optional<Given> given = asTyped(line);
        for (String rest = CLOSING.matcher(line).replaceFirst(""); given.isEmpty() && !rest.isEmpty(); ) {
            given = asTyped(rest);
            Matcher opening = OPENING.matcher(rest);
            rest = opening.lookingAt() ? rest.substring(opening.end()) : "";
        }
        return given.or(() ->
                        question.matches() ? Optional.of(new Given(ASK, question.group(1), true)) : Optional.empty())
                .or(() -> Phrase.captured("pattern.asks", line).map(unused -> new Given(ASK, line, true)))
                .or(() -> Phrase.captured("pattern.comparison", line).map(unused -> new Given(ASK, line, true)))
                .or(() -> Phrase.captured("pattern.show-code", line).map(method -> new Given(CODE, method, true)))
                .filter(found -> found.command != ASK || !asksForAMove(line));
    }

    /** As in "ask rival to enter". */
    private static boolean asksForAMove(String line) {
        try {
            return ORDERS_A_MOVE.matcher(line).lookingAt()
                    && !Words.parser().parseAll(line).isEmpty();
        } catch (UserError noMove) {
            return false;
        }
    }

    private static Optional<Given> asTyped(String line) {
        for (Map.Entry<String, PromptCommand> known : SPELLINGS.entrySet()) {
            String word = known.getKey();
            PromptCommand command = known.getValue();
            if (line.regionMatches(true, 0, word, 0, word.length())) {
                String rest = line.substring(word.length());
                // Chinese puts no space after the order.
                boolean runsOn = word.charAt(0) > 127 && (command.takesMore() || command == WHY);
                boolean counted = command == UNDO && count(rest).isPresent();
                if (rest.isEmpty() || runsOn || counted || (rest.startsWith(" ") && !command.standsAlone())) {
                    return Optional.of(new Given(command, rest.strip(), rest.startsWith(" ")));
                }
            }
        }
        return Optional.empty();
    }

    /** "Two", "2 moves" or "twice". */
    private static Optional<Integer> count(String words) {
        String number = Phrase.captured("pattern.count", words.strip()).orElse("");
        if (number.matches("[1-9]\\d?")) {
            return Optional.of(Integer.parseInt(number));
        }
        return Languages.spellings("word.numbers").stream()
                .filter(entry -> entry.startsWith(Spelling.fold(number) + " "))
                .map(entry -> Integer.parseInt(entry.substring(entry.indexOf(' ') + 1)))
                .findFirst();
    }

    private static String anyOf(String key) {
        return Languages.spellings(key).stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(word -> word.charAt(0) > 127 ? word : "(?<![a-z])" + word + "(?![a-z])")
                .collect(joining("|", "(?i:", ")"));
    }

    /** With more words it is something else: "quit spinning" must not end the game. */
    private boolean standsAlone() {
        return Set.of(UNDO, RESTART, AGAIN, NEXT, SKIP, QUIT, INVENTORY, REST, FETCH, EDIT)
                .contains(this);
    }

    public String spelling(Texts texts) {
        return Words.usual(texts, WORDS.key(this));
    }

    private boolean takesMore() {
        return Set.of(LOOK, BITS, TALK, SAVE, ASK, SHEET, PLAY, LAB).contains(this);
    }

    /** Whether it takes moves back or makes one. */
    public boolean changesTheGame() {
        return this == UNDO || this == RESTART || this == AGAIN;
    }
}

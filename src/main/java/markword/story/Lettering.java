package markword.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import markword.text.Spelling;

/** Choices that are lettered, or numbered in the Chinese way, which Markdown does not take for a list. */
public final class Lettering {
    private static final List<String> LETTERS = List.of("a", "b", "c", "d", "e", "f", "g", "h", "i");
    private static final Pattern HAS_CHOICES = Pattern.compile("(?i)## +(question .*|repair\\b.*)");
    private static final Pattern CHOICE =
            Pattern.compile(" {0,3}(?:[-*] +)?[(（]?([A-Ia-iＡ-Ｉ]|[1-9１-９](?=[、．）]))[.)、．）][ \u3000]*(\\S.*)");

    private Lettering() {}

    /** For so many choices. */
    public static List<String> letters(int choices) {
        return LETTERS.subList(0, Math.min(choices, LETTERS.size()));
    }

    /** Counted from 1. */
    static Optional<Integer> number(String letter) {
        return Optional.of(LETTERS.indexOf(Spelling.fold(letter)) + 1).filter(number -> number > 0);
    }

    /** Such a list counts only from its first letter on, and in order. Every line stays where it is. */
    static String numbered(String markdown) {
        List<String> lines = new ArrayList<>();
        int next = 0;
        boolean inCode = false;
        for (String line : markdown.split("\n", -1)) {
            inCode ^= line.strip().startsWith("```");
            if (line.startsWith("## ") && !inCode) {
                next = HAS_CHOICES.matcher(line).matches() ? 1 : 0;
            }
            Matcher choice = CHOICE.matcher(line);
            boolean counts = next > 0
                    && !inCode
                    && choice.matches()
                    && Spelling.fold(choice.group(1)).matches(next + "|" + (char) ('a' + next - 1));
            lines.add(counts ? next++ + ". " + choice.group(2) : line);
        }
        return String.join("\n", lines);
    }

    /** A section's key, such as {@code answer which b}, with a number in place of its letter. */
    static String inKey(String key) {
        int last = key.lastIndexOf(' ') + 1;
        return key.matches("(answer \\S+|patch) .")
                ? number(key.substring(last))
                        .map(number -> key.substring(0, last) + number)
                        .orElse(key)
                : key;
    }
}

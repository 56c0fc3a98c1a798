package markword.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import markword.text.Languages;

/** A way of saying something, as a regular expression in each language. */
public final class Phrase {
    private static final Map<String, List<Pattern>> COMPILED = new ConcurrentHashMap<>();

    private Phrase() {}

    /** If the line has the phrase: what its first group caught, or the whole of it if it has none. */
    public static Optional<String> captured(String key, String line) {
        return COMPILED
                .computeIfAbsent(
                        key,
                        unused -> Languages.spellings(key).stream()
                                .map(pattern -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE))
                                .toList())
                .stream()
                .map(pattern -> pattern.matcher(line))
                .filter(Matcher::find)
                .map(found -> found.group(Math.min(1, found.groupCount())))
                .findFirst();
    }
}

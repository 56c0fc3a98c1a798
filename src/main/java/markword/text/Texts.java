package markword.text;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The common texts of one language. {@code {0}} is a blank. In a text about a thread, {@code [I am|{0} is]} picks its
 * first half when that thread is the narrator.
 */
public final class Texts {
    public static final List<String> FILES =
            List.of("messages", "words", "rules", "world", "programs", "labs", "myths", "glossary", "quiz");
    private static final Pattern PERSON = Pattern.compile("\\[([^\\[\\]|]*)\\|([^\\[\\]|]*)]");
    private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");

    private final String language;
    private final Map<String, String> templates = new ConcurrentHashMap<>();

    /** A file is read when a text is first missed, since the first screen needs few of them. */
    private final Iterator<String> unread = FILES.iterator();

    public Texts(String language) {
        this.language = language;
    }

    private synchronized boolean readOneMore() {
        if (!unread.hasNext()) {
            return false;
        }
        templates.putAll(Languages.properties("common/" + language + "/" + unread.next() + ".properties"));
        return true;
    }

    private @Nullable String template(String key) {
        boolean more = true;
        while (more && !templates.containsKey(key)) {
            more = readOneMore();
        }
        return templates.get(key);
    }

    public String language() {
        return language;
    }

    public Map<String, String> templates() {
        // No text has an empty key, so this reads every file.
        template("");
        return Collections.unmodifiableMap(templates);
    }

    public boolean has(String key) {
        return template(key) != null;
    }

    /** The first of these that has a text. */
    public Optional<String> firstOf(List<String> keys, Object... details) {
        return keys.stream().filter(this::has).findFirst().map(key -> say(key, details));
    }

    public String say(String key, Object... details) {
        return fill(requireNonNull(template(key), key), details);
    }

    public String say(Message message) {
        return say(message.key(), message.details().toArray());
    }

    public String say(UserError error) {
        return say(error.message());
    }

    public String fill(String template, Object... details) {
        if (details.length == 0) {
            return template;
        }
        String chosen =
                PERSON.matcher(template).replaceAll(details[0] instanceof Named who && who.narrates() ? "$1" : "$2");
        StringBuilder text = new StringBuilder();
        int end = 0;
        for (Matcher blank = BLANK.matcher(chosen); blank.find(); end = blank.end()) {
            int index = Integer.parseInt(blank.group(1));
            join(text, chosen.substring(end, blank.start()));
            join(text, index < details.length ? name(details[index]) : blank.group());
        }
        return join(text, chosen.substring(end)).toString();
    }

    /** Chinese has a space next to a Latin word and none within itself, and a blank may be filled with either. */
    private static StringBuilder join(StringBuilder text, String next) {
        String left = text.toString().stripTrailing();
        String right = next.stripLeading();
        int spaces = text.length() - left.length() + next.length() - right.length();
        if (left.isEmpty() || right.isEmpty() || spaces > 1 || (text + next).charAt(left.length()) == '\n') {
            return text.append(next);
        }
        char before = left.charAt(left.length() - 1);
        char after = right.charAt(0);
        if (Character.isIdeographic(before) && Character.isIdeographic(after)) {
            return text.replace(left.length(), text.length(), right);
        }
        boolean meets = Character.isLetterOrDigit(before)
                && Character.isLetterOrDigit(after)
                && Character.isIdeographic(before) != Character.isIdeographic(after);
        return text.append(meets && spaces == 0 ? " " : "").append(next);
    }

    /** What the player calls a thread, a state or any other detail. */
    public String name(Object detail) {
        if (detail instanceof UserError error) {
            return say(error);
        } else if (detail instanceof Message message) {
            return say(message);
        } else if (detail instanceof Named named) {
            return name(named.label());

        } else if (detail instanceof Collection<?> list) {
            return list.stream().map(this::name).collect(joining(say("list.comma")));
        }
        return detail.toString();
    }

    public String sentences(Stream<String> sentences) {
        return sentences.collect(joining(say("list.space")));
    }
}

package markword.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Languages;
import markword.text.Spelling;
import markword.text.Texts;
import markword.text.UserError;

/** The Boss's answers to {@code ask}. */
public record Glossary(Screen screen) {
    private static final int MOST_POINTERS = 4;

    public static List<String> terms(Texts texts) {
        return GlossarySearch.ids(texts).stream()
                .map(id -> title(texts, id))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    private static String title(Texts texts, String id) {
        return GlossarySearch.names(texts, id).get(0);
    }

    /** The id of the entry that has this name. */
    public static Optional<String> find(Texts texts, String asked) {
        return new GlossarySearch(texts).named(asked);
    }

    public void ask(String question) {
        Texts texts = screen.texts();
        String padding = Languages.spellings("word.question").stream()
                .map(Pattern::quote)
                .collect(joining("|"));
        String asked = Spelling.plain(question)
                .replace("?", "")
                .replaceAll("(?i)^(" + padding + ")(?![a-z])|(?<![a-z])(" + padding + ")$", "")
                .strip();
        if (asked.isBlank()) {
            screen.say("ask.which", terms(texts));
            return;
        }
        GlossarySearch search = new GlossarySearch(texts);
        List<String> named = search.named(asked).map(List::of).orElseGet(() -> search.mentioned(asked));
        named.forEach(this::entry);
        if (named.isEmpty()) {
            nearest(asked, search.having(asked));
        }
    }

    private void nearest(String asked, List<String> having) {
        Texts texts = screen.texts();
        if (having.isEmpty()) {
            List<String> names = GlossarySearch.ids(texts).stream()
                    .flatMap(id -> GlossarySearch.names(texts, id).stream())
                    .toList();
            throw Spelling.nearest(asked, names)
                    .map(near -> new UserError("ask.typo", near))
                    .orElseGet(() -> new UserError("ask.unknown", Spelling.brief(asked)));
        }
        entry(having.get(0));
        if (having.size() > 1) {
            screen.say(
                    Style.FAINT,
                    "ask.also",
                    having.stream()
                            .skip(1)
                            .limit(MOST_POINTERS)
                            .map(id -> title(texts, id))
                            .toList());
        }
    }

    private void entry(String id) {
        screen.prose(title(screen.texts(), id), Style.STRONG);
        screen.say(GlossarySearch.ENTRIES.of(id));
    }
}

package markword.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.script.Phrase;
import markword.text.Languages;
import markword.text.Spelling;
import markword.text.TextFamily;
import markword.text.Texts;

/** Finds the glossary's entries that a question is about, in any language. An entry goes by its id. */
final class GlossarySearch {
    private static final Pattern TERM = Pattern.compile("term\\.([^.]+)(\\.names)?");
    private static final TextFamily<String> NAMES =
            new TextFamily<>("term.%s.names", () -> ids(new Texts(Languages.FIRST)), id -> id);
    static final TextFamily<String> ENTRIES =
            new TextFamily<>("term.%s", () -> ids(new Texts(Languages.FIRST)), id -> id);

    private static final Pattern FLAG = Pattern.compile("-?xx:[+-]?(\\w+)(=\\S*)?");
    private static final int MOST_ENTRIES = 3;

    /** A name that is in the text of more entries than this, as "lock" is, says little about a question. */
    private static final int COMMON = 16;

    private record Name(String id, String folded) {}

    private record Mention(Name name, int at) {}

    /** The player's own comes first. */
    private final List<Texts> languages = new ArrayList<>();

    GlossarySearch(Texts own) {
        languages.add(own);
        Languages.all().stream()
                .filter(other -> !other.equals(own.language()))
                .map(Texts::new)
                .forEach(languages::add);
    }

    /** The entries are whichever the texts have. */
    static List<String> ids(Texts texts) {
        return texts.templates().keySet().stream()
                .map(TERM::matcher)
                .filter(Matcher::matches)
                .map(key -> key.group(1))
                .distinct()
                .sorted()
                .toList();
    }

    static List<String> names(Texts texts, String id) {
        return Stream.of(texts.say(NAMES.of(id)).split(",")).map(String::strip).toList();
    }

    private Stream<Name> allNames() {
        return languages.stream()
                .flatMap(language -> ids(language).stream()
                        .flatMap(id -> names(language, id).stream().map(name -> new Name(id, Spelling.fold(name)))));
    }

    /** The entry that has this very name. */
    Optional<String> named(String asked) {
        String wanted = squeeze(asked);
        return allNames()
                .filter(name -> wanted.equals(squeeze(name.folded)) || wanted.equals(squeeze(name.folded) + "s"))
                .map(Name::id)
                .findFirst();
    }

    private static String squeeze(String term) {
        return withoutFlagSyntax(term).replaceFirst("^(an? |the )", "").replaceAll("[\\s_?`()-]", "");
    }

    private static String withoutFlagSyntax(String text) {
        return FLAG.matcher(Spelling.fold(text)).replaceAll("$1");
    }

    /** The entries whose names are among its words, in the order asked. "Lock record" hides "lock". */
    List<String> mentioned(String question) {
        StringBuilder rest = new StringBuilder(withoutFlagSyntax(question));
        List<Mention> mentions = new ArrayList<>();
        for (Name name : allNames()
                .sorted(Comparator.comparingInt(name -> -name.folded.length()))
                .toList()) {
            Matcher found =
                    rest.indexOf(name.folded) < 0 ? null : asWord(name.folded).matcher(rest);
            if (found != null && found.find()) {
                mentions.add(new Mention(name, found.start()));
                rest.replace(found.start(), found.end(), " ".repeat(found.end() - found.start()));
            }
        }
        List<Mention> telling = mentions.stream()
                .filter(mention -> !isCommon(mention.name.folded))
                .toList();
        boolean compares = Phrase.captured("pattern.comparison", question).isPresent();
        return (telling.isEmpty() || compares ? mentions : telling)
                .stream()
                        .sorted(Comparator.comparingInt(Mention::at))
                        .map(mention -> mention.name.id)
                        .distinct()
                        .limit(MOST_ENTRIES)
                        .toList();
    }

    private boolean isCommon(String name) {
        return having(name).size() > COMMON;
    }

    /** The entries that have these words in their text, those that have them most often first. */
    List<String> having(String words) {
        Pattern wanted = asWord(withoutFlagSyntax(words));
        Map<String, Long> counts = new TreeMap<>();
        languages.forEach(language -> ids(language)
                .forEach(id -> counts.merge(
                        id,
                        wanted.matcher(Spelling.fold(language.say(ENTRIES.of(id))))
                                .results()
                                .count(),
                        Math::max)));
        return counts.keySet().stream()
                .filter(id -> counts.getOrDefault(id, 0L) > 0)
                .sorted(Comparator.comparingLong(id -> -counts.getOrDefault(id, 0L)))
                .toList();
    }

    private static Pattern asWord(String folded) {
        return Pattern.compile("(?<![a-z0-9])" + Pattern.quote(folded) + "s?(?![a-z0-9])");
    }
}

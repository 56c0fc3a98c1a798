package markword.play;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import markword.lock.Roster;
import markword.lock.Verb;
import markword.script.PromptCommand;
import markword.script.Words;
import markword.story.Pack;
import markword.terminal.Line;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.Texts;
import markword.view.Glossary;

/** The words that Tab offers, in the player's language. */
record Completions(Texts texts, Pack pack) {
    /** Wider words would make a list too long for the screen. */
    private static final int WIDEST = 16;

    Collection<String> after(List<String> words) {
        if (words.isEmpty()) {
            Stream<String> commands = Stream.of(PromptCommand.values())
                    .filter(command -> command != PromptCommand.REST
                            && command != PromptCommand.EXPLAIN
                            && command != PromptCommand.NEXT)
                    .map(command -> command.spelling(texts));
            return Stream.of(spell(List.of(Verb.values())), actors(), commands)
                    .flatMap(group -> group)
                    .toList();
        }
        String last = Spelling.fold(words.get(words.size() - 1));
        PromptCommand command = PromptCommand.parse(words.get(0))
                .map(PromptCommand.Given::command)
                .orElse(null);
        if (command != null) {
            return switch (command) {
                case ASK ->
                    Glossary.terms(texts).stream()
                            .map(term -> term.toLowerCase(Locale.ROOT).replace(' ', '-'))
                            .filter(term -> Line.columns(term) <= WIDEST)
                            .toList();
                case PLAY -> pack.chapters();
                case TALK ->
                    Stream.concat(Stream.of(Words.usual(texts, "word.boss")), actors())
                            .toList();
                case LOOK, BITS -> Named.ids(Roster.STORY.objects());
                default -> List.of();
            };
        }
        Verb verb = Words.meaning(List.of(Verb.values()), last).orElse(null);
        if (verb == null) {
            return words.size() == 1 ? spell(List.of(Verb.values())).toList() : List.of();
        }
        if (verb == Verb.INTERRUPT) {
            return actors().toList();
        }
        return verb.takesLock() ? Named.ids(Roster.STORY.objects()) : List.of();
    }

    private Stream<String> actors() {
        return Stream.concat(spell(Roster.STORY.threads()), Stream.of(texts.name(Roster.RIVAL)))
                .distinct();
    }

    private Stream<String> spell(List<? extends Named> words) {
        return words.stream().map(word -> Words.spelling(texts, word));
    }
}

package markword.view.puzzle;

import java.util.List;
import java.util.stream.Stream;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.Rule;
import markword.text.Named;
import markword.text.TextSource;

/** The answers to wrong guesses: by rule and guess, else by guess and truth, else by the guess alone. */
final class MistakeTexts implements TextSource {
    static final MistakeTexts ALL = new MistakeTexts();

    private MistakeTexts() {}

    List<String> keys(Rule rule, Named said, Named seen) {
        return List.of(key(rule, said), key(said, seen), key(said));
    }

    private static String key(Named... parts) {
        return "mistake.%s".replace("%s", String.join(".", Named.ids(parts)));
    }

    @Override
    public Stream<List<String>> needed() {
        return Stream.empty();
    }

    @Override
    public Stream<String> optional() {
        return Stream.of(List.<Named>of(State.values()), List.<Named>of(Activity.values()))
                .flatMap(answers -> answers.stream()
                        .flatMap(said -> answers.stream()
                                .flatMap(seen ->
                                        Stream.of(Rule.values()).flatMap(rule -> keys(rule, said, seen).stream()))));
    }
}

package markword.view.tools;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import markword.game.tools.ExplainedWord;
import markword.header.Layout;
import markword.header.MarkWord;
import markword.header.State;
import markword.header.paste.Paste;
import markword.header.paste.PastedObject;
import markword.header.paste.PastedWord;
import markword.header.paste.WordRelation;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFamily;
import markword.text.Texts;
import markword.view.HeaderView;
import org.jspecify.annotations.Nullable;

/** Draws and explains the words of a paste. */
public record DecodeView(Screen screen) {
    private static final Set<WordRelation> ONE_OBJECT =
            Set.of(WordRelation.CHANGED, WordRelation.SAME, WordRelation.BULK_REBIAS);

    private static final TextFamily<WordRelation> RELATIONS = TextFamily.of(
            "decode.relation.%s",
            List.copyOf(EnumSet.complementOf(EnumSet.of(WordRelation.CHANGED, WordRelation.LOGGED))));
    private static final TextFamily<PastedObject.Action> ACTIONS =
            TextFamily.of("decode.logged.%s", PastedObject.Action.values());
    private static final TextFamily<PastedWord.Doubt> DOUBTS =
            TextFamily.of("decode.doubt.%s", PastedWord.Doubt.values());
    private static final TextFamily<String> CAPTIONS =
            new TextFamily<>("decode.jol.%s", () -> PastedWord.CAPTION_LABELS, label -> label);
    private static final TextFamily<Layout> LAYOUTS = TextFamily.of("layout.%s", Layout.values());

    public void draw(List<ExplainedWord> words) {
        boolean delayTold = false;
        for (int i = 0; i < words.size(); i++) {
            ExplainedWord word = words.get(i);
            String name = screen.texts().say("decode.word", i + 1, word.pasted().line());
            screen.gap();
            if (word.interpretations().isEmpty()) {
                screen.say(
                        Style.BAD,
                        "decode.no-fit",
                        name,
                        new MarkWord(word.pasted().bits(), Layout.CLASSIC).hex());
                continue;
            }
            WordRelation relation = word.relation().orElse(null);
            if (relation != null) {
                between(words.get(i - 1), relation, word);
            }
            draw(
                    name,
                    relation != null && ONE_OBJECT.contains(relation)
                            ? words.get(i - 1).likeliest()
                            : null,
                    word);
            delayTold |= relation == WordRelation.BORN_LATER;
            if (!delayTold && relation == null && mayBeBornUnbiased(word.likeliest())) {
                screen.say(Style.FAINT, "decode.start-up-delay");
                delayTold = true;
            }
        }
    }

    private void draw(String name, @Nullable MarkWord previous, ExplainedWord explained) {
        HeaderView header = new HeaderView(screen);
        List<Paste.Interpretation> readings = explained.interpretations();
        MarkWord word = explained.likeliest();
        header.title(name, previous, word);
        header.fields(previous, word, null);
        screen.say(meaning(word));
        screen.say(Style.FAINT, "decode.read-as", layouts(readings.get(0)));
        for (Paste.Interpretation other : readings.subList(1, readings.size())) {
            MarkWord read = other.word();
            screen.say(
                    "decode.or-as",
                    layouts(other),
                    read.state(),
                    read.age() == null ? screen.texts().say("decode.pointer") : header.contents(read));
        }
        if (readings.size() > 1) {
            boolean hashed =
                    readings.stream().anyMatch(reading -> reading.word().hash() != null);
            screen.say(Style.CHANGED, hashed ? "decode.decide-by-hash" : "decode.decide");
        }
        caveats(explained.pasted(), word);
        PastedObject.Action action = explained.object().action();
        if (action != null) {
            screen.say(Style.CODE, ACTIONS.of(action));
        }
    }

    private static String meaning(MarkWord word) {
        if (word.bits() == 0 && word.points()) {
            return "decode.inflating";
        }
        return switch (word.state()) {
            case UNLOCKED -> "decode.unlocked";
            case BIASABLE -> "decode.biasable";
            case BIASED -> "decode.biased";
            case THIN -> word.points() ? "decode.thin" : "decode.thin-in-place";
            case FAT -> word.points() ? "decode.fat" : "decode.fat-in-place";
            case MARKED -> "decode.marked";
        };
    }

    private void caveats(PastedWord pasted, MarkWord word) {
        if (pasted.doubt() != null) {
            screen.say(Style.CHANGED, DOUBTS.of(pasted.doubt()));
        }
        for (String label : Paste.wrongCaptions(pasted, word)) {
            screen.say(
                    Style.CHANGED,
                    CAPTIONS.key(label),
                    "0x" + Long.toHexString(pasted.caption().getOrDefault(label, 0L)));
        }
        if (word.layout() == Layout.COMPACT) {
            screen.say(Style.FAINT, "decode.jol.compact");
        }
    }

    private String layouts(Paste.Interpretation reading) {
        return reading.layouts().stream()
                .map(layout -> screen.texts().say(LAYOUTS.of(layout)))
                .collect(joining(screen.texts().say("list.semicolon")));
    }

    private static boolean mayBeBornUnbiased(MarkWord word) {
        return word.layout().hasBias() && word.state() == State.UNLOCKED && word.hash() == null;
    }

    private void between(ExplainedWord before, WordRelation relation, ExplainedWord after) {
        Texts texts = screen.texts();
        String first = before.object().type();
        String second = after.object().type();
        if (relation == WordRelation.CHANGED) {
            screen.say(Style.CODE, after.ways().isEmpty() ? "decode.no-way" : "decode.ways");
            after.ways()
                    .forEach(way -> screen.hanging(
                            new Line().add("  - "),
                            way.stream().map(texts::name).collect(joining(texts.say("list.then"))),
                            Style.CODE));
        } else if (relation == WordRelation.OTHER_CLASS && first != null && second != null) {
            screen.say(Style.CODE, "decode.named-classes", first, second);
        } else if (relation != WordRelation.LOGGED) {
            screen.say(Style.CODE, RELATIONS.of(relation));
        }
        screen.gap();
    }
}

package markword.play;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import markword.game.puzzle.MoveRun;
import markword.lock.Profile;
import markword.stage.Stage;
import markword.story.Prose;
import markword.story.Step;
import markword.terminal.Screen;
import markword.view.picture.Checklist;
import markword.view.puzzle.TapeView;

/**
 * What a chapter says about one of its puzzles.
 *
 * @param section from a kind of section, such as "goal", to its key for this puzzle
 * @param more shows whatever else belongs to the goal, such as a dump to match
 * @param tape the words that a tape has, in hex
 */
record Briefing(ChapterText text, UnaryOperator<String> section, Runnable more, List<String> tape) {
    Briefing(ChapterText text) {
        this(text, kind -> kind, () -> {}, List.of());
    }

    /** A tape is printed here, so this comes before the game is set up. */
    static Briefing of(Screen screen, ChapterText text, Step.Play play, Stage stage) {
        List<MoveRun.Printed> printout = MoveRun.printout(play, stage);
        if (printout.isEmpty()) {
            return new Briefing(text);
        }
        Runnable draw = () -> new TapeView(screen).draw(stage.label(), printout);
        if (screen.hasBoard()) {
            new TapeView(screen).drawKey(stage.label());
        } else {
            draw.run();
        }
        return new Briefing(
                text,
                kind -> kind,
                draw,
                printout.stream().map(each -> each.word().hex()).toList());
    }

    /** Free play has a title, and nothing else. */
    static Briefing free(String title, Profile profile) {
        return new Briefing(new ChapterText(title, new Prose("", title, List.of()), profile));
    }

    Optional<String> goal() {
        return text.find(section.apply("goal"));
    }

    String hint(int level) {
        return text.text(section.apply("hint " + level));
    }

    /** A word of a tape is the player's to decode, until it has been matched. */
    Checklist undecoded(Checklist list) {
        if (list.items().size() != tape.size()) {
            return list;
        }
        List<Checklist.Item> items = IntStream.range(0, tape.size())
                .mapToObj(i -> list.items().get(i).met()
                        ? list.items().get(i)
                        : new Checklist.Item(tape.get(i).replaceFirst("^0x0+(?=.)", "0x"), false, false))
                .toList();
        return new Checklist(list.prose(), list.met(), items, list.never());
    }
}

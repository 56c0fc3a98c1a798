package markword.play;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import markword.game.puzzle.MoveRun;
import markword.lock.Profile;
import markword.stage.Stage;
import markword.story.Prose;
import markword.story.Step;
import markword.terminal.Screen;
import markword.view.puzzle.TapeView;

/**
 * What a chapter says about one of its puzzles.
 *
 * @param section from a kind of section, such as "goal", to its key for this puzzle
 * @param more shows whatever else belongs to the goal, such as a dump to match
 */
record Briefing(ChapterText text, UnaryOperator<String> section, Runnable more) {
    Briefing(ChapterText text) {
        this(text, kind -> kind, () -> {});
    }

    /** A tape is printed here, so this comes before the game is set up. */
    static Briefing of(Screen screen, ChapterText text, Step.Play play, Stage stage) {
        List<MoveRun.Printed> printout = MoveRun.printout(play, stage);
        if (printout.isEmpty()) {
            return new Briefing(text);
        }
        Runnable draw = () -> new TapeView(screen).draw(stage.label(), printout);
        screen.optional(screen.hasBoard() ? () -> new TapeView(screen).drawBriefly(stage.label(), printout) : draw);
        return new Briefing(text, kind -> kind, draw);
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
}

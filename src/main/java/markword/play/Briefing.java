package markword.play;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import markword.lock.Profile;
import markword.story.Prose;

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

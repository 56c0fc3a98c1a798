package markword.play;

import java.util.List;
import java.util.Optional;
import markword.lock.Profile;
import markword.stage.Stage;
import markword.story.Prose;
import markword.view.puzzle.TurnView;

/** A chapter on a particular profile, in the player's language. */
record ChapterText(String heading, Prose prose, Profile profile) {
    String text(String key) {
        return prose.text(key, profile);
    }

    Optional<String> find(String key) {
        return prose.find(key, profile);
    }

    /** The same chapter on the old Boss's JVM, without the narration that has just been heard. */
    ChapterText flashback() {
        List<Prose.Section> sections = prose.sections().stream()
                .filter(section -> !section.key().startsWith("on "))
                .toList();
        return new ChapterText(heading, new Prose(prose.file(), prose.title(), sections), Profile.BIASED);
    }

    TurnView view(Session session, Stage stage) {
        return new TurnView(session.screen, stage.label(), rule -> find("on " + rule.id()), session.timesTold::tell);
    }
}

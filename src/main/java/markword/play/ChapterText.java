package markword.play;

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

    TurnView view(Session session, Stage stage) {
        return new TurnView(session.screen, stage.label(), rule -> find("on " + rule.id()), session.timesTold::tell);
    }
}

package markword.workshop;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import markword.progress.ProgressEvent;

/** The set questions of the built-in playlists as hand-ins of versions 1 and 2 met them, so that those keep their scores. */
final class EarlierQuestions {
    private static final int LAST_VERSION = 2;

    /** A playlist, a chapter, and the names of one question. It counts under the first. */
    private static final List<List<String>> QUESTIONS =
            """
            workshop door light-unlocked thin-unlocked
            workshop rival light-locked thin-locked
            workshop spin spinning
            workshop nap contention-inflates
            workshop nap fat-released
            workshop name-tag light-locked thin-locked
            workshop waiting-room wait-inflates
            workshop waiting-room notified
            workshop sleep-or-wait sleeping
            workshop sleep-or-wait wait-releases
            workshop slimming fat-released
            workshop slimming deflated
            workshop lost-update lost-update/stepped
            workshop deadlock contention-inflates
            half-day door bias-kept
            half-day rival bias-revoked
            half-day spin spinning
            half-day nap bias-contended
            half-day nap fat-released
            half-day name-tag hash-ends-bias
            half-day name-tag thin-locked
            half-day out-of-favour bias-revoked
            half-day out-of-favour notify-revokes
            half-day slimming fat-released
            half-day slimming deflated
            half-day waiting-room wait-inflates
            half-day waiting-room notified
            half-day guard guard/if
            half-day lost-update lost-update/stepped
            half-day cas cas/plain
            """.lines().map(line -> List.of(line.split(" "))).toList();

    /** Those that a released chapter asked, and today's does not. */
    private static final Set<String> RETIRED = Set.of(
            "fire-exit wait-releases",
            "name-tag hash-in-thin",
            "name-tag light-locked",
            "name-tag thin-locked",
            "new-boss aged",
            "rival bias-revoked",
            "rival light-locked",
            "rival thin-locked",
            "slimming fat-released",
            "stale-flag published",
            "woken notified");

    private EarlierQuestions() {}

    static boolean wasAsked(String chapter, String question) {
        return RETIRED.contains(chapter + " " + question);
    }

    static boolean applyTo(HandIn handIn) {
        return handIn.version() <= LAST_VERSION
                && QUESTIONS.stream().anyMatch(row -> row.get(0).equals(handIn.pack()));
    }

    /** The name that a question counts under, unless it was not set. */
    static Optional<String> name(String playlist, ProgressEvent.Predicted predicted) {
        return QUESTIONS.stream()
                .filter(row -> row.subList(0, 2).equals(List.of(playlist, predicted.chapter())))
                .map(row -> row.subList(2, row.size()))
                .filter(names -> names.contains(predicted.question()))
                .map(names -> names.get(0))
                .findFirst();
    }
}

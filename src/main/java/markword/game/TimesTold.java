package markword.game;

import markword.lock.Profile;
import markword.lock.Rule;
import markword.progress.Progress;
import markword.progress.ProgressEvent;

/** How often the player has been told a thing, in all their sittings. */
public record TimesTold(Progress progress) {
    /** A reason is given in full so many times, and so is each version of a story. */
    public static final int IN_FULL = 2;

    private static final int MOST_COUNTED = 3 * IN_FULL;

    /** Notes that a rule is being told, and says how often it has been before. */
    public int tell(Rule rule) {
        return tell(rule.id(), MOST_COUNTED);
    }

    /** Whether this is the first time that the player is told how to get a JVM. */
    public boolean advise(Profile profile) {
        return tell("install-" + profile.id(), 1) == 0;
    }

    private int tell(String what, int most) {
        int before = (int) progress.all(ProgressEvent.Told.class).stream()
                .filter(told -> told.what().equals(what))
                .count();
        if (before < most) {
            new Scorekeeper(progress, "").told(what);
        }
        return before;
    }
}

package markword.game.campaign;

import markword.text.Named;

/** How the story ends, which depends on how many naps were collected. */
public enum Ending implements Named {
    OVERTIME,
    WEEKEND,
    DAEMON;

    private static final int FOR_WEEKEND = 5;
    private static final int FOR_DAEMON = 9;

    public static Ending of(int naps) {
        if (naps >= FOR_DAEMON) {
            return DAEMON;
        }
        return naps >= FOR_WEEKEND ? WEEKEND : OVERTIME;
    }
}

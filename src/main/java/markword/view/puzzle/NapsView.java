package markword.view.puzzle;

import java.util.List;
import markword.game.Verdict;
import markword.game.campaign.Ending;
import markword.progress.Nap;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFamily;

/** The collection of naps, and the ending that it earns. */
public record NapsView(Screen screen) {
    private static final TextFamily<Nap> NAPS = TextFamily.of("nap.%s", Nap.values());
    private static final TextFamily<Nap> RUMOURS = TextFamily.of("nap.%s.rumour", Nap.values());
    private static final TextFamily<Ending> ENDINGS = TextFamily.of("ending.%s", Ending.values());

    public void collection(List<Nap> naps) {
        screen.say(Style.STRONG, "naps.title", naps.size(), Nap.values().length);
        for (Nap nap : Nap.values()) {
            if (naps.contains(nap)) {
                screen.hanging(
                        new Line().add("[✓] ", Style.GOOD), screen.texts().say(NAPS.of(nap)), Style.PLAIN);
            } else {
                screen.hanging(
                        new Line().add("[ ] ", Style.GOOD), screen.texts().say(RUMOURS.of(nap)), Style.FAINT);
            }
        }
    }

    public void announce(Verdict.NewNap taken) {
        screen.say(Style.GOOD, "naps.new", taken.collected(), Nap.values().length, NAPS.of(taken.nap()));
    }

    public void ending(int naps) {
        Ending ending = Ending.of(naps);
        screen.gap();
        screen.say(ENDINGS.of(ending));
        screen.gap();
        screen.say(Style.FAINT, "ending.count", naps, Nap.values().length, ending.ordinal() + 1);
    }
}

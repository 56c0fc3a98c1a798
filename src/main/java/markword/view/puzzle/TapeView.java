package markword.view.puzzle;

import java.util.List;
import markword.game.puzzle.MoveRun;
import markword.jvm.JvmLabel;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.MeasurementWording;

/** A tape's printout: the words that an object really had, each beside what it says. */
public record TapeView(Screen screen) {
    /** How to read the words, for a board that shows them. */
    public void drawKey(JvmLabel jvm) {
        screen.say(Style.FAINT, "tape.key", new MeasurementWording(screen.texts()).jvm(jvm));
    }

    public void draw(JvmLabel jvm, List<MoveRun.Printed> printout) {
        screen.say(Style.FAINT, "tape.printout", new MeasurementWording(screen.texts()).jvm(jvm));
        for (MoveRun.Printed each : printout) {
            screen.print(new Line()
                    .padTo(2)
                    .add(each.word().hex(), Style.CODE)
                    .add("  " + new TapeWording(screen.texts()).frame(each.frame())));
        }
    }
}

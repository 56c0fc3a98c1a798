package markword.view.puzzle;

import markword.jvm.JvmLabel;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.MeasurementWording;

/** The rule across a transcript, from a title to the name of the JVM. */
public record Heading(Screen screen) {
    public void draw(String title, JvmLabel jvm) {
        screen.gap();
        screen.ends(
                new Line().add(title, Style.STRONG),
                "─",
                new Line().add(new MeasurementWording(screen.texts()).jvm(jvm), Style.FAINT));
    }
}

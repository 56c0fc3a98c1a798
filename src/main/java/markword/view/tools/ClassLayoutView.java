package markword.view.tools;

import java.util.ArrayList;
import java.util.List;
import markword.jvm.JvmLabel;
import markword.lab.Chart;
import markword.program.ClassLayouts;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.view.MeasurementWording;
import markword.view.campaign.ChartView;

/** Draws the byte map of each of a user's classes, on each JVM. */
public record ClassLayoutView(Screen screen) {
    private static final int MARK_BYTES = 8;

    public void draw(List<ClassLayouts> jvms) {
        for (int i = 0; i < jvms.get(0).classes().size(); i++) {
            for (ClassLayouts layouts : jvms) {
                draw(layouts.classes().get(i), JvmLabel.of(layouts.jvm(), false));
            }
            screen.gap();
        }
        if (jvms.stream().noneMatch(layouts -> layouts.jvm().traits().compactHeaders())) {
            screen.say(Style.FAINT, "layout.no-compact");
        }
        screen.say(Style.FAINT, "layout.shallow");
    }

    private void draw(ClassLayouts.OfClass layout, JvmLabel jvm) {
        List<Chart.Bytes> parts = new ArrayList<>(List.of(new Chart.Bytes(0, MARK_BYTES, Message.of("picture.mark"))));
        parts.add(new Chart.Bytes(MARK_BYTES, layout.header() - MARK_BYTES, Message.of("picture.class")));
        layout.fields().forEach(slot -> parts.add(new Chart.Bytes(slot.offset(), slot.size(), slot.field())));
        screen.ends(
                new Line().add(screen.texts().say("layout.title", layout.name(), layout.size()), Style.STRONG),
                "─",
                new Line().add(new MeasurementWording(screen.texts()).jvm(jvm), Style.FAINT));
        new ChartView(screen).draw(new Chart.ByteMap(layout.size(), parts));
    }
}

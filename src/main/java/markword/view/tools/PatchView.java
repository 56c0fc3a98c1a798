package markword.view.tools;

import java.util.concurrent.atomic.AtomicBoolean;
import markword.jvm.PatchedJdk;
import markword.terminal.Screen;

/** The one wait in which a JDK's classes are rewritten. */
public final class PatchView {
    private PatchView() {}

    public static void prepare(Screen screen, PatchedJdk jdk) {
        AtomicBoolean shown = new AtomicBoolean();
        jdk.prepare(percent -> {
            shown.set(true);
            screen.inPlace(screen.texts().say("hunt.patching", percent));
        });
        if (shown.get()) {
            screen.inPlace("");
        }
    }
}

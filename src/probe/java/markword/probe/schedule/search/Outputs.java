package markword.probe.schedule.search;

import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.schedule.runtime.Run;

/** What the runs that finished have printed. */
final class Outputs {
    private static final int MOST = 2_000;

    private final Set<String> texts = new TreeSet<>();

    /** Whether one was left out, or cut short. */
    boolean cut;

    void add(Run run) {
        if (run.ending == Ending.FINISHED && !run.hasFailed()) {
            cut |= run.output.cut || texts.size() == MOST;
            if (texts.size() < MOST) {
                texts.add(run.output.text(0, run.output.length()));
            }
        }
    }

    void writeTo(Consumer<Cells.Builder> out) {
        for (String text : texts) {
            out.accept(Cells.of(ScheduleProtocol.OUTPUT).put(text));
        }
    }
}

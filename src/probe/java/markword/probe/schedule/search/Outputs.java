package markword.probe.schedule.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.probe.ScheduleProtocol.Ending;
import markword.probe.schedule.runtime.Run;

/** What the runs that finished have printed. */
final class Outputs {
    private static final int MOST = 2_000;
    private static final int MOST_VARIATIONS = 5;
    private static final Pattern NUMBER = Pattern.compile("@[0-9a-f]+|-?\\b[0-9a-f]*[0-9][0-9a-f.E-]*|[0-9]+");
    private static final Pattern IDENTITY_HASH = Pattern.compile("@[0-9a-f]{5,8}\\b");

    /** Whether one was left out, or cut short. */
    boolean cut;

    private final Set<String> texts = new TreeSet<>();
    /** The plainest schedule for each set of lines. */
    private final Map<String, Found> variations = new LinkedHashMap<>();

    void add(Run run, Walk walk) {
        if (run.ending != Ending.FINISHED || run.hasFailed() || run.setup.seed != 0) {
            return;
        }
        String text = run.output.text(0, run.output.length());
        cut |= run.output.cut || texts.size() == MOST;
        if (texts.size() < MOST) {
            texts.add(text);
        }
        if (!run.output.cut && variations.size() < MOST) {
            String[] lines = (run.image.has(ScheduleProtocol.PRINTS_INPUTS) ? NUMBER : IDENTITY_HASH)
                    .matcher(text)
                    .replaceAll("0")
                    .split("\n");
            Arrays.sort(lines);
            String key = String.join("\n", lines);
            Found known = variations.get(key);
            if (known == null || walk.cost / StateGraph.OVERTAKING < known.strangeness) {
                variations.put(key, new Found(run, run.schedule.size(), walk.cost));
            }
        }
    }

    int count() {
        return texts.size();
    }

    boolean hasEnoughVariations() {
        return variations.size() >= MOST_VARIATIONS;
    }

    /** None, unless two runs differ by more than the order of their lines. */
    List<Found> variations() {
        List<Found> all = new ArrayList<>(variations.values());
        all.sort(Comparator.comparingLong(found -> found.strangeness));
        return all.subList(0, all.size() < 2 ? 0 : Math.min(all.size(), MOST_VARIATIONS));
    }

    void writeTo(Consumer<Cells.Builder> out) {
        for (String text : texts) {
            out.accept(Cells.of(ScheduleProtocol.OUTPUT).put(text));
        }
    }
}

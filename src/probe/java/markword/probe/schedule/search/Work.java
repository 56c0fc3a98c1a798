package markword.probe.schedule.search;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.Variable;
import markword.probe.schedule.runtime.Contents;
import markword.probe.schedule.runtime.Image;
import markword.probe.schedule.runtime.Run;
import org.jspecify.annotations.Nullable;

/**
 * What the runs of an audited program got done, so that a repair can be held against the original. For each measure it
 * keeps every value that some finished run had.
 */
final class Work {

    private final Map<String, Set<String>> values = new TreeMap<>();
    private int finished;
    private int mostThreads;

    void add(Run run) {
        mostThreads = Math.max(mostThreads, run.mostAlive);
        if (run.ending != ScheduleProtocol.Ending.FINISHED || run.hasFailed()) {
            return;
        }
        Map<String, String> measures = measures(run);
        for (Map.Entry<String, Set<String>> known : values.entrySet()) {
            known.getValue().add(measures.getOrDefault(known.getKey(), ""));
        }
        for (Map.Entry<String, String> measure : measures.entrySet()) {
            if (!values.containsKey(measure.getKey())) {
                values.put(
                        measure.getKey(),
                        new TreeSet<>(Arrays.asList(measure.getValue(), finished == 0 ? measure.getValue() : "")));
            }
        }
        finished++;
    }

    void writeTo(Consumer<Cells.Builder> out) {
        out.accept(Cells.of(ScheduleProtocol.WORK)
                .put(ScheduleProtocol.WORK_THREADS)
                .put(String.valueOf(mostThreads)));
        for (Map.Entry<String, Set<String>> measure : values.entrySet()) {
            for (String value : measure.getValue()) {
                out.accept(Cells.of(ScheduleProtocol.WORK).put(measure.getKey()).put(value));
            }
        }
    }

    private static Map<String, String> measures(Run run) {
        Map<String, String> measures = new HashMap<>();
        measures.put(ScheduleProtocol.WORK_LINES, String.valueOf(Math.min(Run.MOST_COUNTED, run.output.lines)));
        run.counted.forEach((method, count) -> measures.put(method, count.toString()));
        Map<String, Set<String>> fields = new HashMap<>();
        for (Variable variable : run.heap.fields()) {
            Image.Site site = run.image.sites[variable.site];
            String value = variable.written && run.identityHashes.owner((int) variable.bits) == null
                    ? quantity(Contents.of(variable, site))
                    : null;
            if (value != null) {
                fields.computeIfAbsent(site.owner + "." + site.member, unused -> new TreeSet<>())
                        .add(value);
            }
        }
        fields.forEach((field, each) -> measures.put(field, String.join(ScheduleProtocol.WORK_SEPARATOR, each)));
        return measures;
    }

    /** A number is the same whether or not it is boxed or atomic. Null for what is no quantity, such as a text. */
    private static @Nullable String quantity(@Nullable Object value) {
        if (value == null || value.getClass().getClassLoader() != null) {
            return null;
        } else if (value instanceof Number || value instanceof Boolean || value instanceof AtomicBoolean) {
            return value.toString();
        } else if (value.getClass().isArray()) {
            return value instanceof Object[]
                    ? null
                    : Arrays.deepToString(new Object[] {value}).replaceAll("^.|.$", "");
        }
        try {
            if (value instanceof Collection) {
                return String.valueOf(((Collection<?>) value).size());
            }
            return value instanceof Map ? String.valueOf(((Map<?, ?>) value).size()) : null;
        } catch (Run.Abandoned wrapsTheProgramsOwn) {
            return null;
        }
    }
}

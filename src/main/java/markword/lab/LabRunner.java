package markword.lab;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import markword.jvm.ChildJvm;
import markword.jvm.ChildLost;
import markword.jvm.Flags;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.jvm.LabFlags;
import markword.lock.Profile;
import markword.probe.Protocol;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Runs variants in throwaway children. */
public final class LabRunner {
    private static final Duration DEADLINE = Duration.ofSeconds(20);
    private static final int RESCUES = 2;

    /** Every variant's result, or the reason why it was left out. */
    public record FullRun(Map<String, Result> results, Map<String, UserError> leftOut) {}

    private LabRunner() {}

    public static Result run(Lab lab, Variant variant, InstalledJvm installed) {
        return run(lab, variant, installed, Scheduler.following(variant.order()));
    }

    /**
     * A run whose child is lost or suspended is made again.
     *
     * @throws CancellationException if this thread is interrupted, which also ends the child
     * @throws FlagIgnored if the JVM did not do as the variant asks
     */
    public static Result run(Lab lab, Variant variant, InstalledJvm installed, Scheduler scheduler) {
        if (variant.stepped()) {
            JsonObject measures = lab.measure(SteppedRun.play(lab, variant, installed, scheduler));
            return new Result(
                    lab.name(),
                    variant.name(),
                    installed.jvm(),
                    variant.shownFlags(installed),
                    measures,
                    Runtime.getRuntime().availableProcessors(),
                    false);
        }
        for (int lost = 0; ; ) {
            try {
                Optional<Result> result = runOnce(lab, variant, installed);
                if (result.isPresent()) {
                    return result.get();
                }
            } catch (ChildLost e) {
                if (++lost > RESCUES) {
                    throw e;
                }
            }
        }
    }

    private static Optional<Result> runOnce(Lab lab, Variant variant, InstalledJvm installed) {
        JsonObject measures = new JsonObject();
        Map<String, String> options = new HashMap<>();

        List<String> flags = LabFlags.flags(installed.jvm().profile(), variant.flagSets());
        List<String> arguments = new ArrayList<>(
                List.of(lab.experiment().getSimpleName(), variant.id().name()));
        variant.flagSets().forEach(flagSet -> arguments.addAll(flagSet.options()));
        int cores = 0;
        try (ChildJvm child = new ChildJvm(installed.jdk(), Flags.withQuickJol(flags), Protocol.LAB_MAIN, arguments)) {
            while (cores == 0) {
                String line = child.receive(DEADLINE);
                String[] cells = line.substring(2).split(" ");
                switch (line.charAt(0)) {
                    case Protocol.MEASURES ->
                        measures = JsonParser.parseString(line.substring(2)).getAsJsonObject();
                    case Protocol.OPTION -> options.put(cells[0], cells[1]);
                    case Protocol.END -> cores = Integer.parseInt(cells[0]);
                    default -> throw new IllegalStateException(line);
                }
            }
            if (child.wasSuspended()) {
                return Optional.empty();
            }
        }
        List<String> ignored = variant.flagSets().stream()
                .flatMap(flagSet -> flagSet.ignored(options, installed.jvm().feature()).stream())
                .toList();
        if (!ignored.isEmpty()) {
            throw new FlagIgnored(installed.jvm(), ignored);
        }
        return Optional.of(new Result(
                lab.name(),
                variant.name(),
                installed.jvm(),
                variant.shownFlags(installed),
                lab.complete(variant, measures),
                cores,
                false));
    }

    public static FullRun runAll(Lab lab, Jdks jdks, @Nullable Profile asked) {
        FullRun run = new FullRun(new LinkedHashMap<>(), new LinkedHashMap<>());
        for (Variant variant : lab.fullRun()) {
            Optional<InstalledJvm> installed = variant.need().installed(jdks, asked);
            if (installed.isEmpty()) {
                run.leftOut.put(variant.name(), variant.need().missing(jdks));
            } else {
                try {
                    lab.jvmsFor(variant, installed.get(), jdks, asked)
                            .forEach((name, jvm) -> run.results.put(name, run(lab, variant, jvm)));
                } catch (FlagIgnored ignored) {
                    run.leftOut.put(variant.name(), ignored);
                }
            }
        }
        if (run.results.isEmpty()) {
            throw run.leftOut.values().stream().findFirst().orElseGet(() -> jdks.missing(requireNonNull(asked)));
        }
        return run;
    }
}

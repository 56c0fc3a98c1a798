package markword.program.watch;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdk;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.jvm.NoJvm;
import markword.jvm.ProgramJvm;
import markword.lock.Profile;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.program.Program;
import markword.program.SourceLine;
import markword.text.UserError;

/** One program, watched on every profile that this machine has. */
public record ProgramComparison(Program program, List<Column> columns, List<Profile> absent) {
    private static final int MOST_ROWS = 500;

    /** One thing that the program does, whatever the JVM. A row is its first time. */
    public record Step(WatchEvent.Kind kind, String thread, SourceLine line, String object) {}

    public record Column(Jvm jvm, Map<Step, WatchEvent.OnLock> events, WatchSummary summary) {}

    /** A profile whose JDK is too old for the source is left out, if any other compiles it. */
    public static ProgramComparison of(JavaSource source, List<Path> libraries, Jdks jdks, Duration limit) {
        List<Column> columns = new ArrayList<>();
        List<Profile> absent = new ArrayList<>();
        Map<Jdk, Program> compiled = new HashMap<>();
        UserError failure = jdks.missing(Profile.STACK);
        for (Profile profile : Profile.values()) {
            InstalledJvm installed = jdks.installed(profile).orElse(null);
            try {
                if (installed != null) {
                    Program program =
                            compiled.computeIfAbsent(installed.jdk(), jdk -> Javac.compile(jdk, source, libraries));
                    if (program.leastRelease() <= installed.jvm().feature()) {
                        columns.add(column(program, ProgramJvm.of(installed, true, List.of()), limit));
                        continue;
                    }
                    failure = new NoJvm(
                            "program.needs-release",
                            source.fileName(),
                            program.leastRelease(),
                            installed.jvm().feature());
                }
            } catch (Javac.Failed | NoJvm e) {
                failure = e;
            }
            absent.add(profile);
        }
        if (columns.isEmpty()) {
            throw failure;
        }
        return new ProgramComparison(compiled.values().iterator().next(), columns, absent);
    }

    private static Column column(Program program, ProgramJvm jvm, Duration limit) {
        Map<Step, WatchEvent.OnLock> events = new LinkedHashMap<>();
        WatchSummary summary = WatchRun.run(
                program, jvm, new WatchRun.Options(List.of(), InputStream.nullInputStream(), limit, 1), event -> {
                    if (event instanceof WatchEvent.OnLock on && events.size() < MOST_ROWS) {
                        events.putIfAbsent(new Step(on.kind(), on.thread(), on.line(), on.object()), on);
                    }
                });
        return new Column(jvm.jvm(), events, summary);
    }

    /** In the first column's order. What only a later one did comes after whatever it followed there. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Column column : columns) {
            int at = 0;
            for (Step step : column.events.keySet()) {
                if (!steps.contains(step)) {
                    steps.add(at, step);
                }
                at = steps.indexOf(step) + 1;
            }
        }
        return steps;
    }

    public boolean differs(Step step) {
        return columns.stream()
                        .flatMap(column -> Stream.ofNullable(column.events.get(step)))
                        .map(event -> event.after().state())
                        .distinct()
                        .count()
                > 1;
    }
}

package markword.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import markword.game.puzzle.ScheduleGraph;
import markword.game.repair.SameWork;
import markword.goal.Goal;
import markword.goal.ProgramChange;
import markword.goal.ProgramFact;
import markword.jvm.InstalledJvm;
import markword.jvm.JdkSearch;
import markword.jvm.NoJvm;
import markword.program.JavaSource;
import markword.program.Precompiled;
import markword.program.Program;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.program.schedule.Setup;
import markword.program.source.RepairMarks;
import markword.story.Folder;
import markword.story.MarkedSource;
import markword.story.Step;
import markword.text.InputTooLarge;
import markword.text.Json;
import markword.text.Named;
import markword.text.UserError;

/** Makes a chapter from a buggy file: its goal is the failure that a search finds. */
public final class ProgramChapter {
    private static final Folder TEMPLATE = new Folder.Packed("templates/program/");
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private ProgramChapter() {}

    /** @param files by their names inside its folder */
    public record Made(String id, Map<String, String> files, boolean hasRepair) {}

    /** @param languages those that it needs a text in. Its comments are in the first */
    public static Made of(JavaSource given, InstalledJvm installed, List<String> languages) {
        String language = languages.get(0);
        if (given.text().getBytes(UTF_8).length > Folder.LARGEST_FILE - 100) {
            throw new InputTooLarge("file.too-big", given.name(), Folder.LARGEST_FILE / 1024);
        }
        MarkedSource marked = marked(given, Precompiled.orCompile(given, installed.jdk()));
        Program program = Precompiled.orCompile(marked.source(), installed.jdk());
        HuntResult result = Hunt.run(program, installed.patched(), Hunt.Effort.thorough(PATIENCE), Hunt.Listener.NONE);
        HuntResult.Finding finding = result.findings().stream()
                .filter(found -> found.kind().compareTo(HuntResult.Kind.LIVELOCK) <= 0)
                .findFirst()
                .orElseThrow(() -> new UserError(
                        result.findings().isEmpty() && result.varies().isEmpty() ? "new.no-failure" : "new.only-a-race",
                        given.name()));
        if (!finding.setup().equals(Setup.NONE)) {
            throw new UserError("new.needs-a-set-up", given.name());
        }
        if (finding.schedule().isEmpty()) {
            throw new UserError("new.fails-alone", given.name());
        }
        String file = marked.name();
        String id = file.replace(".java", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        String chapter = id.isEmpty() || id.length() > 40 ? "my-program" : id;

        List<String> prints =
                result.outputs().stream().map(SameWork::lastLine).distinct().toList();
        boolean printsTell = result.complete() && !prints.isEmpty() && !prints.contains("") && prints.size() < 20;
        String repair = !marked.isMarked()
                ? ""
                : TEMPLATE.require(language + "/repair.yaml")
                        .replace("{prints}", Json.GSON.toJson(printsTell ? prints : List.of()));
        Map<String, String> files = new LinkedHashMap<>();
        files.put(
                "chapter.yaml",
                round(TEMPLATE.require(language + "/chapter.yaml").replace("{file}", file), program, installed, finding)
                        + repair);
        for (String each : languages) {
            String prose = TEMPLATE.require(each + "/chapter.md")
                    .replace("{title}", file.replace(".java", ""))
                    .replace(
                            "{goal}",
                            TEMPLATE.require(each + "/" + finding.kind().id() + ".txt")
                                    .strip());
            files.put(
                    each + ".md", marked.isMarked() ? prose : prose.replaceFirst("(?s)## repair.*?(?=## debrief)", ""));
        }
        files.put(file, marked.text());
        return new Made(chapter, files, marked.isMarked());
    }

    private static String round(String template, Program program, InstalledJvm installed, HuntResult.Finding finding) {
        boolean spurious = finding.spuriousWakeUp().isPresent();
        Goal<ProgramChange> goal = Goal.of(
                finding.kind() == HuntResult.Kind.LIVELOCK
                        ? new ProgramFact.Livelock(Set.of())
                        : new ProgramFact.Ended(finding.end().ending()));
        try (ProgramStage stage = new ProgramStage(program, installed, false)) {
            ScheduleGraph graph = new ScheduleGraph(stage, goal, spurious);
            int lucky = graph.luckyWins();
            Set<Step.Shortcut> shortcuts = graph.shortcuts(lucky);
            List<Position.Move> solution = requireNonNullElse(
                    graph.shortest(finding.schedule().size() - 1).moves(), finding.schedule());
            return template.replace("{ending}", finding.kind().id())
                    .replace("{spurious}", String.valueOf(spurious))
                    .replace("{shortcuts}", Named.ids(List.copyOf(shortcuts)).toString())
                    .replace(
                            "{solution}",
                            Json.GSON
                                    .toJson(solution.stream()
                                            .map(Object::toString)
                                            .toList())
                                    .replace("\",\"", "\", \""));
        }
    }

    /** The user's own marks are kept. */
    private static MarkedSource marked(JavaSource given, Program program) {
        MarkedSource source = new MarkedSource(given.compiledAs().replace('$', '_'), given.text());
        if (source.isMarked()) {
            return source;
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new NoJvm("program.needs-jdk", JdkSearch.own().home());
        }
        String main = program.mainClass(program.classes())
                .name
                .replaceFirst(".*/", "")
                .replaceFirst("\\$.*", "");
        return RepairMarks.add(given, main, MarkedSource.BEGIN, MarkedSource.END)
                .map(text -> new MarkedSource(source.name(), text))
                .orElse(source);
    }
}

package markword.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import markword.game.puzzle.ScheduleGraph;
import markword.game.repair.SameWork;
import markword.goal.Goal;
import markword.goal.ProgramChange;
import markword.goal.ProgramFact;
import markword.jvm.InstalledJvm;
import markword.program.JavaSource;
import markword.program.Precompiled;
import markword.program.Program;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.program.schedule.Setup;
import markword.story.Folder;
import markword.story.MarkedSource;
import markword.story.Step;
import markword.text.InputTooLarge;
import markword.text.Json;
import markword.text.Named;
import markword.text.UserError;

/** Makes a pack of one chapter from a buggy file: its goal is the failure that a search finds. */
public final class ProgramPack {
    private static final Folder TEMPLATE = new Folder.Packed("templates/program/");
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Pattern MAIN = Pattern.compile(".*\\bvoid\\s+main\\s*\\(.*");

    private ProgramPack() {}

    /** The files of the pack, by their names inside it. */
    public static Map<String, String> files(JavaSource given, InstalledJvm installed, String language) {
        if (given.text().getBytes(UTF_8).length > Folder.LARGEST_FILE - 100) {
            throw new InputTooLarge("file.too-big", given.name(), Folder.LARGEST_FILE / 1024);
        }
        Program program = Precompiled.orCompile(given, installed.jdk());
        HuntResult result = Hunt.run(program, installed.patched(), Hunt.Effort.thorough(PATIENCE), Hunt.Listener.NONE);
        HuntResult.Finding finding = result.findings().stream()
                .filter(found -> found.kind().compareTo(HuntResult.Kind.LIVELOCK) <= 0)
                .findFirst()
                .orElseThrow(() -> new UserError(
                        result.findings().isEmpty() ? "new.no-failure" : "new.only-a-race", given.name()));
        if (!finding.setup().equals(Setup.NONE)) {
            throw new UserError("new.needs-a-set-up", given.name());
        }
        if (finding.schedule().isEmpty()) {
            throw new UserError("new.fails-alone", given.name());
        }
        String file = given.compiledAs().replace('$', '_');
        String id = file.replace(".java", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        String chapter = id.isEmpty() || id.length() > 40 ? "my-program" : id;
        MarkedSource marked = marked(file, given);
        List<String> prints =
                result.outputs().stream().map(SameWork::lastLine).distinct().toList();
        boolean printsTell = result.complete() && !prints.isEmpty() && !prints.contains("") && prints.size() < 20;
        String repair = !marked.isMarked()
                ? ""
                : TEMPLATE.require(language + "/repair.yaml")
                        .replace("{prints}", Json.GSON.toJson(printsTell ? prints : List.of()));
        String prose = TEMPLATE.require(language + "/chapter.md")
                .replace("{title}", file.replace(".java", ""))
                .replace(
                        "{goal}",
                        TEMPLATE.require(language + "/" + finding.kind().id() + ".txt")
                                .strip());
        Map<String, String> files = new LinkedHashMap<>();
        files.put("pack.yaml", "id: {id}\nlanguages: [" + language + "]\nchapters: [" + chapter + "]\n");
        files.put(
                chapter + "/chapter.yaml",
                round(TEMPLATE.require(language + "/chapter.yaml").replace("{file}", file), program, installed, finding)
                        + repair);
        files.put(
                chapter + "/" + language + ".md",
                marked.isMarked() ? prose : prose.replaceFirst("(?s)## repair.*?(?=## debrief)", ""));
        files.put(chapter + "/" + file, marked.text());
        return files;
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

    /** With no marks of its own, what may be repaired is the class's members ahead of main, which has the check. */
    private static MarkedSource marked(String file, JavaSource given) {
        List<String> lines = new ArrayList<>(given.lines());
        int main = IntStream.range(0, lines.size())
                .filter(i -> MAIN.matcher(lines.get(i)).matches())
                .findFirst()
                .orElse(0);
        int opening = IntStream.range(0, main)
                .filter(i -> lines.get(i).matches("[\\w\\s]*\\bclass\\s.*\\{\\s*"))
                .findFirst()
                .orElse(main);
        if (!new MarkedSource(file, given.text()).isMarked() && opening + 1 < main) {
            lines.add(main, "    " + MarkedSource.END);
            lines.add(opening + 1, "    " + MarkedSource.BEGIN);
        }
        return new MarkedSource(file, String.join("\n", lines) + "\n");
    }
}

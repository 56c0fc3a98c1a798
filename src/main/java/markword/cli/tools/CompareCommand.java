package markword.cli.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.game.tools.Comparison;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Rule;
import markword.program.JavaSource;
import markword.program.watch.ProgramComparison;
import markword.view.tools.CompareView;
import markword.view.tools.ProgramCompareView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class CompareCommand extends Subcommand {
    private static final int SECONDS_EACH = 10;

    record CellJson(JsonOutput.JvmJson jvm, @Nullable Rule rule, Map<ObjectId, JsonOutput.WordJson> objects) {}

    record RowJson(int step, String move, boolean differs, Map<String, CellJson> profiles) {}

    record RaceJson(int step, String move, String ended) {}

    record ProgramJson(JsonOutput.JvmJson jvm, List<Object> events, WatchJson.Last summary) {}

    @Parameters(paramLabel = "SCRIPT | FILE.java", descriptionKey = "option.compared")
    String file = "";

    @Mixin
    Java java = new Java();

    @Mixin
    Sources sources = new Sources();

    @Mixin
    Seconds seconds = new Seconds();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        return JavaSource.isNamedLikeOne(file) ? compareProgram(context) : compareScript(context);
    }

    private int compareProgram(CommandContext context) {
        ProgramComparison comparison = ProgramComparison.of(
                sources.read(file), sources.libraries(), context.jdks(java.path), seconds.or(SECONDS_EACH));
        ProgramLoader.tellSupplied(context, comparison.program());
        if (!format.json) {
            new ProgramCompareView(context.screen()).draw(comparison);
            return DONE;
        }
        for (ProgramComparison.Column column : comparison.columns()) {
            List<Object> events = column.events().values().stream()
                    .<Object>flatMap(event -> WatchJson.of(event).stream())
                    .toList();
            context.emit(new ProgramJson(new JsonOutput.JvmJson(column.jvm()), events, WatchJson.of(column.summary())));
        }
        return DONE;
    }

    private int compareScript(CommandContext context) {
        Comparison comparison = Comparison.of(context.script(file), context.jdks(java.path));
        if (!format.json) {
            new CompareView(context.screen()).draw(comparison);
            return DONE;
        }

        for (int row = 0; row < comparison.rows(); row++) {
            Map<String, CellJson> profiles = new LinkedHashMap<>();
            for (Comparison.Column column : comparison.columns()) {
                Comparison.Cell cell = column.cells().get(row);
                Rule rule =
                        cell.events().isEmpty() ? null : cell.events().get(0).rule();
                profiles.put(
                        column.jvm().profile().id(),
                        new CellJson(new JsonOutput.JvmJson(column.jvm()), rule, JsonOutput.objects(cell.reading())));
            }
            context.emit(
                    new RowJson(row + 1, comparison.moves().get(row).toString(), comparison.differs(row), profiles));
        }
        if (comparison.rows() < comparison.moves().size()) {
            Move move = comparison.moves().get(comparison.rows());
            context.emit(new RaceJson(
                    comparison.rows() + 1,
                    move.toString(),
                    context.texts.say("compare.race", comparison.rows() + 1, move)));
        }
        return DONE;
    }
}

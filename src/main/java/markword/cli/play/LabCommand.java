package markword.cli.play;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.lab.Lab;
import markword.lab.LabId;
import markword.lab.LabRunner;
import markword.lab.LabTexts;
import markword.lab.Result;
import markword.lab.Round;
import markword.lab.Variant;
import markword.play.CampaignLoop;
import markword.program.ClassLayouts;
import markword.progress.Progress;
import markword.story.Pack;
import markword.text.UserError;
import markword.view.campaign.LabView;
import markword.view.tools.ClassLayoutView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class LabCommand extends Subcommand {
    record ListedJson(String lab, String title, List<String> variants) {}

    record RunsJson(
            String lab, Map<String, JsonObject> results, Map<String, String> leftOut, Map<String, String> notSeen) {}

    record LayoutsJson(JsonOutput.JvmJson jvm, List<ClassLayouts.OfClass> classes) {}

    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME", descriptionKey = "option.lab")
    @Nullable
    String name;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE.java", descriptionKey = "option.layout-file")
    @Nullable
    String file;

    @Mixin
    Sources sources = new Sources();

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        if (name != null && file != null) {
            layOut(context, Lab.named(name), file);
        } else if (name == null && format.json) {
            Lab.all()
                    .forEach(lab -> context.emit(new ListedJson(
                            lab.name(),
                            context.texts.say(new LabTexts(lab).title()),
                            lab.fullRun().stream().map(Variant::name).toList())));
        } else if (name == null) {
            LabView.list(context.screen());
        } else if (format.json) {
            context.emit(json(Lab.named(name), context));
        } else {
            Lab lab = Lab.named(name);
            Pack pack = context.story();
            new CampaignLoop(context.session(pack, jvms.selector(context, pack), Progress.unsaved())).lab(lab);
        }
        return DONE;
    }

    private void layOut(CommandContext context, Lab lab, String source) {
        if (!lab.name().equals(LabId.LAYOUT.id())) {
            throw new UserError("layout.only");
        }
        List<ClassLayouts> layouts =
                ClassLayouts.of(sources.read(source), sources.libraries(), context.jdks(jvms.java.path));
        ProgramLoader.tellSupplied(context, layouts.get(0).program());
        if (format.json) {
            layouts.forEach(each -> context.emit(new LayoutsJson(new JsonOutput.JvmJson(each.jvm()), each.classes())));
        } else {
            new ClassLayoutView(context.screen()).draw(layouts);
        }
    }

    private RunsJson json(Lab lab, CommandContext context) {
        LabRunner.FullRun run = LabRunner.runAll(lab, context.jdks(jvms.java.path), jvms.profile());
        RunsJson json = new RunsJson(lab.name(), new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
        run.results().forEach((variant, result) -> json.results.put(variant, json(result)));
        run.leftOut().forEach((variant, reason) -> json.leftOut.put(variant, context.texts.say(reason)));
        for (Round round : lab.rounds()) {
            Result result = run.results().get(round.name());
            if (result != null && lab.answer(result).equals(round.shy())) {
                json.notSeen.put(round.name(), context.texts.say(result.whyNotSeen()));
            }
        }
        return json;
    }

    private static JsonObject json(Result result) {
        JsonObject json = new JsonObject();
        json.add("jvm", JsonOutput.tree(new JsonOutput.JvmJson(result.jvm())));
        json.add("flags", JsonOutput.tree(result.flags()));
        result.figures().asMap().forEach(json::add);
        json.addProperty("cores", result.cores());
        return json;
    }
}

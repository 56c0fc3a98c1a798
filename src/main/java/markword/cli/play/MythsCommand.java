package markword.cli.play;

import java.util.List;
import markword.check.MythVerdict;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.cli.context.Subcommand;
import markword.lock.Profile;
import markword.story.Myth;
import markword.text.Spelling;
import markword.view.tools.MythView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class MythsCommand extends Subcommand {
    record ClaimJson(String id, int number, String claim) {}

    record EvidenceJson(
            JsonOutput.JvmJson jvm,
            boolean holds,
            boolean recorded,
            List<JsonOutput.WordJson> words,
            @Nullable String measured) {}

    record VerdictJson(
            String id,
            int number,
            String claim,
            MythVerdict.Ruling verdict,
            List<String> source,
            List<String> untested,
            List<EvidenceJson> findings) {}

    @Parameters(arity = "0..1", paramLabel = "ID", descriptionKey = "option.myth")
    @Nullable
    String id;

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        List<Myth> myths = Myth.all();
        if (id == null && format.json) {
            myths.forEach(myth ->
                    context.emit(new ClaimJson(myth.id(), myths.indexOf(myth) + 1, context.texts.say(myth.claim()))));
        } else if (id == null) {
            new MythView(context.screen()).myths(myths);
        } else {
            for (Myth myth : chosen(myths, Spelling.fold(id))) {
                MythVerdict verdict =
                        MythVerdict.of(myth, context.jdks(jvms.java.path), context.stages, jvms.profile());
                if (format.json) {
                    context.emit(new VerdictJson(
                            myth.id(),
                            myths.indexOf(myth) + 1,
                            context.texts.say(myth.claim()),
                            verdict.ruling(),
                            myth.source(),
                            verdict.untested().stream().map(context.texts::say).toList(),
                            verdict.findings().stream().map(MythsCommand::json).toList()));
                } else {
                    new MythView(context.screen()).verdict(myths.indexOf(myth) + 1, verdict);
                }
            }
        }
        return DONE;
    }

    private List<Myth> chosen(List<Myth> myths, String typed) {
        Profile asked = jvms.profile();
        List<Myth> chosen = myths.stream()
                .filter(myth -> typed.equals("all")
                        ? asked == null || myth.profiles().contains(asked)
                        : typed.equals(myth.id()) || typed.equals(String.valueOf(myths.indexOf(myth) + 1)))
                .toList();
        if (chosen.isEmpty()) {
            throw Spelling.unknown(
                    "error.no-myth", typed, myths.stream().map(Myth::id).toList());
        }
        return chosen;
    }

    private static EvidenceJson json(MythVerdict.Evidence finding) {
        return new EvidenceJson(
                new JsonOutput.JvmJson(finding.jvm()),
                finding.holds(),
                finding.recorded(),
                finding.words().stream().map(JsonOutput.WordJson::new).toList(),
                finding.measured().isEmpty() ? null : finding.measured());
    }
}

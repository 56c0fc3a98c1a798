package markword.cli.workshop;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import markword.check.PackCheck;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.cli.context.PackFinder;
import markword.cli.context.Subcommand;
import markword.lock.Profile;
import markword.story.Folder;
import markword.text.Message;
import markword.view.tools.CheckView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class CheckCommand extends Subcommand {
    record ProvedJson(
            String chapter,
            @Nullable Integer par,
            List<JsonOutput.JvmJson> wonOn,
            @Nullable Integer randomWins) {}

    record ScoredJson(int scored, List<Profile> profiles, List<JsonOutput.JvmJson> askedOn) {}

    record NoteJson(String note) {}

    record ProblemJson(String problem) {}

    @Parameters(arity = "0..1", paramLabel = "DIR", descriptionKey = "option.check")
    @Nullable
    String folder;

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Trust trust = new Trust();

    @Mixin
    Java java = new Java();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        if (folder == null && packs.folder == null && Files.exists(Path.of("pack.yaml"))) {
            context.warn(Message.of("proof.not-this-folder"));
        }
        Folder pack = new PackFinder(context).folder(folder != null ? folder : packs.folder);
        if (!format.json) {
            context.screen().say("proof.working");
            context.flush();
        }
        PackCheck.Report findings = PackCheck.of(pack, context.jdks(java.path), read -> {
            context.files().remember(read);
            context.requireTrust(read, trust.given, !format.json);
        });
        if (format.json) {
            findings.chapters()
                    .forEach(each -> context.emit(new ProvedJson(
                            each.chapter().id(),
                            each.chapter().par().orElse(null),
                            each.liveOn().stream().map(JsonOutput.JvmJson::new).toList(),
                            each.luckyWins())));
            Optional.ofNullable(findings.scored())
                    .ifPresent(scored -> context.emit(new ScoredJson(
                            scored.questions(),
                            scored.profiles(),
                            scored.liveOn().stream()
                                    .map(JsonOutput.JvmJson::new)
                                    .toList())));
            findings.notes().forEach(note -> context.emit(new NoteJson(context.texts.say(note))));
            findings.faults().forEach(fault -> context.emit(new ProblemJson(context.texts.say(fault))));
        } else {
            new CheckView(context.screen()).proof(findings);
        }
        return findings.faults().isEmpty() ? DONE : FAILED;
    }
}

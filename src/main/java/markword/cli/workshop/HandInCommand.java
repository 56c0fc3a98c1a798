package markword.cli.workshop;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.story.Pack;
import markword.text.Message;
import markword.text.TextFile;
import markword.workshop.HandIn;
import markword.workshop.ReportWording;
import markword.workshop.Scoring;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

public final class HandInCommand extends Subcommand {
    @Option(names = "--name", required = true, paramLabel = "NAME", descriptionKey = "option.name")
    String name = "";

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "option.out")
    String file = "";

    @Mixin
    Force force = new Force();

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        Pack pack = context.pack(packs.folder);
        HandIn handIn = HandIn.of(name, pack, context.progress(pack));
        handIn.write(TextFile.path(file), force.given);
        if (format.json) {
            context.emit(handIn);
        } else {
            context.screen().unbroken(new ReportWording(context.texts, new Scoring(pack)).score(handIn));
        }
        if (handIn.chapters().stream().noneMatch(HandIn.Score::started)) {
            context.warn(Message.of("hand-in.nothing"));
        }
        return DONE;
    }
}

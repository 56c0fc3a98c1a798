package markword.cli.workshop;

import markword.check.Recorder;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.text.TextFile;
import picocli.CommandLine.Parameters;

public final class RecordCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", descriptionKey = "option.record")
    String folder = "";

    @Override
    public int run(CommandContext context) {
        Recorder.Made made = Recorder.record(context.story(), context.jdks(null), TextFile.path(folder));
        context.screen().say("record.done", made.games(), made.labRuns());
        return DONE;
    }
}

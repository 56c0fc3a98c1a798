package markword.cli.play;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.play.ReplayLoop;
import markword.script.Script;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "SCRIPT", descriptionKey = "option.replay")
    String file = "";

    @Mixin
    Jvms jvms = new Jvms();

    @Override
    public int run(CommandContext context) {
        Script script = context.script(file);
        new ReplayLoop(context.screen(), context.console.openBoard())
                .show(script, context.stages.stage(jvms.installed(context)));
        return DONE;
    }
}

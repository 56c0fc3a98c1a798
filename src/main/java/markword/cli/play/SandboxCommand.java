package markword.cli.play;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.play.CampaignLoop;
import markword.story.Pack;
import picocli.CommandLine.Mixin;

public final class SandboxCommand extends Subcommand {
    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Packs packs = new Packs();

    @Override
    public int run(CommandContext context) {
        Pack pack = context.pack(packs.folder);
        new CampaignLoop(context.session(pack, jvms.selector(context, pack))).sandbox();
        return DONE;
    }
}

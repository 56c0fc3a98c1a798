package markword.cli.play;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.game.campaign.JvmSelector;
import markword.play.CampaignLoop;
import markword.story.Pack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class PlayCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "CHAPTER", descriptionKey = "option.chapter")
    @Nullable
    String chapter;

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Trust trust = new Trust();

    @Override
    public int run(CommandContext context) {
        context.findJdksEarly(jvms.java.path);
        Pack pack = context.pack(packs.folder);
        context.requireTrust(pack, trust.given, true);
        JvmSelector selector = jvms.selector(context, pack);
        if (selector.asked() != null) {
            jvms.installed(context);
        }
        new CampaignLoop(context.session(pack, selector)).play(chapter);
        return DONE;
    }
}

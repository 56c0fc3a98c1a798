package markword.cli.play;

import java.util.Optional;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.game.campaign.JvmSelector;
import markword.game.puzzle.Endless;
import markword.play.CampaignLoop;
import markword.story.Pack;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class PlayCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "CHAPTER", descriptionKey = "option.chapter")
    @Nullable
    String chapter;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "option.seed")
    @Nullable
    Long seed;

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
        if (seed != null && !pack.meansEndless(chapter)) {
            throw new UserError("endless.only");
        }
        Optional.ofNullable(seed).ifPresent(Endless::requireSeed);
        context.requireTrust(pack, trust.given, true);
        JvmSelector selector = jvms.selector(context, pack);
        if (selector.asked() != null) {
            jvms.installed(context);
        }
        CampaignLoop campaign = new CampaignLoop(context.session(pack, selector));
        if (pack.meansEndless(chapter)) {
            campaign.endless(seed);
        } else {
            campaign.play(chapter);
        }
        return DONE;
    }
}

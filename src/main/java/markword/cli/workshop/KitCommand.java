package markword.cli.workshop;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.jvm.RuntimeSource;
import markword.story.Pack;
import markword.text.TextFile;
import markword.workshop.Kit;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class KitCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "JDK_HOME", descriptionKey = "option.kit-jdk")
    String home = "";

    @Parameters(index = "1", paramLabel = "FILE.zip", descriptionKey = "option.kit-file")
    String file = "";

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Trust trust = new Trust();

    @Mixin
    Force force = new Force();

    @Override
    public int run(CommandContext context) {
        RuntimeSource source = RuntimeSource.at(TextFile.path(home));
        Pack pack = context.pack(packs.folder);
        // Nobody who gets the kit will be asked.
        context.requireTrust(pack, trust.given, true);
        context.files().remember(pack);
        String launcher = pack.isStory() ? "markword.cmd" : "lesson.cmd";
        long size = Kit.write(source, pack, context.jdks(null), TextFile.path(file), force.given);
        context.screen()
                .say(
                        "kit.made",
                        file,
                        Math.round(size / 1e6),
                        source.system(),
                        source.processor(),
                        source.version(),
                        source.isForWindows() ? launcher : "./markword");
        return DONE;
    }
}

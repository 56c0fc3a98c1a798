package markword.cli.workshop;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.jvm.RuntimeSource;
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
    Force force = new Force();

    @Override
    public int run(CommandContext context) {
        RuntimeSource source = RuntimeSource.at(TextFile.path(home));
        long size = Kit.write(source, context.jdks(null), TextFile.path(file), force.given);
        context.screen()
                .say(
                        "kit.made",
                        file,
                        Math.round(size / 1e6),
                        source.system(),
                        source.processor(),
                        source.version(),
                        source.isForWindows() ? "markword.cmd" : "./markword");
        return DONE;
    }
}

package markword.cli.tools;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.workshop.JavaExport;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "SCRIPT", descriptionKey = "option.script")
    String file = "";

    @Mixin
    Jvms jvms = new Jvms();

    @Override
    public int run(CommandContext context) {
        context.emit(JavaExport.of(context.script(file), jvms.installed(context).jvm(), context.texts)
                .stripTrailing());
        return DONE;
    }
}

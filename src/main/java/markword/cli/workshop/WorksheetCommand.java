package markword.cli.workshop;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.text.TextFile;
import markword.text.UserFile;
import markword.workshop.Handout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class WorksheetCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.worksheet")
    @Nullable
    String file;

    @Option(names = "--key", descriptionKey = "option.key")
    boolean key;

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Force force = new Force();

    @Override
    public int run(CommandContext context) {
        String markdown = Handout.markdown(context.pack(packs.folder), context.texts, key);
        if (file == null) {
            context.emit(markdown.stripTrailing());
        } else {
            UserFile.of(TextFile.path(file), markdown, force.given).write();
            context.screen().say("sheet.saved", file);
        }
        return DONE;
    }
}

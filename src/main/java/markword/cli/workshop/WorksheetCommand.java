package markword.cli.workshop;

import java.util.Locale;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.story.Pack;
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
        Pack pack = context.pack(packs.folder);
        if (file == null) {
            context.emit(Handout.markdown(pack, context.texts, key).stripTrailing());
        } else {
            boolean page = file.toLowerCase(Locale.ROOT).matches(".*\\.html?");
            UserFile.of(
                            TextFile.path(file),
                            page ? Handout.html(pack, context.texts, key) : Handout.markdown(pack, context.texts, key),
                            force.given)
                    .write();
            context.screen().say("sheet.saved", file);
        }
        return DONE;
    }
}

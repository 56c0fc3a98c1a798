package markword.cli.play;

import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.game.campaign.RevisionSheet;
import markword.story.Pack;
import markword.text.TextFile;
import markword.text.UserFile;
import markword.view.campaign.SheetView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class SheetCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.sheet")
    @Nullable
    String file;

    @Mixin
    Force force = new Force();

    @Mixin
    Packs packs = new Packs();

    @Override
    public int run(CommandContext context) {
        Pack pack = context.pack(packs.folder);
        SheetView view = new SheetView(context.screen(), pack);
        RevisionSheet sheet = RevisionSheet.of(pack, context.progress(pack));
        if (file == null) {
            view.show(sheet);
        } else {
            UserFile.of(TextFile.path(file), view.markdown(sheet), force.given).write();
            context.screen().say("sheet.saved", file);
        }
        return DONE;
    }
}

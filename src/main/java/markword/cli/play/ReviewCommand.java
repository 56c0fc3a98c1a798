package markword.cli.play;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.game.quiz.ReviewRun;
import markword.lab.LabId;
import markword.play.ReviewLoop;
import markword.play.Session;
import markword.progress.Progress;
import markword.story.Pack;
import picocli.CommandLine.Mixin;

public final class ReviewCommand extends Subcommand {
    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Packs packs = new Packs();

    /** The story and its playlists share one review, which is kept with the story's progress. */
    @Override
    public int run(CommandContext context) {
        Pack named = context.pack(packs.folder);
        Pack pack = named.isBuiltIn() ? named.story() : named;
        List<Progress> logs = new ArrayList<>(List.of(context.openProgress(pack)));
        if (pack.isStory()) {
            Pack.PLAYLISTS.forEach(id -> logs.add(context.progress(Pack.playlist(id, LabId.names()))));
        }
        Session session = context.session(pack, jvms.selector(context, pack), logs.get(0));
        new ReviewLoop(session, new ReviewRun(pack, logs, LocalDate.now(ZoneId.systemDefault()), new Random())).play();
        return DONE;
    }
}

package markword.cli.play;

import java.util.List;
import java.util.Optional;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.game.campaign.ChapterStatus;
import markword.lock.Move;
import markword.lock.Profile;
import markword.progress.Progress;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.Step;
import markword.view.campaign.ChaptersView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

public final class ChaptersCommand extends Subcommand {
    record ChapterJson(
            String id,
            String title,
            Chapter.Kind kind,
            boolean live,
            boolean done,
            List<String> solution,
            @Nullable Integer par,
            List<Profile> profiles,
            boolean sideRoom) {}

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        Pack pack = context.pack(packs.folder);
        Progress progress = context.progress(pack);
        List<ChapterStatus> chapters = ChapterStatus.of(pack, progress, jvms.selector(context, pack));
        if (!format.json) {
            new ChaptersView(context.screen()).draw(pack, chapters, progress);
            return DONE;
        }
        for (ChapterStatus status : chapters) {
            Chapter chapter = status.chapter();
            Optional<Step.Play> play = chapter.play().map(step -> step.on(status.profile()));
            context.emit(new ChapterJson(
                    chapter.id(),
                    chapter.prose(context.texts.language()).title(),
                    chapter.kind(),
                    status.live(),
                    status.done(),
                    chapter.firstRound()
                            .map(Step.Break::solution)
                            .orElse(Move.spell(play.map(Step.Play::solution).orElse(List.of()))),
                    play.map(Step.Play::par).or(chapter::par).orElse(null),
                    chapter.profiles(),
                    pack.sideRooms().contains(chapter.id())));
        }
        return DONE;
    }
}

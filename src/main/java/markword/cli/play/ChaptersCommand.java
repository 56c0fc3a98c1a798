package markword.cli.play;

import java.util.List;
import java.util.Optional;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.game.campaign.ChapterStatus;
import markword.game.campaign.JvmSelector;
import markword.game.puzzle.Endless;
import markword.game.puzzle.Streak;
import markword.jvm.Jvm;
import markword.lock.Move;
import markword.lock.Profile;
import markword.progress.Progress;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.Step;
import markword.view.campaign.ChaptersView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "option.seed")
    @Nullable
    Long seed;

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
        JvmSelector selector = jvms.selector(context, pack);
        Optional.ofNullable(seed).ifPresent(Endless::requireSeed);
        List<ChapterStatus> chapters = ChapterStatus.of(pack, progress, selector);
        if (!format.json) {
            new ChaptersView(context.screen()).draw(pack, chapters, progress);
            return DONE;
        }
        chapters.forEach(status ->
                emit(context, status, pack.sideRooms().contains(status.chapter().id())));
        if (seed != null) {
            Jvm jvm = selector.forEndless().jvm();
            Chapter tape = Endless.chapter(seed, jvm.traits());
            emit(
                    context,
                    new ChapterStatus(0, tape, jvm.profile(), true, new Streak(progress).isWon(seed), Optional.empty()),
                    true);
        }
        return DONE;
    }

    private static void emit(CommandContext context, ChapterStatus status, boolean sideRoom) {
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
                sideRoom));
    }
}

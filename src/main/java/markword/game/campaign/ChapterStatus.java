package markword.game.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.lock.Profile;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.story.Chapter;
import markword.story.Pack;

/**
 * A chapter as it stands for this player on this machine.
 *
 * @param profile the one that it would be played on
 */
public record ChapterStatus(
        int number, Chapter chapter, Profile profile, boolean live, boolean done, Optional<ProgressEvent.Solved> best) {
    public static List<ChapterStatus> of(Pack pack, Progress progress, JvmSelector selector) {
        List<ChapterStatus> all = new ArrayList<>();
        for (String id : pack.chapters()) {
            Chapter chapter = pack.chapter(id);
            all.add(new ChapterStatus(
                    pack.number(id),
                    chapter,
                    selector.profile(chapter),
                    selector.live(chapter),
                    progress.done(id).isPresent(),
                    progress.best(id)));
        }
        return all;
    }
}

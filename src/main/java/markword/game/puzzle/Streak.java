package markword.game.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import markword.game.Scorekeeper;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.story.Pack;

/** How a player stands at {@link Endless}. Each tape is in their progress as a chapter that is named for its seed. */
public record Streak(Progress progress) {
    private static final String PREFIX = Pack.ENDLESS + "-";

    public Scorekeeper scorekeeper(long seed) {
        return new Scorekeeper(progress, PREFIX + seed);
    }

    /** At par, and without a look at the solution. */
    public boolean isWon(long seed) {
        return progress.best(PREFIX + seed)
                        .filter(best -> best.moves() <= best.par())
                        .isPresent()
                && !progress.hints(PREFIX + seed).contains(ProgressEvent.Hinted.SOLUTION);
    }

    /** The tapes that were won in a row, before the one in hand if that is still open. */
    public int current() {
        List<Integer> runs = runs();
        return runs.get(runs.size() - 1);
    }

    public int best() {
        return Collections.max(runs());
    }

    /** The tape that the player left unfinished, or else the one after their last. */
    public Optional<Long> resumeAt() {
        return seeds().stream()
                .reduce((earlier, later) -> later)
                .map(last -> isOver(last) ? Endless.next(last, isWon(last)) : last);
    }

    private boolean isOver(long seed) {
        return progress.best(PREFIX + seed).isPresent();
    }

    private List<Integer> runs() {
        List<Long> seeds = seeds();
        List<Integer> runs = new ArrayList<>(List.of(0));
        for (int i = 0; i < seeds.size(); i++) {
            if (isWon(seeds.get(i))) {
                runs.set(runs.size() - 1, runs.get(runs.size() - 1) + 1);
            } else if (i < seeds.size() - 1 || isOver(seeds.get(i))) {
                runs.add(0);
            }
        }
        return runs;
    }

    /** A seed that is played again counts once, where it was first played. */
    private List<Long> seeds() {
        return progress.all(ProgressEvent.Started.class).stream()
                .map(ProgressEvent.Started::chapter)
                .filter(chapter -> chapter.matches(PREFIX + "\\d{1,9}"))
                .map(chapter -> Long.valueOf(chapter.substring(PREFIX.length())))
                .distinct()
                .toList();
    }
}

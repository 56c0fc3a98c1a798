package markword.game.quiz;

import java.time.LocalDate;
import java.util.List;
import markword.lock.Concept;
import markword.progress.ProgressEvent;

/**
 * One thing that the player has met, and how well it has stuck.
 *
 * @param id a rule's id, or {@code chapter/} and a chapter's
 * @param slips how often it was missed in play
 * @param level how many times running it was right in a review, on a day when it was due
 * @param missed whether the last answer was wrong
 * @param lastForm the name of the problem that it was last asked as
 */
public record ReviewCard(
        String id, Concept concept, int slips, int level, boolean missed, LocalDate due, String lastForm) {
    private static final int MASTERED = 3;

    /** The days until it is due again, by level. */
    private static final List<Integer> INTERVALS = List.of(0, 1, 3, 7, 21, 60);

    static ReviewCard met(String id, Concept concept) {
        return new ReviewCard(id, concept, 0, 0, false, LocalDate.EPOCH, "");
    }

    ReviewCard slipped(Concept about, String form) {
        return new ReviewCard(id, about, slips + 1, 0, true, LocalDate.EPOCH, form);
    }

    /** A review from before the latest slip counts for nothing. Nor does a right answer that came early. */
    ReviewCard after(ProgressEvent.Reviewed review) {
        if (review.slips() < slips) {
            return this;
        }
        LocalDate day = LocalDate.ofEpochDay(review.day());
        if (review.right() && !isDue(day)) {
            return new ReviewCard(id, concept, slips, level, false, due, review.form());
        }
        int next = review.right() ? level + 1 : 0;
        return new ReviewCard(
                id,
                concept,
                slips,
                next,
                !review.right(),
                day.plusDays(INTERVALS.get(Math.min(next, INTERVALS.size() - 1))),
                review.form());
    }

    public boolean isDue(LocalDate today) {
        return !due.isAfter(today);
    }

    public boolean isMastered() {
        return level >= MASTERED;
    }
}

package markword.view.picture;

import java.util.List;
import markword.game.ObservedStep;
import markword.game.Turn;
import markword.game.puzzle.SecondGame;
import markword.jvm.JvmLabel;
import markword.lock.ObjectId;
import markword.lock.Profile;
import org.jspecify.annotations.Nullable;

/**
 * The lock in focus, as the second JVM on the board has it.
 *
 * @param lock null if that JVM could not make the same moves
 * @param duel whether the goal is about both JVMs, which then go by their profiles
 */
public record SecondPicture(JvmLabel jvm, LockPicture.@Nullable Monitor lock, boolean duel) {
    /** @param news whether the last move is to be shown */
    public static SecondPicture of(SecondGame second, ObjectId lock, boolean news, boolean duel) {
        List<ObservedStep> steps =
                second.lastTurn().filter(unused -> news).map(Turn::steps).orElse(List.of());
        return new SecondPicture(
                second.game().stage().label(),
                second.keepsUp() ? LockPicture.of(lock, second.game().reading(), steps) : null,
                duel);
    }

    /** Whether it is the player's own JDK, and the first JVM the biased one. */
    public boolean isOwn() {
        return jvm.profile() != Profile.BIASED;
    }
}

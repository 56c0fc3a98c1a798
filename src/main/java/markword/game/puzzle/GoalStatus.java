package markword.game.puzzle;

import java.util.List;
import java.util.Optional;
import markword.goal.Goal;

/** Where a puzzle stands after a move. */
public sealed interface GoalStatus<M> {
    record Solved<M>(int moves, int par) implements GoalStatus<M> {}

    /**
     * @param reached the milestones that the last move reached
     * @param near the one thing that is missing, if it came close
     */
    record Open<M>(List<String> reached, Optional<Goal<M>> near) implements GoalStatus<M> {}

    /** @param missing the part of the goal to blame */
    record DeadEnd<M>(Cause cause, Optional<Goal<M>> missing) implements GoalStatus<M> {}

    enum Cause {
        GOAL_RULED_OUT,
        NOBODY_CAN_MOVE,
        TOO_FEW_MOVES
    }
}

package markword.game;

import java.util.ArrayList;
import java.util.List;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.StateMachine;
import markword.lock.Verb;
import markword.lock.World;

/** A move that is known to be possible where it was planned, and what can be said of it before it is made. */
public final class PlannedMove {
    /**
     * One thing that a thread does, for showing as Java.
     *
     * @param depth how many blocks stand round it
     */
    public record Statement(Move move, ObjectId subject, int depth) {}

    private final World before;
    private final Move move;

    /** @throws UserError if the move is impossible */
    public PlannedMove(World before, Move move) {
        StateMachine.objection(before, move).ifPresent(objection -> {
            throw objection;
        });
        this.before = before;
        this.move = move;
    }

    World before() {
        return before;
    }

    public Move move() {
        return move;
    }

    public boolean races() {
        return Forecast.races(before, move);
    }

    public Prediction prediction() {
        return Prediction.before(before, move);
    }

    public List<Statement> statements() {
        List<Statement> statements = new ArrayList<>();
        World world = before;
        for (Move part : StateMachine.parts(before, move)) {
            int depth = world.threadState(part.actor()).blocks().size() - (part.verb() == Verb.EXIT ? 1 : 0);
            statements.add(new Statement(part, world.subject(part), depth));
            world = Forecast.of(world, part).world();
        }
        return statements;
    }
}

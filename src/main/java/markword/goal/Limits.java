package markword.goal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.StateMachine;
import markword.lock.ThreadId;
import markword.lock.Verb;
import markword.lock.World;
import markword.text.UserError;

/** Who may move, how, on what, and how often. An empty list allows all, and so does zero moves. */
public record Limits(List<ThreadId> actors, List<Verb> verbs, List<ObjectId> objects, int moves) {
    public static final Limits NONE = new Limits(List.of(), List.of(), 0);

    public Limits(List<ThreadId> actors, List<Verb> verbs, int moves) {
        this(actors, verbs, List.of(), moves);
    }

    /** Why a move is not allowed after {@code made} others, if it is not. {@code compete} may move a second thread. */
    public Optional<UserError> objection(World world, Move move, int made) {
        if (!allowsVerb(move)) {
            return Optional.of(new UserError("limit.verb", move.verb().id()));
        }
        if (!allowsActor(move)
                || (move.verb() == Verb.COMPETE
                        && !StateMachine.parts(world, move).stream().allMatch(this::allowsActor))) {
            return Optional.of(new UserError("limit.actor", actors));
        }
        if (!allowsObject(move)) {
            return Optional.of(new UserError("limit.object", objects));
        }
        return moves > 0 && made >= moves ? Optional.of(new UserError("limit.moves", moves)) : Optional.empty();
    }

    public List<Move> legalMoves(World world, int made) {
        List<Move> legal = new ArrayList<>();
        for (Move move : StateMachine.everyMove(world)) {
            // The solver asks in every position, so what needs no look at the world is ruled out first.
            if (allowsVerb(move)
                    && allowsActor(move)
                    && allowsObject(move)
                    && StateMachine.objection(world, move).isEmpty()
                    && objection(world, move, made).isEmpty()) {
                legal.add(move);
            }
        }
        return legal;
    }

    private boolean allowsVerb(Move move) {
        return verbs.isEmpty() || verbs.contains(move.verb());
    }

    private boolean allowsActor(Move move) {
        return actors.isEmpty() || move.verb().byJvm() || actors.contains(move.actor());
    }

    private boolean allowsObject(Move move) {
        return objects.isEmpty() || move.lock() == null || objects.contains(move.lock());
    }
}

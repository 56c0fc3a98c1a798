package markword.lock;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.text.UserError;

/** From a world and a move to everything that the JVM may do. It is a pure function. */
public final class StateMachine {
    /** How many blocks one thread may have open. */
    public static final int DEEPEST = 200;

    private static final List<Move> EVERY_STORY_MOVE = everyMove(Roster.STORY);

    private StateMachine() {}

    /** The outcomes of a possible move other than {@code compete}: one for each thread that may win a race, or else one. */
    public static List<Outcome> outcomes(World world, Move move) {
        List<Outcome> outcomes = new ArrayList<>(1);
        for (int pick = 0, contenders = 1; pick < contenders; pick++) {
            WorldBuilder next = new WorldBuilder(world, pick);
            outcomes.add(play(next, move, world.subject(move)));
            contenders = next.contenders();
        }
        return outcomes;
    }

    /** What the threads really do for a move: {@code compete} is one or two entries, and any other move is itself. */
    public static List<Move> parts(World world, Move move) {
        if (move.verb() != Verb.COMPETE) {
            return List.of(move);
        }
        Move own = Move.of(move.actor(), Verb.ENTER, move.object());
        Move opposing = Move.of(world.roster().opponentOf(move.actor()), Verb.ENTER, move.object());
        LockState lock = world.lockState(move.object());
        if (lock.owner() == null) {
            return List.of(opposing, own);
        }
        return List.of(lock.isOwnedBy(move.actor()) ? opposing : own);
    }

    /** Why the move cannot be made, if it cannot. */
    public static Optional<UserError> objection(World world, Move move) {
        if (move.verb().byJvm()) {
            return Optional.empty();
        }
        ThreadId actor = move.actor();
        ThreadState thread = world.threadState(actor);
        if (move.verb() == Verb.GIVEUP) {
            boolean there = thread.activity() == Activity.SPINNING
                    && (move.lock() == null || move.lock().equals(thread.on()));
            return there ? Optional.empty() : refuse("impossible.not-spinning", actor);
        }
        return switch (thread.activity()) {
            case RUNNING -> objectionToRunningThread(world, move);
            case SPINNING -> refuse("impossible.spinning", actor);
            case BLOCKED -> refuse("impossible.blocked", actor);
            case WAITING -> refuse("impossible.waiting", actor);
            case SLEEPING -> refuse("impossible.sleeping", actor);
        };
    }

    private static Optional<UserError> objectionToRunningThread(World world, Move move) {
        return switch (move.verb()) {
            case ENTER, SPIN -> objectionToEntering(world, move);
            case EXIT, THROW -> objectionToLeaving(world, move);
            case COMPETE ->
                parts(world, move).stream()
                        .flatMap(part -> objection(world, part).stream())
                        .findFirst();
            case GIVEUP, HASH, WAIT, NOTIFY, NOTIFYALL, SLEEP, INTERRUPT, GC, DEFLATE -> Optional.empty();
        };
    }

    private static Optional<UserError> objectionToEntering(World world, Move move) {
        if (move.verb() == Verb.SPIN && world.lockState(move.object()).isOwnedBy(move.actor())) {
            return refuse("impossible.own-lock", move.actor());
        }
        if (world.threadState(move.actor()).blocks().size() == DEEPEST) {
            return refuse("impossible.too-deep", move.actor(), DEEPEST);
        }
        return Optional.empty();
    }

    private static Optional<UserError> objectionToLeaving(World world, Move move) {
        Optional<ObjectId> innermost = world.threadState(move.actor()).innermost();
        if (innermost.isEmpty()) {
            return refuse("impossible.no-block", move.actor());
        }
        if (move.lock() != null && !move.lock().equals(innermost.get())) {
            return refuse("impossible.outer-block", move.actor(), innermost.get());
        }
        return Optional.empty();
    }

    private static Optional<UserError> refuse(String key, Object... details) {
        return Optional.of(new UserError(key, details));
    }

    public static List<Move> possibleMoves(World world) {
        return everyMove(world).stream()
                .filter(move -> objection(world, move).isEmpty())
                .toList();
    }

    /** Those of its threads and objects, whether or not they are possible now. */
    public static List<Move> everyMove(World world) {
        return world.roster().equals(Roster.STORY) ? EVERY_STORY_MOVE : everyMove(world.roster());
    }

    private static Outcome play(WorldBuilder next, Move move, ObjectId lock) {
        ThreadId actor = move.actor();
        RuleEvent cause = move.verb() == Verb.DEFLATE
                ? VmRules.deflateAll(next, actor)
                : next.apply(actor, lock, () -> rule(next, move, lock));
        if (move.verb() == Verb.THROW) {
            next.note(Rule.EXCEPTION_UNLOCKS, actor, lock);
            next.raise(actor, "RuntimeException");
        } else if (move.verb() == Verb.GC) {
            VmRules.safepoint(next, actor);
        }
        EnterRules.admit(next, lock);
        return next.finish(cause);
    }

    private static Rule rule(WorldBuilder next, Move move, ObjectId lock) {
        ThreadId actor = move.actor();
        return switch (move.verb()) {
            case ENTER, GIVEUP -> EnterRules.enter(next, actor, lock);
            case SPIN -> EnterRules.spin(next, actor, lock);
            case EXIT, THROW -> EnterRules.exit(next, actor, lock);
            case HASH -> HashRules.hash(next, actor, lock);
            case WAIT -> WaitRules.await(next, actor, lock);
            case NOTIFY, NOTIFYALL -> WaitRules.signal(next, actor, lock, move.verb() == Verb.NOTIFYALL);
            case SLEEP -> WaitRules.sleep(next, actor);
            case INTERRUPT -> WaitRules.interrupt(next, actor, requireNonNull(move.whom()));
            case GC -> VmRules.collect(next, lock);
            case COMPETE, DEFLATE -> throw new IllegalArgumentException(move + " has no rule of its own");
        };
    }

    private static List<Move> everyMove(Roster roster) {
        List<Move> moves = new ArrayList<>();
        for (ThreadId actor : roster.threads()) {
            for (Verb verb : Verb.values()) {
                if (verb.takesLock()) {
                    roster.objects().forEach(lock -> moves.add(Move.of(actor, verb, lock)));
                } else if (verb == Verb.INTERRUPT) {
                    roster.threads().forEach(whom -> moves.add(new Move(actor, verb, null, whom)));
                } else if (!verb.byJvm() || actor.equals(roster.lead())) {
                    moves.add(Move.of(actor, verb));
                }
            }
        }
        return List.copyOf(moves);
    }
}

package markword.program.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.LockState;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Outcome;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.StateMachine;
import markword.lock.ThreadId;
import markword.lock.ThreadState;
import markword.lock.Traits;
import markword.lock.Verb;
import markword.lock.World;
import markword.program.watch.WatchEvent.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Finds the game's own rule for one event. Free threads give no reading of everything at rest, so it sets up a small
 * world from the word before, makes the move there, and takes the rule if the word after agrees.
 */
public record RuleFinder(Traits traits) {
    private static final Roster ROSTER =
            new Roster(List.of(Roster.ME, Roster.RIVAL), List.of(Roster.ACCOUNT, Roster.LEDGER));

    /**
     * What the hook knew.
     *
     * @param ownBias whether the word before was biased to this thread
     * @param contended whether another thread held the lock
     * @param depth how deep this thread held it
     * @param openBlocks how many blocks this thread had open, on any object
     */
    public record Facts(
            Kind kind,
            MarkWord before,
            MarkWord after,
            boolean ownBias,
            boolean hashed,
            boolean contended,
            int depth,
            int openBlocks,
            boolean innermost,
            boolean hadBlocked,
            boolean waiters,
            String thrown) {}

    public Optional<Rule> find(Facts facts) {
        if (facts.kind == Kind.WAKE || (facts.kind == Kind.ENTER && facts.hadBlocked)) {
            boolean tookOver = facts.after.state() == State.FAT && (facts.kind == Kind.ENTER || facts.waiters);
            return tookOver ? Optional.of(Rule.HANDED_OVER) : Optional.empty();
        }
        Move move = Move.of(Roster.ME, verb(facts.kind), Roster.ACCOUNT);
        return worlds(facts)
                .filter(world -> StateMachine.objection(world, move).isEmpty())
                .map(world -> StateMachine.outcomes(world, move).get(0))
                .filter(outcome -> fits(outcome, facts))
                .map(outcome -> outcome.cause().rule())
                .findFirst();
    }

    private static Verb verb(Kind kind) {
        return switch (kind) {
            case ENTER, BLOCKED -> Verb.ENTER;
            case EXIT -> Verb.EXIT;
            case WAIT -> Verb.WAIT;
            case NOTIFY -> Verb.NOTIFY;
            case NOTIFYALL -> Verb.NOTIFYALL;
            case HASH -> Verb.HASH;
            default -> throw new IllegalArgumentException(kind + " is no move on a lock");
        };
    }

    private static boolean fits(Outcome outcome, Facts facts) {
        boolean blocks = outcome.world().threadState(Roster.ME).activity() == Activity.BLOCKED;
        // A contender may get in by spinning inside the monitor, and then it is never seen to block.
        boolean spunInside = facts.kind == Kind.ENTER && facts.before.state() != State.FAT;
        return outcome.world().lockState(Roster.ACCOUNT).state() == facts.after.state()
                && (blocks == (facts.kind == Kind.BLOCKED) || spunInside)
                && outcome.thrown().getOrDefault(Roster.ME, "").equals(facts.thrown);
    }

    /** The likeliest first. The ledger cannot see which of a thread's locks are on its lock stack. */
    private Stream<World> worlds(Facts facts) {
        if (facts.depth > 0) {
            int others = Math.max(0, Math.min(facts.openBlocks, traits.thinDepth()) - 1);
            List<ObjectId> stack = new ArrayList<>(Collections.nCopies(others, Roster.LEDGER));
            stack.add(facts.innermost ? others : 0, Roster.ACCOUNT);
            return Stream.of(world(facts, Roster.ME, List.of(Roster.ACCOUNT)), world(facts, Roster.ME, stack));
        }
        World held = world(facts, Roster.RIVAL, List.of());
        World free = world(facts, null, List.of());
        if (facts.kind == Kind.BLOCKED) {
            return Stream.of(held);
        }
        if (!facts.contended) {
            return Stream.of(free);
        }
        return facts.kind == Kind.ENTER ? Stream.of(free, held) : Stream.of(held);
    }

    private World world(Facts facts, @Nullable ThreadId owner, List<ObjectId> lockStack) {
        World fresh = World.start(traits, ROSTER);
        // An owner may have left between the reading and the entry.
        State state = owner == null && facts.before.state() == State.THIN ? State.UNLOCKED : facts.before.state();
        ThreadId favourite = facts.ownBias ? Roster.ME : Roster.RIVAL;
        LockState lock = new LockState(
                state,
                state == State.BIASED ? favourite : null,
                facts.hashed,
                0,
                owner,
                facts.waiters ? List.of(Roster.RIVAL) : List.of());
        boolean onLockStack = traits.locking() == Traits.Locking.LIGHTWEIGHT && state == State.THIN;
        ThreadState me = new ThreadState(
                Activity.RUNNING,
                null,
                ThreadState.Return.NONE,
                Collections.nCopies(Math.min(2, facts.depth), Roster.ACCOUNT),
                onLockStack ? lockStack : List.of(),
                facts.thrown.equals("InterruptedException"));
        return new World(
                traits,
                ROSTER,
                List.of(lock, fresh.lockState(Roster.LEDGER)),
                List.of(me, fresh.threadState(Roster.RIVAL)),
                List.of());
    }
}

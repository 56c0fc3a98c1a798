package markword.goal;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.LockState;
import markword.lock.ObjectId;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.lock.ThreadId;
import markword.lock.ThreadState;
import markword.lock.World;
import markword.lock.WorldChange;
import org.jspecify.annotations.Nullable;

/** A fact about the three threads and their locks. An empty list or a null accepts anything. */
public sealed interface LockFact extends Fact<WorldChange> {
    int distance(World world);

    @Override
    default int distance(WorldChange change) {
        return distance(change.now());
    }

    /** @param age {@link #NO_AGE} for a word that shows none */
    record Word(
            ObjectId lock,
            List<State> states,
            @Nullable Boolean hash,
            @Nullable Integer age,
            @Nullable ThreadId biasedTo)
            implements LockFact {
        public static final int NO_AGE = -1;

        @Override
        public boolean holds(WorldChange change) {
            World world = change.now();
            return accepts(states, world.lockState(lock).state())
                    && (hash == null || hash == world.showsHash(lock))
                    && (age == null || age.equals(requireNonNullElse(world.shownAge(lock), NO_AGE)))
                    && (biasedTo == null
                            || biasedTo.equals(world.lockState(lock).biasedTo()));
        }

        @Override
        public int distance(World world) {
            LockState lockState = world.lockState(lock);
            boolean biasLives = lockState.state() == State.BIASABLE
                    || (lockState.state() == State.BIASED
                            && (biasedTo == null || biasedTo.equals(lockState.biasedTo())));
            boolean needsBias = biasedTo != null
                    || (!states.isEmpty()
                            && Set.of(State.BIASED, State.BIASABLE).containsAll(states));
            int birthdays = age == null || age == NO_AGE ? 0 : age - lockState.age();
            boolean stuckFat = lockState.state() == State.FAT && sealed(world, lock) && !accepts(states, State.FAT);
            return birthdays < 0 || (needsBias && !biasLives) || stuckFat ? Goal.NEVER : birthdays;
        }

        @Override
        public boolean cameClose(WorldChange change) {
            return states.contains(change.now().lockState(lock).state())
                    && !states.contains(change.before().lockState(lock).state());
        }
    }

    /** In a duel, a word as the JVM of one profile has it. */
    record On(Profile profile, Word word) implements LockFact {
        @Override
        public boolean holds(WorldChange change) {
            return change.on(profile).filter(word::holds).isPresent();
        }

        @Override
        public int distance(WorldChange change) {
            return change.on(profile).map(word::distance).orElse(0);
        }

        @Override
        public int distance(World world) {
            return distance(WorldChange.still(world));
        }
    }

    /** @param was what the thread did until this very move */
    record Doing(
            List<ThreadId> actors,
            List<Activity> activities,
            @Nullable ObjectId on,
            List<Activity> was) implements LockFact {
        @Override
        public boolean holds(WorldChange change) {
            return Roster.STORY.threads().stream()
                    .anyMatch(actor -> is(change.now(), actor)
                            && accepts(was, change.before().threadState(actor).activity()));
        }

        private boolean is(World world, ThreadId actor) {
            ThreadState threadState = world.threadState(actor);
            return accepts(actors, actor)
                    && accepts(activities, threadState.activity())
                    && (on == null || on.equals(threadState.on()));
        }

        @Override
        public int distance(World world) {
            return Roster.STORY.threads().stream()
                            .anyMatch(actor -> world.deadlocked(actor) ? is(world, actor) : accepts(actors, actor))
                    ? 0
                    : Goal.NEVER;
        }
    }

    /** @param just whether the thread must have gone in with this very move */
    record Hold(List<ThreadId> actors, ObjectId lock, int depth, boolean just) implements LockFact {
        @Override
        public boolean holds(WorldChange change) {
            ThreadId owner = change.now().lockState(lock).owner();
            return owner != null
                    && accepts(actors, owner)
                    && held(change.now(), owner) >= depth
                    && (!just || held(change.before(), owner) < held(change.now(), owner));
        }

        private int held(World world, ThreadId actor) {
            return world.lockState(lock).isOwnedBy(actor)
                    ? world.threadState(actor).depth(lock)
                    : 0;
        }

        @Override
        public int distance(World world) {
            return Roster.STORY.threads().stream()
                    .filter(actor -> accepts(actors, actor))
                    .filter(actor -> held(world, actor) >= depth || !(world.deadlocked(actor) || sealed(world, lock)))
                    .mapToInt(actor ->
                            Math.max(0, depth - world.threadState(actor).depth(lock) - 1))
                    .min()
                    .orElse(Goal.NEVER);
        }
    }

    record Fired(List<Rule> rules, List<ThreadId> actors, ObjectId lock) implements LockFact {
        @Override
        public boolean holds(WorldChange change) {
            return change.events().stream()
                    .anyMatch(event -> rules.contains(event.rule())
                            && accepts(actors, event.actor())
                            && event.lock().equals(lock));
        }

        @Override
        public int distance(World world) {
            return 0;
        }
    }

    /** {@code account} and {@code ledger} last left a state, or else last reached it, by different rules. */
    record Differently(
            State state,
            boolean leaving,
            @Nullable Rule account,
            @Nullable Rule ledger) implements LockFact {
        @Override
        public Differently after(WorldChange change) {
            return new Differently(
                    state, leaving, latest(change, Roster.ACCOUNT, account), latest(change, Roster.LEDGER, ledger));
        }

        private @Nullable Rule latest(WorldChange change, ObjectId lock, @Nullable Rule earlier) {
            Rule rule = earlier;
            for (RuleEvent event : change.events()) {
                if (event.lock().equals(lock) && event.changed() && (leaving ? event.from() : event.to()) == state) {
                    rule = event.rule();
                }
            }
            return rule;
        }

        @Override
        public boolean holds(WorldChange change) {
            return account != null && ledger != null && account != ledger;
        }

        @Override
        public int distance(World world) {
            // A bias is lost once only.
            return leaving && state == State.BIASED && account != null && account == ledger ? Goal.NEVER : 0;
        }
    }

    private static <T> boolean accepts(List<T> wanted, T seen) {
        return wanted.isEmpty() || wanted.contains(seen);
    }

    /** Whether the lock's owner is deadlocked, and so will never give it up. */
    private static boolean sealed(World world, ObjectId lock) {
        ThreadId owner = world.lockState(lock).owner();
        return owner != null && world.deadlocked(owner);
    }
}

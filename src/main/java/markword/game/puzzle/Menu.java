package markword.game.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.StateMachine;
import markword.lock.ThreadId;
import markword.lock.Traits;
import markword.lock.Verb;
import markword.lock.World;
import markword.story.Step;
import org.jspecify.annotations.Nullable;

/** The moves worth offering. Any other can still be typed. */
public final class Menu {
    /** Each thread's moves together, in the roster's order, and the JVM's last. */
    public static final Comparator<Move> BY_MOVER = Comparator.comparing(
                    (Move move) -> move.verb().byJvm())
            .thenComparing(move -> Roster.STORY.threads().indexOf(move.actor()));

    private Menu() {}

    public static List<Move> of(MoveRun run) {
        Step.Play play = run.step();
        World world = run.game().world();
        List<Move> chosen = play.menu().stream()
                .filter(move -> StateMachine.objection(world, move).isEmpty())
                .filter(move ->
                        play.limits().objection(world, move, run.moves()).isEmpty())
                // A newcomer who keeps pressing 1 should not sink deeper and deeper into one lock.
                .filter(move -> move.verb() != Verb.ENTER || !holds(world, move))
                .filter(move -> !derails(play, move, world))
                .filter(move -> move.verb() != Verb.DEFLATE || sensible(world, move))
                .filter(move -> move.verb() != Verb.SPIN
                        || world.lockState(move.object()).owner() != null)
                .toList();
        List<Move> legal = play.limits().legalMoves(world, run.moves());
        List<Move> sensible = sensible(world, legal, locks(run));
        // Par must be within reach of someone who only picks numbers.
        List<Move> offered = chosen.isEmpty()
                ? legal.stream()
                        .filter(move -> sensible.contains(move) || isLikeOneOf(play, move, world))
                        .toList()
                : chosen;
        return offered.stream().sorted(BY_MOVER).toList();
    }

    /** Where the solution is to spin and give up, trying a held lock would inflate it too soon. */
    private static boolean derails(Step.Play play, Move move, World world) {
        return move.verb() == Verb.ENTER
                && world.lockState(move.object()).owner() != null
                && play.solution().stream().anyMatch(step -> step.verb() == Verb.GIVEUP);
    }

    private static boolean isLikeOneOf(Step.Play play, Move move, World world) {
        List<Move> solution = play.solution();
        if (move.verb() == Verb.COMPETE) {
            return world.lockState(move.object()).owner() == null
                    && solution.stream()
                            .anyMatch(step ->
                                    step.verb() == Verb.COMPETE && step.object().equals(move.object()));
        }
        if (Set.of(Verb.WAIT, Verb.NOTIFY, Verb.NOTIFYALL).contains(move.verb()) && !holds(world, move)) {
            return isMadeWithoutTheLock(play, move, world.traits());
        }
        // In a duel, the idle monitor may be on the other JVM.
        return solution.contains(move) && (move.verb() != Verb.DEFLATE || play.isDuel());
    }

    private static boolean isMadeWithoutTheLock(Step.Play play, Move move, Traits traits) {
        List<Move> game = play.wholeGame();
        return IntStream.range(play.setup().size(), game.size())
                .anyMatch(i -> game.get(i).equals(move)
                        && !holds(Forecast.after(World.start(traits), game.subList(0, i)), move));
    }

    /** One move of each verb that would end a thread's wait or sleep. A null is anyone. */
    public static List<Move> waking(MoveRun run, @Nullable ThreadId by, @Nullable ThreadId whom) {
        World world = run.game().world();
        List<ThreadId> resting = world.roster().threads().stream()
                .filter(thread -> (whom == null || whom.equals(thread))
                        && Set.of(Activity.WAITING, Activity.SLEEPING)
                                .contains(world.threadState(thread).activity()))
                .toList();
        Map<List<Object>, Move> ways = new LinkedHashMap<>();
        for (Move move : run.step().limits().legalMoves(world, run.moves())) {
            if ((move.verb() == Verb.NOTIFY || move.verb() == Verb.INTERRUPT)
                    && (by == null || by.equals(move.actor()))) {
                World after = Forecast.of(world, move).world();
                resting.stream()
                        .filter(thread -> after.threadState(thread).activity()
                                != world.threadState(thread).activity())
                        .forEach(thread -> ways.putIfAbsent(List.of(move.verb(), thread), move));
            }
        }
        return List.copyOf(ways.values());
    }

    /** The objects that the chapter's own moves name, and those that the player has brought in. */
    private static Set<ObjectId> locks(MoveRun run) {
        Set<ObjectId> locks = new HashSet<>(Set.of(run.game().world().roster().focus()));
        Stream.of(run.step().solution(), run.game().moves())
                .flatMap(List::stream)
                .flatMap(move -> Stream.ofNullable(move.lock()))
                .forEach(locks::add);
        return locks;
    }

    /** The sensible moves of me and 0x3704 that have one outcome each. */
    public static List<Move> predictable(World world, List<Move> legal, Set<ObjectId> locks) {
        return sensible(world, legal, locks).stream()
                .filter(move -> !move.actor().equals(Roster.THIRD) && !Forecast.races(world, move))
                .toList();
    }

    private static List<Move> sensible(World world, List<Move> legal, Set<ObjectId> locks) {
        return legal.stream()
                .filter(move -> move.keepsTo(locks) && sensible(world, move))
                .toList();
    }

    private static boolean sensible(World world, Move move) {
        boolean lead = move.actor().equals(world.roster().lead());
        return switch (move.verb()) {
            case ENTER, EXIT, GIVEUP, GC -> true;
            case SPIN ->
                lead
                        && move.object().equals(world.roster().focus())
                        && world.lockState(move.object()).owner() != null;
            case HASH -> lead && !move.object().isClass();
            case WAIT -> holds(world, move);
            case NOTIFY -> holds(world, move) && (lead || waiters(world, move) > 0);
            case NOTIFYALL -> holds(world, move) && waiters(world, move) > 1;
            case SLEEP, THROW ->
                lead && !world.threadState(move.actor()).blocks().isEmpty();
            case INTERRUPT ->
                Set.of(Activity.WAITING, Activity.SLEEPING)
                        .contains(world.threadState(requireNonNull(move.whom())).activity());
            case DEFLATE -> world.lockStates().stream().anyMatch(each -> each.state() == State.FAT);
            case COMPETE -> false;
        };
    }

    private static boolean holds(World world, Move move) {
        return world.lockState(move.object()).isOwnedBy(move.actor());
    }

    private static int waiters(World world, Move move) {
        return world.lockState(move.object()).waiters().size();
    }
}

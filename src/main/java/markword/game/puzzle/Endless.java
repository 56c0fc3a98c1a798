package markword.game.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.goal.RandomPlay;
import markword.goal.Solver;
import markword.goal.Tape;
import markword.jvm.Jvm;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.Traits;
import markword.lock.Verb;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.stage.Recordings;
import markword.story.Chapter;
import markword.story.Folder;
import markword.story.Pack;
import markword.story.Step;
import markword.text.Languages;
import markword.text.UserError;

/**
 * Tapes from a seed. A seed's last digit is how hard its tape is, and a profile's recorded JVM decides the rest, so
 * that a seed is the same puzzle for everyone on that profile.
 */
public final class Endless {

    public static final long LARGEST_SEED = 999_999_999;

    private static final int LEVELS = 10;
    private static final int LEAST_PAR = 5;
    private static final int MOST_COLLECTIONS = 2;
    private static final int BUDGET = 20_000;

    /** Well under the limit, since another thousand games will not come out the same. */
    private static final int MOST_LUCKY_WINS = RandomPlay.LUCKY_WINS / 3;

    /** From this level on, a collection may come anywhere, and its birthday may be hidden. */
    private static final int LEVEL_WITH_AGES = 3;

    /** After so many games, one that is a move shorter will do. Some profiles have few long tapes. */
    private static final int TRIES_AT_A_LENGTH = 400;

    private record Stride(Move move, World to) {}

    private Endless() {}

    public static long requireSeed(long seed) {
        if (seed < 0 || seed > LARGEST_SEED) {
            throw new UserError("endless.bad-seed", LARGEST_SEED);
        }
        return seed;
    }

    /** From zero. */
    public static int level(long seed) {
        return (int) (seed % LEVELS);
    }

    /** The next is harder after a win, up to the hardest, and after a loss it is the easiest. */
    public static long next(long seed, boolean won) {
        long nextTen = (seed / LEVELS + 1) * LEVELS % (LARGEST_SEED + 1);
        if (!won) {
            return nextTen;
        }
        return level(seed) < LEVELS - 1 ? seed + 1 : nextTen + LEVELS - 1;
    }

    public static long firstSeed(Random random) {
        return (1 + random.nextInt(9_999)) * (long) LEVELS;
    }

    public static Chapter chapter(long seed, Traits traits) {
        return new Chapter(
                Pack.ENDLESS,
                Chapter.Kind.TAPE,
                List.of(Profile.of(traits)),
                false,
                List.of(tape(seed, traits)),
                Folder.STORY,
                Languages.all());
    }

    /** Its par is the least on these very traits. */
    public static Step.Play tape(long seed, Traits traits) {
        Profile profile = Profile.of(traits);
        List<Traits> kin = Recordings.jvms().stream()
                .filter(jvm -> jvm.profile() == profile)
                .map(Jvm::traits)
                .distinct()
                .toList();
        Limits usual = Tape.USUAL_LIMITS;
        // Where nothing but a collection leaves a mark in hiding, a tape without one would be no puzzle.
        boolean ages = level(seed) >= LEVEL_WITH_AGES || !kin.get(0).hashInflates() || profile == Profile.HEAVY;
        Limits limits = new Limits(
                usual.actors(),
                usual.verbs().stream().filter(verb -> ages || verb != Verb.GC).toList(),
                usual.objects(),
                0);
        List<Move> moves = invent(limits, kin, LEAST_PAR + (level(seed) + 1) * 2 / 3, new SplittableRandom(seed));
        List<Move> solution = traits.equals(kin.get(0))
                ? moves
                : shortest(moves, limits, traits).orElse(moves);
        return Step.Play.generated(limits, Goal.of(new Tape.PrintedBy(solution)), solution);
    }

    /** @param kin the traits that JVMs of the profile are known to have, on all of which the tape is to be the same */
    private static List<Move> invent(Limits limits, List<Traits> kin, int par, SplittableRandom random) {
        World start = World.start(kin.get(0));
        Set<Tape> tried = new HashSet<>();
        Map<World, List<Stride>> steps = new HashMap<>();
        for (int tries = 0; ; tries++) {
            int wanted = Math.max(LEAST_PAR, par - tries / TRIES_AT_A_LENGTH);
            List<Move> game =
                    wander(start, wanted, world -> steps.computeIfAbsent(world, from -> strides(from, limits)), random);
            Tape tape = Tape.printedBy(game, start);
            if (!isWorthSolving(tape, game) || !tried.add(tape)) {
                continue;
            }
            List<Move> best = shortest(game, limits, kin.get(0)).orElse(List.of());
            if (best.size() == wanted
                    && isWorthSolving(tape, best)
                    && kin.stream()
                            .allMatch(traits ->
                                    Tape.printedBy(best, World.start(traits)).equals(tape))
                    && new RandomPlay(limits, 2 * wanted).wins(WorldChange.still(start), Goal.of(tape))
                            <= MOST_LUCKY_WINS) {
                return best;
            }
        }
    }

    /** It comes down from fat, and some move shows nothing, so that a later word must tell what it was. */
    private static boolean isWorthSolving(Tape tape, List<Move> game) {

        return game.stream().anyMatch(move -> move.verb() == Verb.DEFLATE)
                && tape.frames().size() <= game.size();
    }

    /** A game in which each move changes something, and nobody goes in twice. */
    private static List<Move> wander(
            World start, int length, Function<World, List<Stride>> strides, SplittableRandom random) {
        List<Move> moves = new ArrayList<>();
        for (World world = start; moves.size() < length; ) {
            List<Stride> open = strides.apply(world);
            Stride stride = open.get(random.nextInt(open.size()));
            moves.add(stride.move);
            world = stride.to;
        }
        return moves;
    }

    /** The moves that change something, and take nobody into the lock twice. There is always an exit or an entry. */
    private static List<Stride> strides(World world, Limits limits) {
        return Menu.predictable(world, limits.legalMoves(world, 0), Set.of(Roster.ACCOUNT)).stream()
                .map(move -> new Stride(move, Forecast.of(world, move).world()))
                .filter(stride -> !stride.to.equals(world)
                        && stride.to.threadState(stride.move.actor()).blocks().size() < 2)
                .filter(stride -> stride.move.verb() != Verb.GC
                        || world.lockState(Roster.ACCOUNT).age() < MOST_COLLECTIONS)
                .toList();
    }

    private static Optional<List<Move>> shortest(List<Move> game, Limits limits, Traits traits) {
        World start = World.start(traits);
        return Optional.ofNullable(new Solver(limits, BUDGET)
                .from(WorldChange.still(start), Goal.of(Tape.printedBy(game, start)), 0, game.size())
                .moves());
    }
}

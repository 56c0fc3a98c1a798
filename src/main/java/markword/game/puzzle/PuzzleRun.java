package markword.game.puzzle;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.game.LockMap;
import markword.game.Scorekeeper;
import markword.game.Verdict;
import markword.goal.Goal;
import markword.goal.Unmet;
import markword.jvm.Jvm;
import markword.lock.Transition;
import markword.progress.Nap;
import markword.progress.ProgressEvent;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/**
 * One go at a goal: how it stands after each move, undoing, hints and naps. A kind of puzzle adds a game, which offers
 * moves, makes one, and goes back.
 *
 * @param <M> a move
 * @param <T> a move as it was played
 * @param <C> one of the changes that a move makes, which is what the goal is judged on
 */
public abstract class PuzzleRun<M, T, C> {
    public static final int HINTS = 3;

    /** @param now the position, as a change in which nothing happens */
    private record Checkpoint<T, C>(
            Goal<C> goal, C now, @Nullable T turn) {}

    final Scorekeeper scorekeeper;
    private final int par;

    /** One for the start, and one for each move. */
    private final List<Checkpoint<T, C>> checkpoints = new ArrayList<>();

    /** How many moves had been made each time that the player chose. Those in between were made for them. */
    private final NavigableSet<Integer> decisions = new TreeSet<>();

    private int hints;

    /** @param par zero for free play */
    PuzzleRun(Goal<C> goal, int par, C start, Scorekeeper scorekeeper) {
        this.par = par;
        this.scorekeeper = scorekeeper;
        checkpoints.add(new Checkpoint<>(goal.after(start), start, null));
    }

    /** Judges the start anew, before any move, once the game has more to show of it. */
    final void beginAgain(Goal<C> goal) {
        checkpoints.set(0, new Checkpoint<>(goal.after(still()), still(), null));
    }

    /** The moves that are worth offering now. */
    public abstract List<M> offered();

    /** @throws UserError if the move is impossible, which changes nothing */
    abstract T make(M move);

    /** Takes the game back to when so many moves had been made; false if it had to go further. */
    abstract boolean goBackTo(int moves);

    /** How many moves the game itself has made since the start. */
    abstract int made();

    /** The game's position, as a change in which nothing happens. */
    abstract C still();

    abstract List<C> changes(T turn);

    abstract List<Nap> naps(T turn);

    abstract List<Transition> roads(T turn);

    public abstract Jvm jvm();

    /** Why no moves can meet the goal, if the game can tell although no part of the goal is ruled out. */
    abstract Optional<GoalStatus.Cause> deadEnd();

    /** Marks a place for {@link #undo} to come back to. */
    public final void decide() {
        decisions.add(moves());
    }

    /** Makes a move that earns nothing. */
    public final T play(M move) {
        try {
            T turn = make(move);
            checkpoints.add(new Checkpoint<>(goal().afterAll(changes(turn)), still(), turn));
            return turn;
        } finally {
            keepUpWithGame();
        }
    }

    /** Notes that the player has made these moves, and returns the naps that are new to the collection. */
    public final List<Verdict.NewNap> score(List<T> turns) {
        if (!turns.isEmpty()) {
            scorekeeper.tried();
        }
        turns.forEach(turn -> roads(turn).forEach(scorekeeper::travelled));
        return scorekeeper.collect(
                turns.stream().flatMap(turn -> naps(turn).stream()).distinct().toList());
    }

    /** Takes back so many of the player's choices, or as many as there are; false if it had to go further. */
    public final boolean undo(int times) {
        return rewind(decisions.headSet(moves(), false).descendingSet().stream()
                .limit(times)
                .reduce((later, earlier) -> earlier)
                .orElseThrow(() -> new UserError("undo.no-move")));
    }

    /** Goes back to when so many moves had been made; false if it had to go further. */
    public final boolean rewind(int moves) {
        boolean exact = goBackTo(moves);
        keepUpWithGame();
        return exact;
    }

    private void keepUpWithGame() {
        checkpoints
                .subList(Math.min(checkpoints.size(), Math.max(0, made()) + 1), checkpoints.size())
                .clear();
        decisions.tailSet(moves(), false).clear();
    }

    /** The level of the next hint, which after the last is {@link ProgressEvent.Hinted#SOLUTION}. */
    public final int takeHint() {
        int level = hints + 1;
        hints = Math.min(HINTS, level);
        scorekeeper.hinted(level);
        return level;
    }

    /** Notes that the player has been shown the solution. */
    public final void takeSolution() {
        hints = HINTS;
        scorekeeper.hinted(ProgressEvent.Hinted.SOLUTION);
    }

    /** Whether the goal has been met by some move. A script may go on after that. */
    public final boolean solved() {
        return checkpoints.stream().skip(1).anyMatch(checkpoint -> checkpoint.goal.met());
    }

    public final GoalStatus<C> status() {
        if (solved()) {
            return new GoalStatus.Solved<>(moves(), par);
        }
        Optional<Goal<C>> ruledOut = Unmet.ruledOut(goal(), now());
        if (ruledOut.isPresent()) {
            return new GoalStatus.DeadEnd<>(GoalStatus.Cause.GOAL_RULED_OUT, ruledOut);
        }
        Optional<GoalStatus.Cause> cause = par == 0 ? Optional.empty() : deadEnd();
        if (cause.isPresent()) {
            return new GoalStatus.DeadEnd<>(
                    cause.get(), Unmet.of(goal(), now()).stream().findFirst());
        }
        Checkpoint<T, C> before =
                checkpoints.get(requireNonNullElse(decisions.lower(moves()), Math.max(0, moves() - 1)));
        List<Goal.Milestone<C>> milestones = goal().milestones();
        List<String> reached = IntStream.range(0, milestones.size())
                .filter(i -> milestones.get(i).met()
                        && !before.goal.milestones().get(i).met())
                .mapToObj(i -> milestones.get(i).name())
                .toList();
        return new GoalStatus.Open<>(reached, reached.isEmpty() ? near(before) : Optional.empty());
    }

    /** The one thing that is missing, if the last move has come close: the rest is in place, or that thing is half so. */
    private Optional<Goal<C>> near(Checkpoint<T, C> before) {
        List<Goal<C>> missing = Unmet.of(goal(), now());
        List<C> changes = lastTurn().map(this::changes).orElse(List.of());
        boolean close = missing.size() == 1
                && (Unmet.of(before.goal, before.now).size() > 1
                        || (missing.get(0) instanceof Goal.Is<C> is
                                && changes.stream().anyMatch(is.fact()::cameClose)));
        return close ? Optional.of(missing.get(0)) : Optional.empty();
    }

    public final Goal<C> goal() {
        return checkpoints.get(moves()).goal;
    }

    /** The position, as a change in which nothing happens. */
    public final C now() {
        return checkpoints.get(moves()).now;
    }

    public final List<T> turns() {
        return checkpoints.stream()
                .flatMap(checkpoint -> Stream.ofNullable(checkpoint.turn))
                .toList();
    }

    public final Optional<T> lastTurn() {
        return Optional.ofNullable(checkpoints.get(moves()).turn);
    }

    public final int moves() {
        return checkpoints.size() - 1;
    }

    public final int par() {
        return par;
    }

    public LockMap map() {
        return LockMap.of(jvm().traits(), scorekeeper.progress());
    }
}

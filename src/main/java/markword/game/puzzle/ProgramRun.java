package markword.game.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import markword.game.ProgramGame;
import markword.game.Scorekeeper;
import markword.goal.Goal;
import markword.goal.ProgramChange;
import markword.jvm.Jvm;
import markword.lock.ThreadId;
import markword.lock.Transition;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.progress.Nap;
import markword.story.Step;

/** A puzzle in which the player is a program's scheduler. */
public final class ProgramRun extends PuzzleRun<Position.Move, ProgramGame.Turn, ProgramChange> {
    /** So that a thread which could go on for ever comes back to the player. */
    private static final int MOST_UNASKED = 60;

    private final ProgramGame game;
    private final List<String> solution;

    /** A run outside any chapter, which keeps no score. */
    public ProgramRun(Step.Break round, ProgramStage stage) {
        this(round, stage, Scorekeeper.nobody());
    }

    public ProgramRun(Step.Break round, ProgramStage stage, Scorekeeper scorekeeper) {
        this(round.goal(), round.solution(), new ProgramGame(stage, round.spurious()), scorekeeper);
    }

    private ProgramRun(Goal<ProgramChange> goal, List<String> solution, ProgramGame game, Scorekeeper scorekeeper) {
        super(goal, solution.size(), ProgramChange.still(game.position()), scorekeeper);
        this.game = game;
        this.solution = solution;
    }

    /** Every step, and no goal. */
    public static ProgramRun free(ProgramStage stage) {
        return new ProgramRun(Goal.none(), List.of(), new ProgramGame(stage, true), Scorekeeper.nobody());
    }

    public ProgramGame game() {
        return game;
    }

    public Position position() {
        return game.position();
    }

    /** As lines of a schedule. */
    public List<String> solution() {
        return solution;
    }

    public void playSolution() {
        solution.forEach(move -> play(game.parse(move)));
    }

    /** Takes steps for as long as there is only one to take, and the goal is still to be met. */
    public void playForced() {
        for (int i = 0;
                i < MOST_UNASKED && offered().size() == 1 && !offered().get(0).isSpurious() && !solved();
                i++) {
            play(offered().get(0));
        }
    }

    /** Runs one thread until it ends, has to wait or has a choice; false if it could not take one step. */
    public boolean playUntilItStops(ThreadId thread, BooleanSupplier stop) {
        int steps = 0;
        for (List<Position.Move> own = game.movesOf(thread);
                steps < MOST_UNASKED && own.size() == 1;
                own = position().thread(thread).moves()) {
            if (own.get(0).isSpurious() || (steps > 0 && (own.get(0).isTimeout() || solved() || stop.getAsBoolean()))) {
                break;
            }
            play(own.get(0));
            steps++;
        }
        return steps > 0;
    }

    @Override
    public List<Position.Move> offered() {
        return game.moves();
    }

    @Override
    ProgramGame.Turn make(Position.Move move) {
        return game.play(move);
    }

    @Override
    boolean goBackTo(int moves) {
        game.rewind(moves);
        return true;
    }

    @Override
    int made() {
        return game.made();
    }

    @Override
    ProgramChange still() {
        return ProgramChange.still(position());
    }

    @Override
    List<ProgramChange> changes(ProgramGame.Turn turn) {
        return List.of(new ProgramChange(turn.before(), turn.taken().move(), turn.after()));
    }

    @Override
    List<Nap> naps(ProgramGame.Turn turn) {
        return NapRules.taken(turn.after());
    }

    @Override
    Optional<GoalStatus.Cause> deadEnd() {
        return game.isOver() ? Optional.of(GoalStatus.Cause.GOAL_RULED_OUT) : Optional.empty();
    }

    @Override
    List<Transition> roads(ProgramGame.Turn turn) {
        return turn.lock().flatMap(turn::road).stream().toList();
    }

    @Override
    public Jvm jvm() {
        return game.stage().jvm();
    }
}

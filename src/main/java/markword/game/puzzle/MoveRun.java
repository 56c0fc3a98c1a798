package markword.game.puzzle;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import markword.game.Game;
import markword.game.Grade;
import markword.game.Guess;
import markword.game.LockMap;
import markword.game.ObservedStep;
import markword.game.PlannedMove;
import markword.game.Prediction;
import markword.game.Scorekeeper;
import markword.game.Turn;
import markword.game.Verdict;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.goal.Solver;
import markword.goal.Tape;
import markword.header.MarkWord;
import markword.header.State;
import markword.jvm.Jvm;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.Traits;
import markword.lock.Transition;
import markword.lock.WorldChange;
import markword.progress.Measurement;
import markword.progress.Nap;
import markword.progress.Progress;
import markword.stage.Stage;
import markword.story.Step;
import org.jspecify.annotations.Nullable;

/** A puzzle for the three threads, under a play step's set-up and limits, with its predictions. */
public final class MoveRun extends PuzzleRun<Move, Turn, WorldChange> {
    /** Only so small a future is searched for a dead end while the player waits. */
    private static final int SMALL_FUTURE = 400;

    /** One line of a tape. */
    public record Printed(MarkWord word, Tape.Frame frame) {}

    private final Step.Play play;
    private final Game game;
    private final Consumer<MoveRun> onSolved;
    private final Set<Rule> asked = EnumSet.noneOf(Rule.class);
    private @Nullable SecondGame second;

    /** A run that keeps no score. */
    public MoveRun(Step.Play play, Stage stage) {
        this(play, stage, Scorekeeper.nobody(), solved -> {});
    }

    public MoveRun(Step.Play play, Stage stage, Scorekeeper scorekeeper, Consumer<MoveRun> onSolved) {
        this(play.on(stage.jvm().profile()), setUp(play, stage), scorekeeper, onSolved);
    }

    private MoveRun(Step.Play play, Game game, Scorekeeper scorekeeper, Consumer<MoveRun> onSolved) {
        super(play.goal(), play.par(), WorldChange.still(game.world()), scorekeeper);
        this.play = play;
        this.game = game;
        this.onSolved = onSolved;
    }

    private static Game setUp(Step.Play play, Stage stage) {
        Game game = new Game(stage);
        play.setup().forEach(game::play);
        return game;
    }

    /** Has the stage print a tape, by playing its solution. It is empty for any other puzzle, and resets the stage. */
    public static List<Printed> printout(Step.Play play, Stage stage) {
        if (play.goal().facts().noneMatch(Tape.PrintedBy.class::isInstance)) {
            return List.of();
        }
        Game game = setUp(play, stage);
        List<Printed> lines =
                new ArrayList<>(List.of(new Printed(game.reading().word(Roster.ACCOUNT), Tape.Frame.of(game.world()))));
        for (Move move : play.solution()) {
            for (ObservedStep step : game.play(move).steps()) {
                Tape.Frame frame = Tape.Frame.of(step.change().now());
                if (!frame.equals(lines.get(lines.size() - 1).frame)) {
                    lines.add(new Printed(step.now().word(Roster.ACCOUNT), frame));
                }
            }
        }
        return lines;
    }

    /** Every move, and no goal. */
    public static MoveRun sandbox(Stage stage, Progress progress) {
        Step.Play free =
                new Step.Play(List.of(), Limits.NONE, Goal.none(), List.of(), 0, List.of(), List.of(), Map.of(), 0);
        return new MoveRun(free, stage, new Scorekeeper(progress, "sandbox"), solved -> {});
    }

    /** Has another JVM make the same moves, from the set-up on. */
    public void alsoOn(Stage stage) {
        second = new SecondGame(stage);
        game.moves().forEach(second::follow);
        beginAgain(play.goal());
    }

    public Optional<SecondGame> second() {
        return Optional.ofNullable(second);
    }

    /** @throws UserError if the move is impossible or outside the limits, which changes nothing */
    public PlannedMove plan(Move move) {
        PlannedMove plan = new PlannedMove(game.world(), move);
        play.limits().objection(game.world(), move, moves()).ifPresent(objection -> {
            throw objection;
        });
        judged().forEach(each -> each.requireOnStage(move));
        return plan;
    }

    /** The prediction to ask for ahead of a move. Each of the step's rules is asked about once. */
    public Optional<Prediction> question(PlannedMove plan) {
        scorekeeper.tried();
        if (play.predict().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(plan.prediction())
                .filter(prediction -> play.predict().contains(prediction.rule()) && !asked.contains(prediction.rule()));
    }

    /** The turn: the move is made on the stage, its reading picks the rule, and the player gets their verdict. */
    public Verdict play(PlannedMove plan, Optional<Guess> guess) {
        Optional<Prediction> question = question(plan);
        decide();
        Turn turn = play(plan.move());
        question.ifPresent(prediction -> asked.add(prediction.rule()));
        if (guess.isEmpty()) {
            question.ifPresent(prediction ->
                    scorekeeper.skipped(prediction, turn, game.stage().jvm()));
        }
        Optional<Grade> grade = scorekeeper.saw(turn, guess, game.stage().jvm());
        List<Verdict.NewNap> naps = score(List.of(turn));
        if (goal().met()) {
            scorekeeper.solved(moves(), par());
            onSolved.accept(this);
        }
        return new Verdict(turn, grade, naps);
    }

    @Override
    public List<Move> offered() {
        return Menu.of(this).stream()
                .filter(move -> judged().allMatch(each -> each.isOnStage(move)))
                .toList();
    }

    /** The games that the goal is about. */
    private Stream<Game> judged() {
        return Stream.concat(Stream.of(game), opponent().map(SecondGame::game).stream());
    }

    private Optional<SecondGame> opponent() {
        return second().filter(other -> play.isDuel() && other.keepsUp());
    }

    @Override
    Turn make(Move move) {
        Turn turn = game.play(plan(move));
        second().ifPresent(other -> other.follow(move));
        return turn;
    }

    @Override
    boolean goBackTo(int moves) {
        boolean exact = game.rewind(play.setup().size() + moves);
        second().ifPresent(other -> other.rewind(game.moves().size()));
        return exact;
    }

    @Override
    int made() {
        return game.moves().size() - play.setup().size();
    }

    @Override
    WorldChange still() {
        WorldChange first = WorldChange.still(game.world());
        return opponent()
                .map(other -> first.beside(WorldChange.still(other.game().world())))
                .orElse(first);
    }

    @Override
    List<WorldChange> changes(Turn turn) {
        return opponent()
                .flatMap(SecondGame::lastTurn)
                .map(other -> WorldChange.beside(turn.changes(), other.changes()))
                .orElse(turn.changes());
    }

    @Override
    List<Nap> naps(Turn turn) {
        return NapRules.taken(turn);
    }

    @Override
    List<Transition> roads(Turn turn) {
        return turn.roads();
    }

    @Override
    public Jvm jvm() {
        return game.stage().jvm();
    }

    /** The diagram that has bias on it, if either JVM's has. */
    @Override
    public LockMap map() {
        return second().map(other -> other.game().stage().jvm().traits())
                .filter(Traits::biases)
                .map(traits -> LockMap.of(traits, scorekeeper.progress()))
                .orElseGet(super::map);
    }

    /** A dead end that is hard to prove is not announced. */
    @Override
    Optional<GoalStatus.Cause> deadEnd() {
        boolean nobodyCanMove = play.limits().legalMoves(game.world(), 0).stream()
                .allMatch(move -> move.verb().byJvm());
        boolean proved = (nobodyCanMove || play.limits().moves() > 0)
                && new Solver(play.limits(), SMALL_FUTURE)
                        .from(still(), goal(), moves(), Integer.MAX_VALUE)
                        .impossible();
        return Optional.of(nobodyCanMove ? GoalStatus.Cause.NOBODY_CAN_MOVE : GoalStatus.Cause.TOO_FEW_MOVES)
                .filter(cause -> proved);
    }

    /** The states that the objects were seen in, for each that is in view or has changed. */
    public Measurement trail() {
        Map<String, List<State>> trails = new LinkedHashMap<>();
        for (ObjectId lock : Roster.STORY.objects()) {
            List<State> trail = trail(lock);
            if (lock.equals(Roster.ACCOUNT) || trail.size() > 1) {
                trails.put(lock.id(), trail);
            }
        }
        return new Measurement.Trail(game.stage().label(), trails);
    }

    private List<State> trail(ObjectId lock) {
        List<State> trail = new ArrayList<>();
        turns().stream()
                .flatMap(turn -> turn.steps().stream())
                .flatMap(step -> Stream.of(step.was(), step.now()))
                .forEach(reading -> {
                    State state = reading.word(lock).state();
                    if (trail.isEmpty() || trail.get(trail.size() - 1) != state) {
                        trail.add(state);
                    }
                });
        return trail;
    }

    public Step.Play step() {
        return play;
    }

    public Game game() {
        return game;
    }

    /** The object that the last move was about. */
    public ObjectId subject() {
        return lastTurn().map(turn -> turn.last().lock()).orElse(Roster.ACCOUNT);
    }
}

package markword.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import markword.jvm.ChildLost;
import markword.jvm.NoJvm;
import markword.lock.Move;
import markword.lock.Outcome;
import markword.lock.Reading;
import markword.lock.StateMachine;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.stage.LiveStage;
import markword.stage.Stage;
import markword.text.UserError;

/** Moves on a stage, with the rules beside it. Its log of moves can bring it back to any earlier point. */
public final class Game {
    private static final int RESCUES = 2;
    private static final int REPLAYS = 300;

    private final Stage stage;
    private final List<Move> log = new ArrayList<>();
    /** Where two threads raced for a lock, by index in the log: the world that came of it. */
    private final NavigableMap<Integer, World> races = new TreeMap<>();

    private World world;
    private Reading reading;

    public Game(Stage stage) {
        this.stage = stage;
        reading = rescued(stage::reset, () -> {});
        world = World.start(stage.jvm().traits(), reading.roster());
    }

    public Stage stage() {
        return stage;
    }

    public World world() {
        return world;
    }

    public Reading reading() {
        return reading;
    }

    public List<Move> moves() {
        return Collections.unmodifiableList(log);
    }

    /** @throws UserError if the move is impossible, which changes nothing */
    public PlannedMove plan(Move move) {
        PlannedMove plan = new PlannedMove(world, move);
        requireOnStage(move);
        return plan;
    }

    /** Whether the stage can make a possible move. */
    public boolean isOnStage(Move move) {
        return stage.canMake(StateMachine.parts(world, move));
    }

    public void requireOnStage(Move move) {
        if (!isOnStage(move)) {
            throw new NoJvm("recording.left", move, stage.jvm().version());
        }
    }

    public Turn play(Move move) {
        return play(plan(move));
    }

    public Turn play(PlannedMove plan) {
        if (!plan.before().equals(world)) {
            throw new IllegalStateException(plan.move() + " was planned for another position");
        }
        Move move = plan.move();
        int size = log.size();
        AtomicBoolean recovered = new AtomicBoolean();
        List<ObservedStep> steps = rescued(() -> make(move), () -> {
            recovered.set(true);
            if (!rewind(size)) {
                throw new UserError("game.diverged");
            }
        });
        if (plan.races()) {
            races.put(log.size(), world);
        }
        log.add(move);
        return new Turn(plan, steps, recovered.get());
    }

    /** The turn: a move goes to the JVM, a reading comes back, and the reading picks the rule. */
    private List<ObservedStep> make(Move move) {
        List<ObservedStep> steps = new ArrayList<>(2);
        for (Move part : StateMachine.parts(world, move)) {
            Reading seen = stage.make(part);
            List<Outcome> allowed = StateMachine.outcomes(world, part);
            WorldChange change = allowed.stream()
                    .filter(outcome -> outcome.fits(seen))
                    .findFirst()
                    .map(outcome -> new WorldChange(world, outcome.world(), outcome.events()))
                    .orElseGet(
                            () -> new WorldChange(world, allowed.get(0).world().bentTo(seen), List.of()));
            steps.add(new ObservedStep(part, reading, seen, change));
            world = change.now();
            reading = seen;
        }
        return steps;
    }

    /**
     * Goes back by playing the first moves again on new objects, until the same threads win the same races.
     *
     * @return false if one race would not go the same way again, and the game went back to just before it
     */
    public boolean rewind(int size) {
        int reached = 0;
        for (int i = 0; i < REPLAYS; i++) {
            reached = rescued(() -> replay(size), () -> {});
            if (reached == size) {
                log.subList(size, log.size()).clear();
                races.tailMap(size).clear();
                return true;
            }
        }
        rewind(reached);
        return false;
    }

    /** The JVM's own dump of this position, taken on a replayed copy so that no header here changes. */
    public String threadDump() {
        if (!(stage instanceof LiveStage live)) {
            throw new UserError("dump.recorded");
        }
        try (LiveStage twin = live.twin()) {
            Game copy = new Game(twin);
            copy.log.addAll(log);
            copy.races.putAll(races);
            if (!copy.rewind(log.size())) {
                throw new UserError("dump.diverged");
            }
            return twin.threadDump();
        }
    }

    private int replay(int size) {
        reading = stage.reset();
        world = World.start(stage.jvm().traits(), reading.roster());
        for (int i = 0; i < size; i++) {
            make(log.get(i));
            if (races.containsKey(i) && !world.equals(races.get(i))) {
                return i;
            }
        }
        return size;
    }

    private static <T> T rescued(Supplier<T> work, Runnable rescue) {
        for (int lost = 0; ; lost++) {
            try {
                return work.get();
            } catch (ChildLost e) {
                if (lost == RESCUES) {
                    throw e;
                }
                rescue.run();
            }
        }
    }
}

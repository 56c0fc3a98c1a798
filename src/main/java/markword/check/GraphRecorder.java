package markword.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.game.Game;
import markword.game.ObservedStep;
import markword.game.Turn;
import markword.lock.Move;
import markword.lock.World;
import markword.stage.Recording;
import markword.stage.RecordingBuilder;
import markword.stage.Stage;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Makes every move of a scope on a real JVM. */
final class GraphRecorder {
    private static final int TRIES_AT_A_MOVE = 8;

    private final Game game;
    private final RecordingBuilder builder;

    /** The shortest way that was found to each position. */
    private final Map<World, List<Move>> ways = new HashMap<>();

    private final Map<World, Deque<Move>> left = new LinkedHashMap<>();

    private GraphRecorder(Stage stage) {
        game = new Game(stage);
        builder = new RecordingBuilder(stage.jvm(), game.world(), game.reading());
        ways.put(game.world(), List.of());
    }

    static Recording record(Stage stage, RecordingScope scope) {
        GraphRecorder recorder = new GraphRecorder(stage);
        scope.moves().forEach((world, moves) -> recorder.left.put(world, new ArrayDeque<>(moves)));
        for (List<Move> whole : scope.games()) {
            recorder.record(List.of(), whole);
            recorder.game.rewind(0);
        }
        recorder.explore();
        return recorder.builder.build();
    }

    /** It goes on from wherever a move leaves it, and starts a new game only when there is nothing left to do there. */
    private void explore() {
        for (World next = nextToVisit(); next != null; next = nextToVisit()) {
            if (!next.equals(game.world())) {
                game.rewind(0);
                requireNonNull(ways.get(next)).forEach(game::play);
            }
            Deque<Move> moves = requireNonNull(left.get(next));
            record(requireNonNull(ways.get(next)), List.of(moves.remove()));
            if (moves.isEmpty()) {
                left.remove(next);
            }
        }
    }

    private @Nullable World nextToVisit() {
        return Stream.concat(Stream.of(game.world()), left.keySet().stream())
                .filter(world -> left.containsKey(world) && ways.containsKey(world))
                .findFirst()
                .orElse(null);
    }

    /** Plays some moves from the end of a way, and again in a new game for as long as the recording leaves one out. */
    private void record(List<Move> way, List<Move> moves) {
        for (int tries = 1;
                moves.stream().filter(move -> !play(move)).count() > 0 && tries < TRIES_AT_A_MOVE;
                tries++) {
            game.rewind(0);
            way.forEach(game::play);
        }
    }

    /** Whether all of it is in the recording. */
    private boolean play(Move move) {
        boolean whole = true;
        Turn turn = game.play(move);
        if (!turn.explained()) {
            throw new UserError("turn.unexplained");
        }
        for (ObservedStep step : turn.steps()) {
            List<Move> way = ways.get(step.change().before());
            if (way != null
                    && builder.add(
                            step.change().before(), step.move(), step.change().now(), step.now())) {
                ways.merge(
                        step.change().now(),
                        Stream.concat(way.stream(), Stream.of(step.move())).toList(),
                        (known, found) -> found.size() < known.size() ? found : known);
            } else {
                whole = false;
            }
        }
        return whole;
    }
}

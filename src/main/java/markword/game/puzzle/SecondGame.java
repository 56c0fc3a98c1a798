package markword.game.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.game.Game;
import markword.game.Turn;
import markword.lock.Move;
import markword.stage.Stage;
import markword.text.UserError;

/** A second JVM that makes the same moves as the one that a puzzle is judged on. */
public final class SecondGame {
    private final Game game;

    /** One for each move that it has made. */
    private final List<Turn> turns = new ArrayList<>();

    /** How many moves the first game has made since this one met a move that it could not make. */
    private int behind;

    SecondGame(Stage stage) {
        game = new Game(stage);
    }

    /** A lock that two threads race for may go to the other one here, and a recording has an edge. */
    void follow(Move move) {
        try {
            if (behind == 0) {
                turns.add(game.play(move));
                return;
            }
        } catch (UserError couldNot) {
            turns.subList(game.moves().size(), turns.size()).clear();
        }
        behind++;
    }

    void rewind(int moves) {
        if (moves <= turns.size()) {
            game.rewind(moves);
            turns.subList(game.moves().size(), turns.size()).clear();
        }
        behind = moves - turns.size();
    }

    public Game game() {
        return game;
    }

    public boolean keepsUp() {
        return behind == 0;
    }

    public Optional<Turn> lastTurn() {
        return turns.isEmpty() || !keepsUp() ? Optional.empty() : Optional.of(turns.get(turns.size() - 1));
    }
}

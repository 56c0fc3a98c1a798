package markword.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import markword.game.puzzle.PuzzleRun;
import markword.jvm.JvmLabel;
import markword.script.PromptCommand;
import markword.terminal.Screen;
import markword.view.picture.PositionPicture;
import markword.view.picture.SecondPicture;
import markword.view.puzzle.FactWording;

/**
 * What one kind of puzzle adds to the {@link PuzzleLoop}: how its moves are typed and told, and what there is to see.
 *
 * @param <C> what its goal is judged on
 */
interface Controls<C> {
    PuzzleRun<?, ?, C> run();

    FactWording<C> facts();

    JvmLabel jvm();

    /** Whether a line is a move, even if it could be read as an order. */
    default boolean claims(String line) {
        return false;
    }

    /** Makes the moves of a line, and tells what came of them. */
    void move(String line);

    /** Makes the player's last move again. */
    void again();

    /** The game has begun, or has been taken back. */
    void arrive();

    PositionPicture picture();

    default Optional<SecondPicture> second() {
        return Optional.empty();
    }

    /** The transcript's form of the picture, under the heading and the goal. */
    void transcribe();

    /** The moves on offer, or how to make one. It is drawn again on a resize. */
    Consumer<Screen> footer();

    /** As it would be typed. */
    List<String> solution();

    /** Explains the position or the last move in plainer words. */
    void explain();

    /** False for an order that means nothing here. */
    boolean obey(PromptCommand.Given given);
}

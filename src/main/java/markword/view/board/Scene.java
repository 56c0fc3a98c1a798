package markword.view.board;

import java.util.function.Consumer;
import markword.jvm.JvmLabel;
import markword.terminal.Screen;
import markword.view.picture.Checklist;
import markword.view.picture.PositionPicture;
import markword.view.picture.SecondPicture;
import org.jspecify.annotations.Nullable;

/**
 * All that the board shows above and below the story.
 *
 * @param count the moves so far, in words, or ""
 * @param footer draws what goes above a prompt for a move
 */
public record Scene(
        String title,
        JvmLabel jvm,
        String count,
        Checklist goal,
        PositionPicture position,
        @Nullable SecondPicture second,
        Consumer<Screen> footer) {
    /** One with no goal, and no moves to make. */
    public static Scene of(String title, JvmLabel jvm, PositionPicture position) {
        return new Scene(title, jvm, "", Checklist.NONE, position, null, screen -> {});
    }
}

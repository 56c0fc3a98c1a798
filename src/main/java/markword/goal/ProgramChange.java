package markword.goal;

import markword.program.schedule.Position;
import org.jspecify.annotations.Nullable;

/**
 * One step of a program. Its goals are judged on a sequence of these.
 *
 * @param move null at the moment at which a game begins
 */
public record ProgramChange(Position before, Position.@Nullable Move move, Position now) {
    public static ProgramChange still(Position position) {
        return new ProgramChange(position, null, position);
    }
}

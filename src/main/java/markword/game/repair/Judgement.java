package markword.game.repair;

import java.util.List;
import markword.lock.ObjectId;
import markword.lock.Rule;
import markword.program.Program;
import markword.program.schedule.HuntResult;
import markword.program.schedule.Position;
import markword.text.Message;
import org.jspecify.annotations.Nullable;

/** What came of a repair. */
public sealed interface Judgement {
    /** @param runs how many it took to cover every schedule, under main and the trials */
    record Proved(long runs) implements Judgement {}

    /** @param inATrial whether it failed under a main that the player had not seen */
    record Broken(Program program, HuntResult.Finding finding, boolean inATrial) implements Judgement {}

    /**
     * A tune-up that is correct, and in which a lock can still go fat.
     *
     * @param cause null where the game cannot tell
     */
    record Inflates(
            Program program,
            Position end,
            ObjectId lock,
            @Nullable Rule cause) implements Judgement {}

    /** It never fails, and does not do the job. */
    record WorkUndone(Message how) implements Judgement {}

    /** Nothing was found wrong with it. */
    record NotProved(List<Message> reasons) implements Judgement {}
}

package markword.game;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import markword.lock.Activity;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.lock.ThreadId;
import markword.lock.World;
import markword.text.Message;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/**
 * A question to ask ahead of a move. The rules only say what is worth asking: the answer is read from the JVM.
 *
 * @param about the thread whose state is asked for; null if it is the word's
 */
public record Prediction(Rule rule, ObjectId lock, @Nullable ThreadId about, List<Named> choices) {
    private static final Set<Rule> ABOUT_THREADS = Set.of(
            Rule.NOTIFIED,
            Rule.INTERRUPT_ENDS_WAIT,
            Rule.INTERRUPT_FLAGGED,
            Rule.STILL_HELD,
            Rule.SLEEPING,
            Rule.WAIT_RELEASES);

    public static Prediction before(World world, Move move) {
        RuleEvent cause = Forecast.of(world, move).cause();
        List<ThreadId> queued = Stream.concat(
                        world.lockState(cause.lock()).waiters().stream(),
                        world.who(Activity.BLOCKED, cause.lock()).stream())
                .filter(actor -> move.whom() == null || actor.equals(move.whom()))
                .toList();
        if (ABOUT_THREADS.contains(cause.rule()) && !queued.isEmpty() && !Forecast.races(world, move)) {
            return new Prediction(
                    cause.rule(),
                    cause.lock(),
                    queued.get(0),
                    List.of(Activity.RUNNING, Activity.BLOCKED, Activity.WAITING));
        }
        return new Prediction(
                cause.rule(), cause.lock(), null, List.copyOf(world.traits().states()));
    }

    public Message wording() {
        return about == null ? Message.of("predict.word", lock) : Message.of("predict.thread", about);
    }

    /** What the rules say that the answer will be, given the world after the move. */
    public Named expected(World after) {
        return about == null
                ? after.lockState(lock).state()
                : after.threadState(about).activity();
    }

    public Named answer(Turn turn) {
        return about == null
                ? turn.last().now().word(lock).state()
                : turn.last().now().thread(about).activity();
    }
}

package markword.view.puzzle;

import java.util.List;
import java.util.Optional;
import markword.goal.Fact;
import markword.goal.ProgramChange;
import markword.goal.ProgramFact;
import markword.program.schedule.Position;
import markword.text.Message;
import markword.text.TextFamily;
import markword.text.Texts;

/** Facts about a program, in words. */
public record ProgramFactWording(Texts texts) implements FactWording<ProgramChange> {
    private static final TextFamily<Position.Ending> ENDINGS = TextFamily.of(
            "fact.ended.%s", List.of(Position.Ending.EXCEPTION, Position.Ending.DEADLOCK, Position.Ending.FINISHED));
    private static final TextFamily<Position.Status> STATUSES =
            TextFamily.of("fact.status.%s", Position.Status.values());

    @Override
    public String describe(Fact<ProgramChange> fact) {
        if (fact instanceof ProgramFact.Ended ended) {
            return texts.say(ENDINGS.of(ended.how()));
        } else if (fact instanceof ProgramFact.Value value) {
            return value.name() + " = " + value.is();
        } else if (fact instanceof ProgramFact.Thrown thrown) {
            return texts.say("fact.thrown", thrown.text());
        } else if (fact instanceof ProgramFact.ThreadIs thread) {
            return thread.on() == null
                    ? texts.say("fact.doing", thread.thread(), STATUSES.of(thread.status()))
                    : texts.say("fact.doing-on", thread.thread(), STATUSES.of(thread.status()), thread.on());
        } else if (fact instanceof ProgramFact.Holds holds) {
            return texts.say("fact.hold", holds.thread(), holds.object());
        } else if (fact instanceof ProgramFact.Queue queue) {
            Object threads = queue.queue().isEmpty() ? Message.of("who.nobody") : queue.queue();
            return queue.state() == null
                    ? texts.say("fact.queue", queue.object(), threads)
                    : texts.say("fact.queue-and-state", queue.object(), threads, queue.state());
        } else if (fact instanceof ProgramFact.Word word) {
            return texts.say("fact.word", word.object(), word.state());
        }
        return texts.say("fact.livelock");
    }

    @Override
    public String missing(Fact<ProgramChange> fact, ProgramChange now) {
        return seen(fact, now.now())
                .map(seen -> texts.say("goal.wanted-seen", describe(fact), describe(seen)))
                .orElseGet(() -> texts.say("goal.wanted", describe(fact)));
    }

    /** The same kind of fact, as it really is. */
    private static Optional<ProgramFact> seen(Fact<ProgramChange> fact, Position now) {
        if (fact instanceof ProgramFact.Value value) {
            return Optional.ofNullable(now.values().get(value.name()))
                    .map(is -> new ProgramFact.Value(value.name(), is));
        }
        return ((ProgramFact) fact)
                .needs().stream()
                        .flatMap(id -> now.find(id).stream())
                        .filter(thread ->
                                fact instanceof ProgramFact.ThreadIs || thread.status() == Position.Status.ENDED)
                        .findFirst()
                        .map(thread -> new ProgramFact.ThreadIs(thread.id(), thread.status(), null));
    }
}

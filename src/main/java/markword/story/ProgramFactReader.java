package markword.story;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import markword.goal.ProgramChange;
import markword.goal.ProgramFact;
import markword.header.State;
import markword.lock.ObjectId;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.text.Named;

/** Reads the facts of a goal about a program. */
final class ProgramFactReader {
    static final GoalReader<ProgramChange> GOALS = new GoalReader<>(
            List.of("ended", "thrown", "value", "word", "hold", "thread", "queue"), ProgramFactReader::fact, true);

    private enum Outcome implements Named {
        EXCEPTION,
        DEADLOCK,
        FINISHED,
        LIVELOCK
    }

    private ProgramFactReader() {}

    private static ProgramFact fact(String kind, YamlNode body) {
        return switch (kind) {
            case "ended" ->
                Named.find(
                                Position.Ending.values(),
                                body.oneOf(Outcome.values()).id())
                        .<ProgramFact>map(ProgramFact.Ended::new)
                        .orElseGet(() -> new ProgramFact.Livelock(Set.of()));
            case "thrown" -> new ProgramFact.Thrown(body.text());
            default -> withFields(kind, body);
        };
    }

    private static ProgramFact withFields(String kind, YamlNode body) {
        YamlNode.Mapping fields = switch (kind) {
            case "value" -> body.fields("name", "is");
            case "word" -> body.fields("object", "state");
            case "hold" -> body.fields("actor", "object");
            case "thread" -> body.fields("actor", "state", "on");
            default -> body.fields("object", "state", "threads");
        };
        Supplier<ObjectId> object = () -> new ObjectId(fields.need("object").text());
        Supplier<ThreadId> actor = () -> new ThreadId(fields.need("actor").text());
        return switch (kind) {
            case "value" ->
                new ProgramFact.Value(
                        fields.need("name").text(), fields.need("is").text());
            case "word" ->
                new ProgramFact.Word(object.get(), fields.need("state").oneOf(State.values()));
            case "hold" -> new ProgramFact.Holds(actor.get(), object.get());
            case "thread" ->
                new ProgramFact.ThreadIs(
                        actor.get(),
                        fields.need("state").oneOf(Position.Status.values()),
                        fields.get("on").map(YamlNode::text).orElse(null));
            default ->
                new ProgramFact.Queue(
                        object.get(),
                        fields.get("state")
                                .map(state -> state.number(0, 999_999))
                                .orElse(null),
                        fields.each("threads", thread -> new ThreadId(thread.text())));
        };
    }
}

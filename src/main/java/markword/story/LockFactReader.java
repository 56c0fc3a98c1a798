package markword.story;

import java.util.List;
import java.util.function.Function;
import markword.goal.LockFact;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.LockState;
import markword.lock.ObjectId;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.StateMachine;
import markword.lock.ThreadId;
import markword.lock.WorldChange;

/** Reads the facts of a goal about the three threads and their locks. */
final class LockFactReader {
    static final GoalReader<WorldChange> GOALS =
            new GoalReader<>(List.of("word", "thread", "hold", "rule", "different-rules"), LockFactReader::fact, false);

    private LockFactReader() {}

    private static LockFact differently(YamlNode.Mapping fields) {
        String side = fields.kind("from", "to");
        return new LockFact.Differently(fields.need(side).oneOf(State.values()), side.equals("from"), null, null);
    }

    private static LockFact fact(String kind, YamlNode body) {
        return switch (kind) {
            case "word" -> wordOn(body.fields("object", "state", "hash", "age", "biased-to", "jvm"));
            case "thread" -> doing(body.fields("actor", "state", "on", "was"));
            case "hold" -> hold(body.fields("actor", "object", "depth", "just"));
            case "different-rules" -> differently(body.fields("from", "to"));
            default -> fired(body.fields("id", "actor", "object"));
        };
    }

    private static LockFact wordOn(YamlNode.Mapping fields) {
        LockFact.Word word = word(fields);
        return fields.get("jvm")
                .<LockFact>map(jvm -> new LockFact.On(jvm.oneOf(Profile.values()), word))
                .orElse(word);
    }

    private static LockFact.Word word(YamlNode.Mapping fields) {
        return new LockFact.Word(
                lock(fields),
                fields.each("state", state -> state.oneOf(State.values())),
                fields.get("hash").map(YamlNode::flag).orElse(null),
                fields.get("age")
                        .map(age -> age.text().equals("none") ? LockFact.Word.NO_AGE : age.number(0, LockState.OLDEST))
                        .orElse(null),
                fields.get("biased-to")
                        .map(actor -> actor.word(Roster.STORY.threads()))
                        .orElse(null));
    }

    private static LockFact doing(YamlNode.Mapping fields) {
        Function<YamlNode, Activity> activity = node -> node.oneOf(Activity.values());
        return new LockFact.Doing(
                actors(fields),
                fields.need("state").each(activity),
                fields.get("on").map(lock -> lock.word(Roster.STORY.objects())).orElse(null),
                fields.each("was", activity));
    }

    private static LockFact hold(YamlNode.Mapping fields) {
        return new LockFact.Hold(
                actors(fields),
                lock(fields),
                fields.get("depth")
                        .map(depth -> depth.number(1, StateMachine.DEEPEST))
                        .orElse(1),
                fields.get("just").map(YamlNode::flag).orElse(false));
    }

    private static LockFact fired(YamlNode.Mapping fields) {
        return new LockFact.Fired(
                fields.need("id").each(rule -> rule.oneOf(Rule.values())), actors(fields), lock(fields));
    }

    private static List<ThreadId> actors(YamlNode.Mapping fields) {
        return fields.each("actor", actor -> actor.word(Roster.STORY.threads()));
    }

    private static ObjectId lock(YamlNode.Mapping fields) {
        return fields.get("object")
                .map(lock -> lock.word(Roster.STORY.objects()))
                .orElse(Roster.ACCOUNT);
    }
}

package markword.cli.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import markword.cli.context.JsonOutput;
import markword.game.Game;
import markword.game.Turn;
import markword.header.State;
import markword.jvm.Jvm;
import markword.lock.Activity;
import markword.lock.ObjectId;
import markword.lock.Profile;
import markword.lock.Reading;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.lock.ThreadId;
import org.jspecify.annotations.Nullable;

/** The lines of {@code run --json}. */
final class RunJson {
    record Child(
            int feature,
            String version,
            Profile profile,
            @Nullable Long pid,
            boolean recorded) {}

    record Start(int step, Child jvm, Map<ObjectId, JsonOutput.WordJson> objects, Map<ThreadId, Activity> threads) {}

    record Effect(
            Rule rule,
            ThreadId actor,
            ObjectId object,
            State from,
            State to,
            @Nullable String thrown) {}

    record Played(
            int step,
            String move,
            @Nullable String returned,
            @Nullable String thrown,
            @Nullable Rule rule,
            List<Effect> events,
            Map<ObjectId, JsonOutput.WordJson> objects,
            Map<ThreadId, Activity> threads) {}

    record Judged(String chapter, boolean solved) {}

    private RunJson() {}

    static Start first(Game game) {
        Jvm jvm = game.stage().jvm();
        Child child = new Child(
                jvm.feature(),
                jvm.version(),
                jvm.profile(),
                game.stage().pid(),
                game.stage().label().recorded());
        return new Start(0, child, JsonOutput.objects(game.reading()), JsonOutput.threads(game.reading()));
    }

    static Played of(int step, Turn turn) {
        Reading now = turn.last().now();
        Reading.OfThread mover = now.thread(turn.move().actor());
        List<RuleEvent> events = new ArrayList<>(turn.events());
        turn.last().cause().ifPresent(events::remove);
        return new Played(
                step,
                turn.move().toString(),
                JsonOutput.hex(mover.returned()),
                mover.thrown(),
                turn.last()
                        .cause()
                        .filter(cause -> turn.explained())
                        .map(RuleEvent::rule)
                        .orElse(null),
                events.stream()
                        .map(event -> new Effect(
                                event.rule(),
                                event.actor(),
                                event.lock(),
                                event.from(),
                                event.to(),
                                now.thread(event.actor()).thrown()))
                        .toList(),
                JsonOutput.objects(now),
                JsonOutput.threads(now));
    }
}

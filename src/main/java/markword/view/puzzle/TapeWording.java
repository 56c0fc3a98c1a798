package markword.view.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import markword.goal.Goal;
import markword.goal.Tape;
import markword.lock.WorldChange;
import markword.text.Texts;
import markword.view.picture.Checklist;

/** A tape's frames, in words. */
public record TapeWording(Texts texts) {
    /** An age of zero goes without saying. */
    public String frame(Tape.Frame frame) {
        List<String> marks = new ArrayList<>();
        if (frame.hash()) {
            marks.add(texts.say("tape.hash"));
        }
        if (frame.age() != null && frame.age() > 0) {
            marks.add(texts.say("fact.age", frame.age()));
        }
        return marks.isEmpty() ? texts.name(frame.state()) : texts.say("tape.marked", frame.state(), marks);
    }

    public String whole(Tape tape) {
        return tape.frames().stream().map(this::frame).collect(Collectors.joining(texts.say("tape.then")));
    }

    List<Checklist.Item> items(Tape tape) {
        return IntStream.range(0, tape.frames().size())
                .mapToObj(i -> new Checklist.Item(frame(tape.frames().get(i)), i < tape.matched(), false))
                .toList();
    }

    String missing(Tape tape, WorldChange now) {
        String next = frame(tape.frames().get(tape.matched()));
        if (tape.stray() != null) {
            return texts.say("tape.strayed", next, frame(tape.stray()));
        }
        if (tape.distance(now) < Goal.NEVER) {
            return texts.say("tape.next", next);
        }
        return texts.say(tape.hasUnwantedHash(now.now()) ? "tape.hidden-hash" : "tape.hidden-age");
    }
}

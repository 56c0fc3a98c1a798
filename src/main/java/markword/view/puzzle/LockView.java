package markword.view.puzzle;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.text.TextFamily;
import markword.text.Texts;

/** The lock as a place: who is where, what it looks like, and what its people say. */
public record LockView(Screen screen, Reading reading) {
    private static final TextFamily<State> BOSS = TextFamily.of("talk.boss.%s", State.values());
    private static final TextFamily<Activity> RIVAL = TextFamily.of("talk.rival.%s", Activity.values());
    private static final TextFamily<Activity> THIRD = TextFamily.of("talk.third.%s", Activity.values());

    public void who(ObjectId lock) {
        Texts texts = screen.texts();
        List<String> items = new ArrayList<>();
        if (reading.word(lock).state() == State.FAT) {
            items.add(texts.say("who.owner", holder(lock)));
            items.add(texts.say("who.queue", group(Activity.BLOCKED, lock)));
            items.add(texts.say("who.wait-set", group(Activity.WAITING, lock)));
        } else {
            items.add(texts.say("who.inside", holder(lock)));
        }
        reading.threads().forEach((thread, seen) -> {
            ObjectId on = seen.on();
            if (on != null && !on.equals(lock)) {
                items.add(texts.say("who.doing-on", thread, seen.activity(), on));
            } else if (seen.activity() == Activity.SPINNING || seen.activity() == Activity.SLEEPING) {
                items.add(texts.say("who.doing", thread, seen.activity()));
            }
        });
        reading.objects().forEach((other, seen) -> {
            if (!other.equals(lock) && seen.owner() != null) {
                items.add(texts.say("who.holds", seen.owner(), other));
            }
        });
        screen.flow(new Line(), items.stream().map(item -> new Line().add(item)).toList());
    }

    private String holder(ObjectId lock) {
        ThreadId owner = reading.object(lock).owner();
        if (owner == null) {
            return screen.texts().say("who.nobody");
        }
        int depth = reading.thread(owner).depth(lock);
        return depth > 1
                ? screen.texts().say("who.deep", owner, depth)
                : screen.texts().name(owner);
    }

    private String group(Activity activity, ObjectId lock) {
        List<ThreadId> threads = reading.who(activity, lock);
        return threads.isEmpty()
                ? screen.texts().say("who.empty")
                : screen.texts().say("who.group", threads, activity);
    }

    public void describe(ObjectId lock) {
        Texts texts = screen.texts();
        Reading.OfObject object = reading.object(lock);
        MarkWord word = object.word();
        String key = switch (word.state()) {
            case UNLOCKED -> "look.unlocked";
            case BIASABLE -> "look.biasable";
            case BIASED -> "look.biased";
            case THIN -> word.points() ? "look.thin" : "look.thin-in-place";
            case FAT -> word.points() ? "look.fat" : "look.fat-in-place";
            case MARKED -> "look.marked";
        };
        ThreadId named = requireNonNullElse(object.biasedTo(), requireNonNullElse(object.owner(), Roster.ME));
        Stream<String> hash =
                Stream.ofNullable(word.hash()).map(value -> texts.say("look.hash", MarkWord.hashHex(value)));
        screen.prose(texts.sentences(Stream.concat(Stream.of(texts.say(key, named, lock)), hash)));
    }

    public String talkToTheBoss() {
        if (reading.deadlock()) {
            return screen.texts().say("talk.boss.deadlock");
        }
        if (reading.threads().values().stream().anyMatch(thread -> thread.activity() == Activity.SPINNING)) {
            return screen.texts().say("talk.boss.spinning");
        }
        return screen.texts().say(BOSS.of(reading.word(reading.roster().focus()).state()));
    }

    public String talkTo(ThreadId whom) {
        if (whom.equals(Roster.ME)) {
            return screen.texts().say("talk.me");
        }
        Reading.OfThread seen = reading.thread(whom);
        boolean rival = whom.equals(Roster.RIVAL);
        if (seen.activity() == Activity.RUNNING && !seen.depths().isEmpty()) {
            return screen.texts().say(rival ? "talk.rival.inside" : "talk.third.inside");
        }
        return screen.texts().say((rival ? RIVAL : THIRD).of(seen.activity()));
    }
}

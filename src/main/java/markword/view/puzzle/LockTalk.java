package markword.view.puzzle;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.terminal.Screen;
import markword.text.TextFamily;
import markword.text.Texts;

/** The lock as a place in the story: what it looks like, and what its people say. */
public record LockTalk(Screen screen, Reading reading) {
    private static final TextFamily<State> BOSS = TextFamily.of("talk.boss.%s", State.values());
    private static final TextFamily<Activity> RIVAL = TextFamily.of("talk.rival.%s", Activity.values());
    private static final TextFamily<Activity> THIRD = TextFamily.of("talk.third.%s", Activity.values());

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

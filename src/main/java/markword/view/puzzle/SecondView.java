package markword.view.puzzle;

import markword.header.State;
import markword.jvm.Jvm;
import markword.jvm.JvmLabel;
import markword.lock.Profile;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Texts;
import markword.view.HeaderView;
import markword.view.picture.LockPicture;
import markword.view.picture.SecondPicture;

/** The second JVM's row, and the one sentence that points at a difference. */
public record SecondView(Screen screen, SecondPicture second) {
    /** Whose word a row shows. */
    public static String whose(Texts texts, JvmLabel jvm, boolean duel) {
        if (duel) {
            return texts.say(
                    jvm.recorded() ? "second.on-profile-recorded" : "second.on-profile",
                    Jvm.feature(jvm.version()),
                    jvm.profile().id());
        }
        String live = jvm.profile() == Profile.BIASED ? "second.on-biased" : "second.on-own";
        return texts.say(jvm.recorded() ? "second.on-recorded" : live, Jvm.feature(jvm.version()));
    }

    /** @param name the lock's, as wide as it is in the first JVM's row */
    public Line row(Line name, State first, int width) {
        LockPicture.Monitor lock = second.lock();
        String whose = whose(screen.texts(), second.jvm(), second.duel());
        if (lock == null) {
            return name.add(screen.texts().say("second.behind", whose), Style.FAINT);
        }
        Line change = new Line()
                .add(lock.word().state() == first ? "" : "≠ ", Style.CHANGED)
                .add(new HeaderView(screen).change(lock.before(), lock.trail(), lock.word()));
        name.add(lock.word().hex()).add(" " + whose, second.jvm().recorded() ? Style.CHANGED : Style.FAINT);
        if (name.width() + 1 + change.width() > width) {
            change = new Line()
                    .add(lock.word().state() == first ? "" : "≠ ", Style.CHANGED)
                    .add(new HeaderView(screen).change(null, lock.word()));
        }
        return name.add(" ").padTo(screen.plain() ? 0 : width - change.width()).add(change);
    }

    /** False if there is nothing to say, since neither word is biased or both are in one state. */
    public boolean pointAtBias(State first) {
        LockPicture.Monitor lock = second.lock();
        if (lock == null || second.duel() || (lock.word().state() == State.BIASED) == (first == State.BIASED)) {
            return false;
        }
        screen.say(
                Style.CHANGED,
                second.isOwn() ? "second.no-bias" : "second.has-bias",
                Jvm.feature(second.jvm().version()),
                lock.word().state());
        return true;
    }
}

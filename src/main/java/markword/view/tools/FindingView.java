package markword.view.tools;

import java.util.List;
import markword.program.watch.WatchFinding;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;

/** Puts one of {@code watch}'s findings into words. */
record FindingView(Screen screen) {
    void draw(WatchFinding finding) {
        if (finding instanceof WatchFinding.Deadlock deadlock) {
            screen.say(Style.BAD, "circle.heading");
            new CircleView(screen).draw(deadlock.circle());
            if (!deadlock.behind().isEmpty()) {
                screen.say("circle.behind", WatchSummaryView.names(deadlock.behind()));
            }
        } else if (finding instanceof WatchFinding.NeverNotified never) {
            screen.say(
                    Style.BAD,
                    "watch.never-notified",
                    WatchSummaryView.names(never.threads()),
                    never.waiter().object(),
                    never.waiter().line());
            if (never.tooEarly() != null) {
                screen.say(
                        "watch.too-early",
                        never.tooEarly().thread(),
                        never.tooEarly().line());
            }
        } else if (finding instanceof WatchFinding.NotifiedElsewhere missed) {
            screen.say(
                    Style.BAD,
                    "watch.notified-elsewhere",
                    missed.notifier().thread(),
                    missed.notifier().object(),
                    missed.notifier().line(),
                    missed.waiter().thread(),
                    missed.waiter().object(),
                    missed.waiter().line());
        } else if (finding instanceof WatchFinding.TwoNames two) {
            List<Message> aliases = two.names().stream()
                    .map(alias -> Message.of("watch.alias", alias.name(), alias.line()))
                    .toList();
            screen.say(Style.BAD, "watch.two-names", aliases);
            if (!two.value().isEmpty()) {
                screen.say(two.value().startsWith("\"") ? "watch.same-string" : "watch.same-box", two.value());
            }
        } else if (finding instanceof WatchFinding.Reassigned reassigned) {
            screen.say(
                    Style.BAD,
                    "watch.reassigned",
                    reassigned.write().thread(),
                    reassigned.write().object(),
                    reassigned.write().line());
        } else {
            causeOfAHang(finding);
        }
    }

    private void causeOfAHang(WatchFinding finding) {
        if (finding instanceof WatchFinding.ClassInit init) {
            screen.say(
                    Style.BAD,
                    "watch.class-init",
                    WatchSummaryView.names(init.waiters().stream()
                            .map(WatchFinding.Place::thread)
                            .toList()));
        } else if (finding instanceof WatchFinding.NestedMonitor nested) {
            screen.say(
                    Style.BAD,
                    "watch.nested-monitor",
                    nested.waiter().thread(),
                    nested.waiter().object(),
                    nested.waiter().line(),
                    nested.blocked().object(),
                    nested.blocked().thread(),
                    nested.blocked().line());
        } else if (finding instanceof WatchFinding.Stall stall) {
            String key = switch (stall.kind()) {
                case OWN_POOL -> "watch.own-pool";
                case READ_TO_WRITE -> "watch.read-to-write";
                default -> "watch.pinned";
            };
            screen.say(
                    Style.BAD,
                    key,
                    WatchSummaryView.names(stall.threads()),
                    stall.first().line(),
                    stall.first().object());
        } else if (finding instanceof WatchFinding.LeftLocked left) {
            screen.say(
                    Style.BAD,
                    "watch.left-locked",
                    left.owner(),
                    left.waiter().object(),
                    left.waiter().thread());
        }
    }
}

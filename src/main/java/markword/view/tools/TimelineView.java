package markword.view.tools;

import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import markword.header.MarkWord;
import markword.jvm.JvmLabel;
import markword.lock.Rule;
import markword.program.SourceLine;
import markword.program.watch.WatchEvent;
import markword.program.watch.WatchEvent.Kind;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.TextFamily;
import markword.text.Texts;
import markword.view.Counts;
import markword.view.HeaderView;
import markword.view.MeasurementWording;
import org.jspecify.annotations.Nullable;

/** Draws a watched program's events as they come. A change is drawn in full, and explained, the first time. */
public final class TimelineView {
    private static final TextFamily<Kind> DOES = TextFamily.of("watch.does.%s", Kind.values());
    private static final TextFamily<WatchEvent.Remark> REMARKS =
            TextFamily.of("watch.remark.%s", WatchEvent.Remark.values());
    private static final TextFamily<WatchEvent.Mode> MODES = TextFamily.of("watch.mode.%s", WatchEvent.Mode.values());
    private static final int MARGIN = 6;
    private static final int TIMES_IN_FULL = 2;

    /** Rules that change nothing, and still answer a beginner's question. */
    private static final Set<Rule> WORTH_A_WORD = EnumSet.of(
            Rule.BIAS_KEPT,
            Rule.BIAS_REUSED,
            Rule.FAT_RELEASED,
            Rule.NOTIFY_NOBODY,
            Rule.NOTIFIED,
            Rule.NOT_OWNER,
            Rule.HASH_IN_MONITOR,
            Rule.REENTERED,
            Rule.WAIT_INTERRUPTED);

    /** These are about what happened before the event, and so are told ahead of it. */
    private static final Set<WatchEvent.Remark> SINCE_LAST_TIME = EnumSet.of(
            WatchEvent.Remark.BIAS_DELAY,
            WatchEvent.Remark.DEFLATED,
            WatchEvent.Remark.HASHED_UNSEEN,
            WatchEvent.Remark.BIAS_RESET);

    private final Screen screen;
    private final Texts texts;
    private final HeaderView header;
    private final Set<Object> told = new HashSet<>();
    private final Map<Object, Integer> drawn = new HashMap<>();
    private String shownFile = "";
    private final String[] shownAlready = {"", ""};

    public TimelineView(Screen screen) {
        this.screen = screen;
        texts = screen.texts();
        header = new HeaderView(screen);
    }

    public void heading(String title, JvmLabel jvm) {
        screen.ends(
                new Line().add(title, Style.STRONG),
                "─",
                new Line().add(new MeasurementWording(texts).jvm(jvm), Style.FAINT));
    }

    public void draw(WatchEvent event) {
        if (event instanceof WatchEvent.OnLock onLock) {
            onLock(onLock);
        } else if (event instanceof WatchEvent.OnSynchronizer on) {
            onSynchronizer(on);
        } else if (event instanceof WatchEvent.Skipped skipped) {
            screen.print(new Line()
                    .add("out │ ", Style.FAINT)
                    .add(texts.say("watch.skipped", Counts.grouped(skipped.lines())), Style.FAINT));
        } else if (event instanceof WatchEvent.OnThread onThread) {
            screen.hanging(
                    margin(onThread.line()),
                    texts.say(DOES.of(onThread.kind(), onThread.thread(), String.valueOf(onThread.other()))),
                    Style.FAINT);
        } else if (event instanceof WatchEvent.Ended ended) {
            Message text = ended.thrown() == null
                    ? DOES.of(Kind.END, ended.thread())
                    : Message.of("watch.dies", ended.thread(), ended.thrown());
            screen.hanging(margin(SourceLine.NONE), texts.say(text), ended.thrown() == null ? Style.FAINT : Style.BAD);
        } else if (event instanceof WatchEvent.Folded folded) {
            folded(folded);
        } else if (event instanceof WatchEvent.Output output) {
            output(output.text(), output.error(), true);
        } else if (event instanceof WatchEvent.Prompt prompt) {
            output(prompt.text(), prompt.error(), false);
        }
    }

    private void onSynchronizer(WatchEvent.OnSynchronizer event) {
        Message does = DOES.of(event.kind(), event.thread(), MODES.of(event.mode(), event.object()));
        if (event.kind() == Kind.QUEUED && event.holder() != null) {
            does = Message.of("watch.held-by", does, event.holder());
        }
        does = afterAWait(does, event.waited(), event.holder());
        screen.hanging(
                margin(event.line()),
                texts.say(event.thrown() == null ? does : Message.of("watch.throws", does, event.thrown())),
                event.kind() == Kind.QUEUED ? Style.CHANGED : Style.PLAIN);
        if (event.kind() == Kind.QUEUED && told.add(Kind.QUEUED)) {
            aside(texts.say("watch.parks"));
        }
    }

    private static Message afterAWait(Message does, Duration waited, @Nullable String holder) {
        if (waited.toMillis() == 0) {
            return does;
        }
        return Message.of(
                holder == null ? "watch.after" : "watch.after-behind",
                does,
                Counts.time(waited),
                String.valueOf(holder));
    }

    private void output(String text, boolean error, boolean whole) {
        String shown = shownAlready[error ? 1 : 0];
        String rest = text.startsWith(shown) ? text.substring(shown.length()) : text;
        shownAlready[error ? 1 : 0] = whole ? "" : text;
        if (shown.isEmpty() || !rest.isEmpty()) {
            screen.print(new Line()
                    .add(error ? "err │ " : "out │ ", Style.FAINT)
                    .add(rest.replace("\t", "    "), error ? Style.BAD : Style.GOOD));
        }
    }

    private void folded(WatchEvent.Folded folded) {
        String thread = folded.thread().equals("*") ? texts.say("watch.the-rest") : folded.thread();
        String text = texts.say(
                "watch.again",
                DOES.of(folded.kind(), thread, String.valueOf(folded.object())),
                Counts.grouped(folded.count()));
        MarkWord before = folded.before();
        MarkWord after = folded.after();
        if (before == null || after == null) {
            screen.hanging(margin(folded.line()), text, Style.FAINT);
        } else {
            Line states = before.state() == after.state() ? header.change(null, after) : header.change(before, after);
            row(folded.line(), text, states);
        }
    }

    private void onLock(WatchEvent.OnLock event) {
        event.remarks().stream().filter(SINCE_LAST_TIME::contains).forEach(remark -> remark(remark, event));
        words(event);
        event.remarks().stream()
                .filter(remark -> !SINCE_LAST_TIME.contains(remark))
                .forEach(remark -> remark(remark, event));
    }

    private void words(WatchEvent.OnLock event) {
        Rule rule = event.rule();
        if (event.before().bits() == event.after().bits()) {
            row(
                    event.line(),
                    sentence(event),
                    new Line().add(event.after().hex() + " ", Style.FAINT).add(header.change(null, event.after())));
            if (rule != null && WORTH_A_WORD.contains(rule) && told.add(rule)) {
                aside(texts.say(rule.why()));
            }
            return;
        }
        Object change = List.of(event.before().state(), event.after().state(), String.valueOf(rule));
        boolean inFull =
                told.add(List.of(event.object(), change)) && drawn.merge(change, 1, Integer::sum) <= TIMES_IN_FULL;
        screen.hanging(margin(event.line()), sentence(event), Style.PLAIN);
        screen.ends(
                new Line()
                        .padTo(MARGIN)
                        .add(event.before().hex() + screen.arrow(), Style.FAINT)
                        .add(event.after().hex()),
                " ",
                header.change(event.before(), event.after()));
        if (inFull) {
            header.fields(event.before(), event.after(), event.biasedTo());
        }
        if (!event.remarks().contains(WatchEvent.Remark.REBIASED) && told.add(String.valueOf(rule))) {
            aside(texts.say(rule == null ? Message.of("watch.no-rule") : rule.why()));
        }
        if (inFull) {
            screen.gap();
        }
    }

    private void row(SourceLine line, String text, Line right) {
        if (MARGIN + Line.columns(text) + right.width() + 2 <= screen.width()) {
            screen.ends(margin(line).add(text), " ", right);
        } else {
            screen.hanging(margin(line), text, Style.PLAIN);
            screen.print(new Line()
                    .padTo(screen.plain() ? MARGIN : screen.width() - right.width())
                    .add(right));
        }
    }

    private String sentence(WatchEvent.OnLock event) {
        Message does = DOES.of(event.kind(), event.thread(), event.object());
        if (event.thrown() != null) {
            return texts.say("watch.throws", does, event.thrown());
        }
        return texts.say(
                switch (event.kind()) {
                    case BLOCKED -> event.holder() == null ? does : Message.of("watch.held-by", does, event.holder());
                    case NOTIFY, NOTIFYALL ->
                        event.woken() == 0
                                ? Message.of("watch.wakes-nobody", does)
                                : Message.of("watch.wakes", does, event.woken());
                    case WAKE -> event.woken() == 0 ? Message.of("watch.unnotified", does) : does;
                    default -> afterAWait(does, event.waited(), event.holder());
                });
    }

    private void remark(WatchEvent.Remark remark, WatchEvent.OnLock event) {
        if (drawn.merge(remark, 1, Integer::sum) <= (remark == WatchEvent.Remark.WOKE_IN_ORDER ? 1 : TIMES_IN_FULL)) {
            aside(texts.say(REMARKS.of(remark, event.object(), event.thread())));
        }
    }

    private void aside(String text) {
        screen.hanging(new Line().padTo(MARGIN), text, Style.FAINT);
    }

    /** A line of another file is told by that file's name, on a row of its own whenever the file changes. */
    private Line margin(SourceLine line) {
        if (line.isKnown() && !line.file().source().name().equals(shownFile)) {
            if (!shownFile.isEmpty() || !line.file().isMain()) {
                screen.print(new Line().add(line.file().source().fileName() + ":", Style.CODE));
            }
            shownFile = line.file().source().name();
        }
        String number = line.isKnown() ? String.valueOf(line.number()) : "";
        return new Line().padTo(3 - number.length()).add(number, Style.CODE).padTo(MARGIN);
    }
}

package markword.view.puzzle;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.Activity;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Texts;
import markword.view.CellsView;
import markword.view.HeaderView;
import markword.view.picture.LockPicture;

/** Draws a lock in the transcript: a monitor by its header, and a lock of java.util.concurrent by its own fields. */
public record LockView(Screen screen) {
    private static final int MOST_NODES = 4;

    /** @param more what else to say beside who is there */
    public void draw(LockPicture lock, String name, List<String> more) {
        HeaderView header = new HeaderView(screen);
        if (lock instanceof LockPicture.Monitor monitor) {
            screen.ends(title(name, lock), " ", header.change(monitor.before(), monitor.trail(), lock.word()));
            header.fields(monitor.before(), lock.word(), monitor.header().biasedTo());
            MarkWord displaced = monitor.header().displaced();
            if (displaced != null) {
                String key = lock.word().state() == State.FAT ? "header.in-monitor" : "header.in-record";
                screen.say(Style.FAINT, key, displaced.hex(), header.contents(displaced));
            }
            screen.flow(
                    new Line(),
                    lines(Stream.concat(people(monitor).stream(), more.stream()).toList()));
        } else if (lock instanceof LockPicture.Synchronizer synchronizer) {
            Position.SynchronizerAt was = synchronizer.before();
            boolean unchanged = was != null && was.word().equals(lock.word());
            screen.ends(
                    title(name, lock),
                    " ",
                    unchanged
                            ? new Line().add(screen.texts().say("schedule.header-unused"), Style.FAINT)
                            : header.change(was == null ? null : was.word(), lock.word()));
            new CellsView(screen).draw(cells(synchronizer));
            if (!conditions(synchronizer).isEmpty()) {
                screen.flow(new Line(), lines(conditions(synchronizer)));
            }
        }
    }

    public void draw(LockPicture lock) {
        draw(lock, lock.name(), List.of());
    }

    private static Line title(String name, LockPicture lock) {
        return new Line().add(name + "  ", Style.STRONG).add(lock.word().hex());
    }

    /** One item in a list. */
    String inBrief(LockPicture lock) {
        Texts texts = screen.texts();
        List<String> parts = new ArrayList<>();
        if (lock instanceof LockPicture.Monitor monitor) {
            parts.add(texts.name(lock.word().state()));
            Stream.ofNullable(monitor.header().owner())
                    .forEach(owner -> parts.add(texts.say("schedule.held-by", owner)));
        } else if (lock instanceof LockPicture.Synchronizer synchronizer) {
            Position.SynchronizerAt now = synchronizer.now();
            parts.add(texts.say("schedule.state", state(now)));
            Stream.ofNullable(now.owner()).forEach(owner -> parts.add(texts.say("schedule.held-by", owner)));
            if (!now.queue().isEmpty()) {
                parts.add(texts.say("schedule.queued", queue(now)));
            }
        }
        return texts.say("schedule.item", lock.name(), parts);
    }

    public String holder(LockPicture.Monitor monitor) {
        ThreadId owner = monitor.header().owner();
        if (owner == null) {
            return screen.texts().say("who.nobody");
        }
        return monitor.depth() > 1
                ? screen.texts().say("who.deep", owner, monitor.depth())
                : screen.texts().name(owner);
    }

    private List<String> people(LockPicture.Monitor monitor) {
        Texts texts = screen.texts();
        if (monitor.word().state() != State.FAT) {
            return List.of(texts.say("who.inside", holder(monitor)));
        }
        return List.of(
                texts.say("who.owner", holder(monitor)),
                texts.say("who.queue", group(monitor.blocked(), Activity.BLOCKED)),
                texts.say("who.wait-set", group(monitor.waiters(), Activity.WAITING)));
    }

    private static Message group(List<ThreadId> threads, Activity activity) {
        return threads.isEmpty() ? Message.of("who.empty") : Message.of("who.group", threads, activity);
    }

    public List<CellsView.Cell> cells(LockPicture.Synchronizer lock) {
        Texts texts = screen.texts();
        Position.SynchronizerAt now = lock.now();
        Position.SynchronizerAt was = requireNonNullElse(lock.before(), now);
        ThreadId owner = now.owner();
        List<CellsView.Cell> cells = new ArrayList<>();
        cells.add(new CellsView.Cell("state", state(now), "", was.state() != now.state()));
        // A semaphore or a latch has no owner.
        if (now.type().contains("Lock")) {
            cells.add(new CellsView.Cell(
                    texts.say("schedule.owner"),
                    owner == null ? texts.say("who.nobody") : texts.name(owner),
                    "",
                    !Objects.equals(was.owner(), owner)));
        }
        cells.add(new CellsView.Cell(
                texts.say("schedule.queue"),
                now.queue().isEmpty() ? texts.say("who.empty") : queue(now),
                now.type(),
                !was.queue().equals(now.queue())));
        return cells;
    }

    public List<String> conditions(LockPicture.Synchronizer lock) {
        return lock.now().conditions().entrySet().stream()
                .map(entry -> screen.texts()
                        .say(
                                "schedule.condition",
                                entry.getKey(),
                                entry.getValue().isEmpty() ? Message.of("who.nobody") : entry.getValue()))
                .toList();
    }

    /** A read-write lock counts its readers in the upper half. */
    private String state(Position.SynchronizerAt lock) {
        return lock.readers() == 0
                ? String.valueOf(lock.state())
                : screen.texts().say("schedule.readers", "0x" + Long.toHexString(lock.state()), lock.readers());
    }

    private String queue(Position.SynchronizerAt lock) {
        Texts texts = screen.texts();
        Stream<String> nodes = lock.queue().stream().limit(MOST_NODES).map(node -> {
            String name = node.shared() && lock.type().contains("ReadWrite")
                    ? texts.say("schedule.reader", node.thread())
                    : texts.name(node.thread());
            return node.woken() ? texts.say("schedule.woken", name) : name;
        });
        return Stream.concat(nodes, lock.queue().size() > MOST_NODES ? Stream.of("...") : Stream.empty())
                .collect(joining(screen.arrow()));
    }

    List<Line> lines(List<String> items) {
        return items.stream()
                .map(item -> new Line().add(Line.clip(item, screen.width())))
                .toList();
    }
}

package markword.view.puzzle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import markword.header.MarkWord;
import markword.header.State;
import markword.lock.ObjectId;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Texts;
import markword.view.CellsView;
import markword.view.HeaderView;
import org.jspecify.annotations.Nullable;

/** Draws a program's locks: a monitor by its header, and a lock of java.util.concurrent by its own fields. */
public record ProgramLocksView(Screen screen) {
    private static final int MOST_NODES = 4;

    public void inFull(ObjectId object, @Nullable Position before, Position now) {
        Position.MonitorAt monitor = now.monitors().get(object);
        Position.SynchronizerAt synchronizer = now.synchronizers().get(object);
        if (monitor != null) {
            Position.MonitorAt was = before == null ? null : before.monitors().get(object);
            HeaderView header = new HeaderView(screen);
            MarkWord old = was == null ? null : was.header().word();
            header.title(object.id(), old, monitor.header().word());
            header.fields(old, monitor.header().word(), monitor.header().biasedTo());
            screen.flow(new Line(), lines(people(monitor)));
        } else if (synchronizer != null) {
            Position.SynchronizerAt was =
                    before == null ? null : before.synchronizers().get(object);
            if (was != null && was.word().bits() == synchronizer.word().bits()) {
                screen.ends(
                        new Line()
                                .add(object.id() + "  ", Style.STRONG)
                                .add(synchronizer.word().hex()),
                        " ",
                        new Line().add(screen.texts().say("schedule.header-unused"), Style.FAINT));
            } else {
                new HeaderView(screen).title(object.id(), was == null ? null : was.word(), synchronizer.word());
            }
            fields(was, synchronizer);
        }
    }

    /** A word that has not changed gives its rows to the code. */
    void asNews(ObjectId object, Position before, Position now) {
        Position.MonitorAt was = before.monitors().get(object);
        Position.MonitorAt monitor = now.monitors().get(object);
        if (was == null
                || monitor == null
                || was.header().word().bits() != monitor.header().word().bits()) {
            inFull(object, before, now);
        } else {
            new HeaderView(screen)
                    .title(object.id(), was.header().word(), monitor.header().word());
            screen.flow(new Line(), lines(people(monitor)));
        }
    }

    /** One item for each lock that something is going on with. */
    public List<Line> inBrief(Position position, @Nullable ObjectId except) {
        Texts texts = screen.texts();
        List<String> items = new ArrayList<>();
        position.monitors().forEach((object, monitor) -> {
            List<String> parts =
                    new ArrayList<>(List.of(texts.name(monitor.header().word().state())));
            Stream.ofNullable(monitor.header().owner())
                    .forEach(owner -> parts.add(texts.say("schedule.held-by", owner)));
            if (!object.equals(except)) {
                items.add(texts.say("schedule.item", object, parts));
            }
        });
        position.synchronizers().forEach((object, lock) -> {
            List<String> parts = new ArrayList<>(List.of(texts.say("schedule.state", state(lock))));
            Stream.ofNullable(lock.owner()).forEach(owner -> parts.add(texts.say("schedule.held-by", owner)));
            if (!lock.queue().isEmpty()) {
                parts.add(texts.say("schedule.queued", queue(lock)));
            }
            if (!object.equals(except)) {
                items.add(texts.say("schedule.item", object, parts));
            }
        });
        return lines(items);
    }

    private List<String> people(Position.MonitorAt monitor) {
        Texts texts = screen.texts();
        ThreadId owner = monitor.header().owner();
        Object holder = owner == null ? Message.of("who.nobody") : owner;
        if (monitor.depth() > 1) {
            holder = Message.of("who.deep", holder, monitor.depth());
        }
        if (monitor.header().word().state() != State.FAT) {
            return List.of(texts.say("who.inside", holder));
        }
        return List.of(
                texts.say("who.owner", holder),
                texts.say("who.queue", orEmpty(monitor.blocked())),
                texts.say("who.wait-set", orEmpty(monitor.waiters())));
    }

    private static Object orEmpty(List<ThreadId> threads) {
        return threads.isEmpty() ? Message.of("who.empty") : threads;
    }

    private void fields(Position.@Nullable SynchronizerAt was, Position.SynchronizerAt lock) {
        Texts texts = screen.texts();
        ThreadId owner = lock.owner();
        List<CellsView.Cell> cells = new ArrayList<>(List.of(
                new CellsView.Cell("state", state(lock), "", was != null && was.state() != lock.state()),
                new CellsView.Cell(
                        texts.say("schedule.owner"),
                        owner == null ? texts.say("who.nobody") : texts.name(owner),
                        "",
                        was != null && !Objects.equals(was.owner(), owner)),
                new CellsView.Cell(
                        texts.say("schedule.queue"),
                        lock.queue().isEmpty() ? texts.say("who.empty") : queue(lock),
                        lock.type(),
                        was != null && !was.queue().equals(lock.queue()))));
        if (!lock.type().contains("Lock")) {
            // A semaphore or a latch has no owner.
            cells.remove(1);
        }
        new CellsView(screen).draw(cells);
        List<String> conditions = lock.conditions().entrySet().stream()
                .map(entry -> texts.say(
                        "schedule.condition",
                        entry.getKey(),
                        entry.getValue().isEmpty() ? Message.of("who.nobody") : entry.getValue()))
                .toList();
        if (!conditions.isEmpty()) {
            screen.flow(new Line(), lines(conditions));
        }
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

    private List<Line> lines(List<String> items) {
        return items.stream()
                .map(item -> new Line().add(Line.clip(item, screen.width())))
                .toList();
    }
}

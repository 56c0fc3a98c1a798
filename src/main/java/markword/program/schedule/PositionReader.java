package markword.program.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.header.Layout;
import markword.header.MarkWord;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.ThreadId;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.program.ClassFiles;
import markword.program.ObjectNames;
import markword.program.SourceLine;
import markword.program.rewrite.Site;
import markword.program.schedule.Position.Action;
import markword.program.schedule.Position.Step;
import markword.text.Spelling;
import markword.text.UniqueNames;
import org.jspecify.annotations.Nullable;

/** The game's end of one run: the child's lines in, positions out, with everything by the program's own names. */
final class PositionReader {
    private record Known(String name, String type, boolean named) {}

    private static final Pattern OBJECT_NUMBER = Pattern.compile("\0(\\d+)\0");

    private final SiteTable table;
    private final Layout layout;
    private final LongUnaryOperator peek;
    private final ObjectNames objectNames;
    private final UniqueNames threadNames = new UniqueNames();
    private final List<Known> objects = new ArrayList<>();
    private final List<ThreadId> threads = new ArrayList<>();
    private final List<Position.Taken> taken = new ArrayList<>();
    private final List<Cells> pending = new ArrayList<>();
    private int threadsSeen;

    /** Whether the child should not begin another run. */
    boolean worn;

    /** @param peek the word at an address */
    PositionReader(SiteTable table, Layout layout, LongUnaryOperator peek) {
        this.table = table;
        this.layout = layout;
        this.peek = peek;
        objectNames = new ObjectNames(table.sites);
    }

    /** A position, once its last line has come. */
    Optional<Position> read(Cells cells) {
        if (cells.kind() == ScheduleProtocol.POSITION) {
            return Optional.of(position(cells));
        }
        if (cells.kind() == ScheduleProtocol.OBJECT) {
            addObject(cells);
            return Optional.empty();
        }
        if (cells.kind() == ScheduleProtocol.THREAD_AT) {
            // A name must do for a line of a schedule.
            String name = Spelling.printable(Spelling.plain(cells.text()))
                    .replaceAll("\\s+", " ")
                    .replaceAll("(^| )#", "$1");
            if (threadsSeen++ == threads.size()) {
                threads.add(new ThreadId(threadNames.of(name.isEmpty() ? "unnamed" : name)));
            }
        }
        pending.add(cells);
        return Optional.empty();
    }

    private void addObject(Cells cells) {
        int site = cells.number();
        int birth = cells.number();
        int index = cells.number();
        String type = cells.text();
        String name = objectNames.name(site, birth, index, type, cells.text());
        objects.add(new Known(type.equals("java.io.PrintStream") ? "System.out" : name, type, birth != Protocol.NONE));
    }

    private Position position(Cells last) {
        List<Position.ThreadAt> at = new ArrayList<>();
        Map<ObjectId, Position.MonitorAt> monitors = new LinkedHashMap<>();
        Map<ObjectId, Position.SynchronizerAt> synchronizers = new LinkedHashMap<>();
        Map<String, String> values = new LinkedHashMap<>();
        Map<String, String> preset = new LinkedHashMap<>();
        for (Cells cells : pending) {
            switch (cells.kind()) {
                case ScheduleProtocol.TAKEN -> taken.add(taken(cells));
                case ScheduleProtocol.THREAD_AT -> at.add(threadAt(at.size(), cells));
                case ScheduleProtocol.MONITOR -> monitors.put(object(cells.number()), monitor(cells));
                case ScheduleProtocol.SYNCHRONIZER -> {
                    int number = cells.number();
                    synchronizers.put(object(number), synchronizer(objects.get(number).type, cells));
                }
                case ScheduleProtocol.VALUE, ScheduleProtocol.PRESET -> {
                    String variable = variable(cells.number(), cells.number(), cells.number());
                    (cells.kind() == ScheduleProtocol.VALUE ? values : preset)
                            .put(variable, named(cells.text(), variable));
                }
                default -> throw new IllegalArgumentException("no such line: " + cells.kind());
            }
        }
        pending.clear();
        threadsSeen = 0;
        Position.Ending ending = Position.Ending.valueOf(
                last.constant(ScheduleProtocol.Ending.values()).name());
        long state = last.word();
        worn = last.flag();
        String output = last.text();
        ThreadId culprit = threadOrNull(last.number());
        SourceLine line = table.line(last);
        String exception = last.text();
        Doubt limit = Doubt.read(table, last, false);
        return new Position(
                List.copyOf(taken),
                at,
                monitors,
                synchronizers,
                values,
                preset,
                ending,
                state,
                output,
                ending == Position.Ending.EXCEPTION
                        ? new Position.Failure(requireNonNull(culprit), line, exception)
                        : null,
                ending == Position.Ending.LIMIT ? limit : null);
    }

    private Position.Taken taken(Cells cells) {
        Position.Move move = move(cells.number(), cells.number());
        Step step = Step.valueOf(cells.constant(ScheduleProtocol.Step.values()).name());
        int site = cells.number();
        int object = cells.number();
        int index = cells.number();
        ThreadId other = threadOrNull(cells.number());
        return new Position.Taken(
                move,
                action(step, site, object, index, other, cells.text()),
                cells.flag(),
                named(cells.text(), step == Step.READ || step == Step.WRITE ? variable(site, object, index) : ""),
                step == Step.NOTIFY ? other : null,
                cells.text());
    }

    private Position.ThreadAt threadAt(int index, Cells cells) {
        Position.Status status = Position.Status.valueOf(
                cells.constant(ScheduleProtocol.Status.values()).name());
        Step step = Step.valueOf(cells.constant(ScheduleProtocol.Step.values()).name());
        int site = cells.number();
        Action next = action(step, site, cells.number(), cells.number(), threadOrNull(cells.number()), cells.text());
        ThreadId blocker = threadOrNull(cells.number());
        int openBlocks = cells.number();
        List<Integer> calls =
                Stream.generate(cells::number).limit(cells.number()).toList();
        List<Position.Move> moves = new ArrayList<>();
        boolean wouldBlock = false;
        while (cells.hasMore()) {
            moves.add(move(index, cells.number()));
            wouldBlock |= cells.flag();
        }
        return new Position.ThreadAt(
                threads.get(index),
                status,
                next,
                blocker,
                openBlocks,
                moves,
                wouldBlock,
                status == Position.Status.ENDED ? List.of() : table.outline.stack(site, calls));
    }

    private Position.Move move(int thread, int choice) {
        return new Position.Move(threads.get(thread), thread, choice, choice < 0 ? null : threads.get(choice));
    }

    /** @param inClass the class of the call that the step is a part of, if any */
    private Action action(Step step, int site, int object, int index, @Nullable ThreadId other, String inClass) {
        Site place = table.sites.get(site);
        SiteTable.Info info = table.info(site);
        String subject = place.name();
        if (step == Step.READ || step == Step.WRITE) {
            subject = variable(site, object, index);
        } else if (info.owner().endsWith("/LockSupport")) {
            subject = ClassFiles.simpleName(info.owner());
        } else if (object != Protocol.NONE) {
            subject = objects.get(object).name;
        } else if (other != null) {
            subject = other.name();
        } else if (subject.isEmpty() && !inClass.isEmpty()) {
            subject = ClassFiles.simpleName(inClass);
        } else if (subject.isEmpty() && (step == Step.INSIDE || step == Step.UNPARK || step == Step.WAKE)) {
            subject = "JDK";
        }
        boolean ofOneSide = place.name().endsWith("Lock()") && !subject.endsWith("Lock");
        subject = ofOneSide ? subject + "." + place.name().replaceFirst(".*\\.", "") : subject;
        return new Action(step, place.line(), subject, info.member(), info.call(subject, other));
    }

    /** A field goes with its object's name, where that has one or is not the only one of its class. */
    String variable(int site, int object, int index) {
        SiteTable.Info info = table.info(site);
        String field = info.descriptor().startsWith("(") ? "" : info.member();
        if (object == Protocol.NONE) {
            return field;
        }
        Known holder = objects.get(object);
        if (index != Protocol.NONE) {
            return holder.name + "[" + index + "]";
        }
        if (field.isEmpty()) {
            return holder.name;
        }
        return holder.named || holder.name.contains("#") ? holder.name + "." + field : field;
    }

    private Position.MonitorAt monitor(Cells cells) {
        MarkWord word = new MarkWord(cells.word(), layout);
        MarkWord displaced =
                word.points() && word.address() != 0 ? new MarkWord(peek.applyAsLong(word.address()), layout) : null;
        Reading.OfObject header =
                new Reading.OfObject(word, displaced, threadOrNull(cells.number()), threadOrNull(cells.number()));
        int depth = cells.number();
        boolean innermost = cells.flag();
        List<ThreadId> blocked = threads(cells, cells.number());
        return new Position.MonitorAt(header, depth, innermost, blocked, threads(cells, Integer.MAX_VALUE));
    }

    private Position.SynchronizerAt synchronizer(String type, Cells cells) {
        Position.SynchronizerAt at = new Position.SynchronizerAt(
                ClassFiles.simpleName(type),
                new MarkWord(cells.word(), layout),
                cells.word(),
                cells.number(),
                threadOrNull(cells.number()),
                new ArrayList<>(),
                new LinkedHashMap<>());
        for (int i = cells.number(); i > 0; i--) {
            at.queue().add(new Position.Node(threads.get(cells.number()), cells.flag(), cells.flag()));
        }
        while (cells.hasMore()) {
            at.conditions().put(object(cells.number()), threads(cells, cells.number()));
        }
        return at;
    }

    private List<ThreadId> threads(Cells cells, int most) {
        List<ThreadId> some = new ArrayList<>();
        while (some.size() < most && cells.hasMore()) {
            some.add(threads.get(cells.number()));
        }
        return some;
    }

    /** A value, with its objects' names in it. */
    private String named(String text, String variable) {
        return OBJECT_NUMBER
                .matcher(text)
                .replaceAll(number -> Matcher.quoteReplacement(asValueOf(variable, Integer.parseInt(number.group(1)))));
    }

    /** An object goes by the variable that first held it, which says nothing as that variable's value. */
    private String asValueOf(String variable, int number) {
        Known object = objects.get(number);
        String[] nameAndCount = object.name.split("#", 2);
        if (!variable.equals(nameAndCount[0]) && !variable.endsWith("." + nameAndCount[0])) {
            return object.name;
        }
        return (object.type.startsWith("[") ? "array" : ClassFiles.simpleName(object.type)) + " no. "
                + (nameAndCount.length == 1 ? "1" : nameAndCount[1]);
    }

    ObjectId object(int number) {
        return new ObjectId(objects.get(number).name);
    }

    @Nullable
    ThreadId threadOrNull(int number) {
        return number == Protocol.NONE ? null : threads.get(number);
    }
}

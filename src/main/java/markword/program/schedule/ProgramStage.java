package markword.program.schedule;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.header.Layout;
import markword.jvm.ChildLost;
import markword.jvm.Flags;
import markword.jvm.InstalledJvm;
import markword.jvm.Jvm;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.program.ClassFiles;
import markword.program.JavaSource;
import markword.program.Program;
import markword.program.SourceFile;

/** A program on real monitors, in a child that it replaces when that is lost or worn out. */
public final class ProgramStage implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Program program;
    private final boolean realMonitors;
    private final InstalledJvm installed;
    private final ScheduleRewriter rewritten;
    private ScheduleChild child;
    private PositionReader reader;
    private List<Position.Move> schedule = List.of();
    private Setup setup = Setup.NONE;
    private boolean rehearsed;

    public ProgramStage(Program program, InstalledJvm installed) {
        this(program, installed, true);
    }

    /** @param realMonitors false for a quicker stage whose headers mean nothing, and are never to be shown */
    public ProgramStage(Program program, InstalledJvm installed, boolean realMonitors) {
        this.realMonitors = realMonitors;
        this.program = program;
        this.installed = installed;
        child = launch();
        try {
            rewritten = new ScheduleRewriter(program, realMonitors, "");
        } catch (RuntimeException e) {
            child.close();
            throw e;
        }
        child.load(rewritten);
        reader = reader(child);
    }

    public Jvm jvm() {
        return installed.jvm();
    }

    public long pid() {
        return child.jvm.pid();
    }

    public JavaSource source() {
        return program.source();
    }

    /** For the runs that begin from now on. */
    public ProgramStage with(Setup wanted) {
        setup = wanted;
        return this;
    }

    public Setup setup() {
        return setup;
    }

    /**
     * A fresh run, as far as these moves take it.
     *
     * @throws UserError if it comes to something that cannot be controlled
     */
    public Position begin(List<Position.Move> moves) {
        try {
            return replay(moves);
        } catch (ChildLost lost) {
            reader.worn = true;
            return replay(moves);
        }
    }

    public Position make(Position.Move move) {
        List<Position.Move> longer =
                Stream.concat(schedule.stream(), Stream.of(move)).toList();
        try {
            child.send(Cells.of(ScheduleProtocol.MOVE).put(move.index()).put(move.choice()));
            Position position = receive(child, reader);
            schedule = longer;
            return position;
        } catch (ChildLost lost) {
            reader.worn = true;
            return replay(longer);
        }
    }

    /** The JVM's own dump of this position, taken on a copy so that no header here changes. */
    public String threadDump() {
        try (ScheduleChild twin = start()) {
            twin.send(beginning(schedule, true));
            receive(twin, reader(twin));
            twin.send(Cells.of(ScheduleProtocol.DUMP));
            return twin.receive(PATIENCE).text();
        }
    }

    private Position replay(List<Position.Move> moves) {
        if (reader.worn) {
            child.close();
            child = start();
            rehearsed = false;
        }
        reader = reader(child);
        child.send(beginning(moves, false));
        Position position = receive(child, reader);
        schedule = moves;
        // What the JDK does only once, such as loading its classes, revokes biases. On 8 and 11 that deflates monitors.
        boolean again = !rehearsed && jvm().traits().safepointsDeflate() && !reader.worn;
        rehearsed = true;
        return again ? rehearse(position, moves) : position;
    }

    private Position rehearse(Position from, List<Position.Move> moves) {
        Position position = from;
        for (int i = 0; i < 200 && !position.moves().isEmpty() && !reader.worn; i++) {
            position = make(position.moves().get(i % position.moves().size()));
        }
        if (reader.worn) {
            child.close();
            child = start();
            reader.worn = false;
        }
        return replay(moves);
    }

    private ScheduleChild start() {
        return launch().load(rewritten);
    }

    private ScheduleChild launch() {
        return new ScheduleChild(installed.patched(), realMonitors ? Flags.stepping(jvm()) : Flags.SEARCHING);
    }

    private PositionReader reader(ScheduleChild of) {
        return new PositionReader(rewritten.table, realMonitors ? jvm().layout() : Layout.COMPACT, address -> {
            of.send(Cells.of(ScheduleProtocol.PEEK).put(address));
            return of.receive(PATIENCE).word();
        });
    }

    private Cells.Builder beginning(List<Position.Move> moves, boolean forADump) {
        Cells.Builder order = setup.writeTo(Cells.of(ScheduleProtocol.BEGIN)).put(forADump);
        moves.forEach(move -> order.put(move.index()).put(move.choice()));
        return order;
    }

    private Position receive(ScheduleChild from, PositionReader with) {
        Optional<Position> position = Optional.empty();
        while (position.isEmpty()) {
            position = with.read(from.receive(PATIENCE));
        }
        rewritten.table.throwIfRefused(position.get().limit());
        return position.get();
    }

    @Override
    public void close() {
        child.close();
    }

    /** The file that has a class or a method of that name, or else the one that the user named. */
    public JavaSource fileWith(String name) {
        return program.classes().stream()
                .filter(type -> !name.isEmpty()
                        && (ClassFiles.simpleName(type.name).equals(name.replaceFirst("\\.java$", ""))
                                || type.methods.stream().anyMatch(method -> method.name.equals(name))))
                .map(type -> program.fileOf(type.name))
                .max(Comparator.comparing(SourceFile::isMain))
                .map(SourceFile::source)
                .orElse(source());
    }
}

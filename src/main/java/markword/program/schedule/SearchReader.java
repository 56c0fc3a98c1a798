package markword.program.schedule;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import markword.header.Layout;
import markword.lock.ThreadId;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.program.SourceLine;
import org.jspecify.annotations.Nullable;

/** The game's end of one child's search: its lines in, findings and doubts out. */
final class SearchReader {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final Map<HuntResult.Kind, HuntResult.Finding> findings = new ConcurrentSkipListMap<>();
    final List<HuntResult.Finding> varies = new ArrayList<>();
    final List<HuntResult.Finding> unavoidable = new ArrayList<>();
    final List<String> outputs = new ArrayList<>();
    final List<Doubt> doubts = new ArrayList<>();
    final Map<String, Set<String>> work = new TreeMap<>();
    volatile long runs;
    boolean covered;
    boolean everyOutput;
    boolean endless;

    private final SiteTable table;
    private final List<Cells> accesses = new ArrayList<>();
    private PositionReader reader;
    private @Nullable Position position;

    SearchReader(SiteTable table) {
        this.table = table;
        reader = freshReader();
    }

    /** Up to the child's verdict. */
    void readAll(ScheduleChild child, Runnable onProgress) {
        Cells cells = child.receive(PATIENCE);
        for (; cells.kind() != ScheduleProtocol.VERDICT; cells = child.receive(PATIENCE)) {
            read(cells);
            if (cells.kind() == ScheduleProtocol.PROGRESS) {
                onProgress.run();
            }
        }
        runs = cells.word();
        covered = cells.flag();
        everyOutput = cells.flag();
        endless = cells.flag();
    }

    /** Anything but a race. */
    boolean hasAFault() {
        return findings.keySet().stream().anyMatch(kind -> kind != HuntResult.Kind.RACE);
    }

    private void read(Cells cells) {
        switch (cells.kind()) {
            case ScheduleProtocol.PROGRESS -> runs = cells.word();
            case ScheduleProtocol.OUTPUT -> outputs.add(cells.text());
            case ScheduleProtocol.WORK ->
                work.computeIfAbsent(cells.text(), unused -> new TreeSet<>()).add(cells.text());
            case ScheduleProtocol.DOUBT -> doubts.add(Doubt.read(table, cells, true));
            case ScheduleProtocol.ACCESS -> accesses.add(cells);
            case ScheduleProtocol.FOUND -> found(cells);
            default -> reader.read(cells).ifPresent(read -> position = read);
        }
    }

    private void found(Cells cells) {
        ScheduleProtocol.Example example = cells.constant(ScheduleProtocol.Example.values());
        HuntResult.Kind kind = HuntResult.Kind.valueOf(
                cells.constant(ScheduleProtocol.Finding.values()).name());
        Position end = requireNonNull(position);
        Setup setup = Setup.read(cells);
        int overtaking = cells.number();
        HuntResult.Finding finding = new HuntResult.Finding(
                kind,
                setup,
                end,
                overtaking == Protocol.NONE ? null : end.taken().get(overtaking),
                cells.number(),
                accesses.isEmpty() ? null : race(),
                cells.hasMore() ? symptom(cells) : null);
        switch (example) {
            case FINDING -> findings.put(kind, finding);
            case UNAVOIDABLE -> unavoidable.add(finding);
            case VARIATION -> varies.add(finding);
        }
        accesses.clear();
        reader = freshReader();
    }

    private Position.Failure symptom(Cells cells) {
        ThreadId thread = requireNonNull(reader.threadOrNull(cells.number()));
        SourceLine told = table.sites.get(cells.number()).line();
        SourceLine thrown = table.line(cells);
        return new Position.Failure(thread, thrown.isKnown() ? thrown : told, cells.text());
    }

    private HuntResult.Race race() {
        List<HuntResult.Access> both = new ArrayList<>();
        String variable = "";
        SiteTable.Info info = SiteTable.Info.NOTHING;
        for (Cells cells : accesses) {
            ThreadId thread = requireNonNull(reader.threadOrNull(cells.number()));
            int site = cells.number();
            boolean writes = cells.flag();
            variable = reader.variable(site, cells.number(), cells.number());
            int lock = cells.number();
            info = table.info(site);
            both.add(new HuntResult.Access(
                    thread, table.sites.get(site).line(), writes, lock == Protocol.NONE ? null : reader.object(lock)));
        }
        boolean isField = info.key() != 0;
        return new HuntResult.Race(
                isField ? info.member() : variable.replaceFirst("\\[\\d+]$", ""),
                variable,
                !isField,
                both.get(0),
                both.get(1));
    }

    /** Its monitors are only in the ledger, so no word points anywhere. */
    private PositionReader freshReader() {
        return new PositionReader(table, Layout.COMPACT, address -> 0);
    }
}

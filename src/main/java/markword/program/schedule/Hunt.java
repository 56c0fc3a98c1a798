package markword.program.schedule;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import markword.header.Layout;
import markword.jvm.ChildLost;
import markword.jvm.Flags;
import markword.jvm.Jdk;
import markword.lock.ThreadId;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import markword.program.Program;
import org.jspecify.annotations.Nullable;

/** Has a child search every schedule of a program. */
public final class Hunt {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Hears of a search that takes a while. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void progress(long runs) {}

        default void found(HuntResult.Finding finding) {}
    }

    private final SiteTable table;
    private final Listener listener;
    private final Map<HuntResult.Kind, HuntResult.Finding> findings = new EnumMap<>(HuntResult.Kind.class);
    private final List<String> outputs = new ArrayList<>();
    private final List<Doubt> doubts = new ArrayList<>();
    private final List<Cells> accesses = new ArrayList<>();
    private final Map<String, Set<String>> work = new TreeMap<>();
    private PositionReader reader;
    private @Nullable Position position;
    private long runs;

    private Hunt(SiteTable table, Listener listener) {
        this.table = table;
        this.listener = listener;
        reader = freshReader();
    }

    /**
     * If this thread is interrupted, the search stops with what it has.
     *
     * @param thorough whether to go on after a failure, and to look for every output
     * @throws UserError if the program cannot be controlled
     */
    public static HuntResult run(Program program, Jdk jdk, Duration limit, boolean thorough, Listener listener) {
        ScheduleRewriter rewritten = new ScheduleRewriter(program, false);
        Hunt hunt = new Hunt(rewritten.table, listener);
        try (ScheduleChild child = new ScheduleChild(jdk, Flags.SEARCHING, rewritten, program, false)) {
            child.jvm.onInterrupt(() -> child.send(Cells.of(ScheduleProtocol.STOP)));
            child.send(Cells.of(ScheduleProtocol.HUNT).put(limit.toMillis()).put(thorough));
            Cells cells = child.receive(PATIENCE);
            for (; cells.kind() != ScheduleProtocol.VERDICT; cells = child.receive(PATIENCE)) {
                hunt.read(cells);
            }
            hunt.runs = cells.word();
            return hunt.result(cells.flag(), cells.flag());
        } catch (ChildLost lost) {
            if (!lost.ranOutOfMemory()) {
                throw lost;
            }
            hunt.doubts.add(new Doubt(Doubt.Reason.MEMORY, 0, ""));
            return hunt.result(false, false);
        }
    }

    private HuntResult result(boolean covered, boolean everyOutput) {
        HuntResult.Verdict verdict =
                covered && doubts.isEmpty() ? HuntResult.Verdict.SAFE : HuntResult.Verdict.UNDECIDED;
        return new HuntResult(
                findings.isEmpty() ? verdict : HuntResult.Verdict.FAILS,
                everyOutput && doubts.isEmpty(),
                runs,
                outputs,
                List.copyOf(findings.values()),
                doubts,
                work);
    }

    private void read(Cells cells) {
        switch (cells.kind()) {
            case ScheduleProtocol.PROGRESS -> {
                runs = cells.word();
                findings.values().forEach(listener::found);
                listener.progress(runs);
            }
            case ScheduleProtocol.OUTPUT -> outputs.add(cells.text());
            case ScheduleProtocol.WORK ->
                work.computeIfAbsent(cells.text(), unused -> new TreeSet<>()).add(cells.text());
            case ScheduleProtocol.DOUBT -> doubts.add(PositionReader.doubt(table, cells, true));
            case ScheduleProtocol.ACCESS -> accesses.add(cells);
            case ScheduleProtocol.FOUND -> found(cells);
            default -> reader.read(cells).ifPresent(read -> position = read);
        }
    }

    private void found(Cells cells) {
        HuntResult.Kind kind = HuntResult.Kind.valueOf(
                cells.constant(ScheduleProtocol.Finding.values()).name());
        Position end = requireNonNull(position);
        int overtaking = cells.number();
        findings.put(
                kind,
                new HuntResult.Finding(
                        kind,
                        end,
                        overtaking == Protocol.NONE ? null : end.taken().get(overtaking),
                        cells.number(),
                        accesses.isEmpty() ? null : race()));
        accesses.clear();
        reader = freshReader();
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

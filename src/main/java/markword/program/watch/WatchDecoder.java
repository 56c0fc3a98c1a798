package markword.program.watch;

import java.nio.charset.Charset;
import java.util.function.Consumer;
import markword.jvm.ProgramJvm;
import markword.probe.Cells;
import markword.probe.Protocol;
import markword.program.Program;
import markword.program.rewrite.Sites;
import markword.program.watch.WatchSummary.Ending;
import org.jspecify.annotations.Nullable;

/** The game's end of {@link Protocol.Watch}: lines in, events and a summary out. */
final class WatchDecoder {
    private final Cast cast;
    private final EventReader events;
    private final SummaryBuilder summary;
    private final LockTotals totals;
    private final Consumer<WatchEvent> listener;
    private final Printed out = new Printed(false);
    private final Printed err = new Printed(true);
    private @Nullable Charset charset;
    private Ending ending = Ending.FINISHED;

    private final class Printed {
        final boolean error;
        final OutputLines lines;
        int quietBeats;

        Printed(boolean error) {
            this.error = error;
            lines = new OutputLines(line -> listener.accept(new WatchEvent.Output(text(line), error)));
        }

        void add(byte[] bytes) {
            quietBeats = 0;
            lines.add(bytes, bytes.length);
        }

        void beat() {
            if (++quietBeats == 2 && lines.unfinished().length > 0) {
                listener.accept(new WatchEvent.Prompt(text(lines.unfinished()), error));
            }
        }
    }

    WatchDecoder(Program program, Sites sites, ProgramJvm jvm, Consumer<WatchEvent> listener) {
        this.listener = listener;
        cast = new Cast(sites);
        events = new EventReader(cast, jvm.jvm(), jvm.delaysBias());
        summary = new SummaryBuilder(cast, program);
        totals = new LockTotals(cast, jvm.jvm().layout());
    }

    /** Whether the JVM got as far as the program. */
    boolean hasBegun() {
        return charset != null;
    }

    String text(byte[] bytes) {
        return new String(bytes, charset == null ? Charset.defaultCharset() : charset);
    }

    void read(Cells cells) {
        switch (cells.kind()) {
            case Protocol.Watch.CHARSET -> charset = Charset.forName(cells.text());
            case Protocol.Watch.THREAD -> cast.addThread(cells);
            case Protocol.Watch.ADDRESS -> cast.addAddress(cells);
            case Protocol.Watch.LOCK -> cast.addLock(cells);
            case Protocol.Watch.USED_AT -> cast.lock(cells.number()).usedAt.add(cast.sites.get(cells.number()));
            case Protocol.Watch.EVENT, Protocol.Watch.FOLDED -> listener.accept(events.read(cells));
            case Protocol.Watch.SYNC_EVENT -> listener.accept(events.readOfASynchronizer(cells));
            case Protocol.Watch.ENDED -> ended(cast.thread(cells.number()), cells.text());
            case Protocol.Watch.OUTPUT -> (cells.flag() ? err : out).add(cells.bytes());
            case Protocol.Watch.MISSED -> summary.missed(cells);
            case Protocol.Watch.REASSIGNED -> summary.reassigned(cells);
            case Protocol.Watch.SURVIVOR -> summary.survivor(cells);
            case Protocol.Watch.CAUSE -> summary.cause(cells);
            case Protocol.Watch.ROAD -> totals.road(cells);
            case Protocol.Watch.CONTENDER -> totals.contender(cells);
            case Protocol.Watch.OVER ->
                ending = switch (cells.constant(Protocol.Watch.Ending.values())) {
                    case FINISHED -> Ending.FINISHED;
                    case HUNG -> Ending.STUCK;
                    case TIME -> Ending.TIME;
                };
            case Protocol.Watch.BEAT -> {
                out.beat();
                err.beat();
                listener.accept(new WatchEvent.Beat());
            }
            default -> throw new IllegalArgumentException("no such line: " + cells.kind());
        }
    }

    private void ended(String thread, String thrown) {
        summary.ended(thread, thrown);
        listener.accept(new WatchEvent.Ended(thread, thrown.isEmpty() ? null : thrown));
    }

    /** @param imposed how the game ended the program, if it did */
    WatchSummary finish(@Nullable Ending imposed, int status) {
        out.lines.finish();
        err.lines.finish();
        return summary.build(imposed == null ? ending : imposed, status, totals.all());
    }
}

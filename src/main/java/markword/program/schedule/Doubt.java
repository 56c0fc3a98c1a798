package markword.program.schedule;

import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.program.SourceLine;
import markword.text.Message;
import markword.text.Named;
import markword.text.TextFamily;

/**
 * Why a search proves nothing, or a run was given up.
 *
 * @param line none if no line is to blame
 * @param detail the class that there is no model of, or ""
 */
public record Doubt(Reason reason, SourceLine line, String detail) {
    public enum Reason implements Named {
        NO_MODEL,
        LIBRARY,
        INITIALISER,
        THREAD_STATE,
        UNREPEATABLE,
        ENDLESS,
        LONG_RUN,
        MANY_STATES,
        MANY_THREADS,
        MEMORY,
        STACK,
        STUCK_IN_JDK,
        TIME,
        STOPPED,
        LONG_LOOP,
        ONLY_IN_TIME,
        REFUSED,
        INPUT
    }

    private static final TextFamily<Reason> REASONS = TextFamily.of("doubt.%s", Reason.values());

    public Message message() {
        Message why = REASONS.of(reason, detail);
        return line.isKnown() ? Message.of("doubt.at-line", line, why) : why;
    }

    static Doubt read(SiteTable table, Cells cells, boolean withDetail) {
        Reason reason =
                Reason.valueOf(cells.constant(ScheduleProtocol.Doubt.values()).name());
        SourceLine line = table.sites.get(cells.number()).line();
        return new Doubt(
                reason,
                reason == Reason.TIME || reason == Reason.STOPPED ? SourceLine.NONE : line,
                withDetail ? cells.text() : "");
    }
}

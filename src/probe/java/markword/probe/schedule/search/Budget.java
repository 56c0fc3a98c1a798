package markword.probe.schedule.search;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import markword.probe.ScheduleProtocol.Doubt;
import markword.probe.schedule.runtime.Run;
import org.jspecify.annotations.Nullable;

/** How long a search may go on, and how much of its effort goes on samples. */
final class Budget {
    private static final long NANOS_BETWEEN_REPORTS = 200_000_000;
    private static final long NANOS_OF_GRACE = 700_000_000;
    /** Effort is counted in steps, and not in time, so that a search is the same each time. */
    private static final int STEPS_BEFORE_SAMPLING = 1_500;

    private static final int STEPS_TO_BEGIN_A_RUN = 30;

    private final BooleanSupplier stopAsked;
    private final long start = System.nanoTime();
    private final long nanosAfterAFault;
    private long allowedNanos;
    private long nextReport = NANOS_BETWEEN_REPORTS;
    private long searchedSteps;
    private long sampledSteps;

    /** @param millisAfterAFault how long to go on after the first finding that is not a race */
    Budget(BooleanSupplier stopAsked, long millis, long millisAfterAFault) {
        this.stopAsked = stopAsked;
        allowedNanos = TimeUnit.MILLISECONDS.toNanos(millis);
        nanosAfterAFault = TimeUnit.MILLISECONDS.toNanos(Math.min(millis, millisAfterAFault));
    }

    private long elapsed() {
        return System.nanoTime() - start;
    }

    void searched(Run run) {
        searchedSteps += run.schedule.size() + STEPS_TO_BEGIN_A_RUN;
    }

    void sampled(Run run) {
        sampledSteps += run.schedule.size() + STEPS_TO_BEGIN_A_RUN;
    }

    /** Sampling gets a third of the effort at first, and less and less as the search goes on. */
    boolean isASampleDue() {
        long share =
                Math.min((searchedSteps - STEPS_BEFORE_SAMPLING) / 2, 100 * (long) Math.sqrt((double) searchedSteps));
        return sampledSteps < share && reasonToStop() == null;
    }

    @Nullable
    Doubt reasonToStop() {
        return reasonToStop(0);
    }

    /** A run that has begun gets a little longer. */
    @Nullable
    Doubt reasonToGiveUpARun() {
        return reasonToStop(NANOS_OF_GRACE);
    }

    private @Nullable Doubt reasonToStop(long grace) {
        if (stopAsked.getAsBoolean()) {
            return Doubt.STOPPED;
        }
        return elapsed() >= allowedNanos + grace ? Doubt.TIME : null;
    }

    void foundAFault() {
        allowedNanos = Math.min(allowedNanos, elapsed() + nanosAfterAFault);
    }

    boolean goesOnAfterAFault() {
        return nanosAfterAFault > 0;
    }

    boolean isAReportDue() {
        boolean due = elapsed() > nextReport;
        nextReport = due ? elapsed() + NANOS_BETWEEN_REPORTS : nextReport;
        return due;
    }
}

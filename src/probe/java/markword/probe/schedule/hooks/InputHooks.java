package markword.probe.schedule.hooks;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.UUID;
import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.runtime.JdkCall;
import markword.probe.schedule.runtime.Run;
import markword.probe.schedule.runtime.ScheduledThread;

/**
 * What a scheduled program calls for the time and for random numbers. An input that can decide nothing has one value, so
 * that it adds no states. Any other goes by the run's seed.
 */
public final class InputHooks {
    private static final long NANOS_IN_A_MILLI = 1_000_000;
    /** How far the clock may have gone on since it was last read. */
    private static final long[] MILLIS_BETWEEN_READINGS = {0, 0, 0, 1, 1, 1, 20, 1_500};
    /** A program that watches the clock finds it ever faster, so that its wait ends. */
    private static final int READINGS_TO_A_FURTHER_MILLI = 8;

    private InputHooks() {}

    /** An input has been read that can decide something at a site. Only some of its values are tried. */
    public static void decides(int site) {
        try (ScheduledThread me = ScheduledThread.current()) {
            me.run.knowledge.doubt(ScheduleProtocol.Doubt.INPUT, site, "");
        }
    }

    public static long nanoTime() {
        try (ScheduledThread me = ScheduledThread.current()) {
            Run run = me.run;
            if (!run.image.has(ScheduleProtocol.CLOCK_DECIDES)) {
                return 0;
            }
            int pick = Math.floorMod((int) next(me), MILLIS_BETWEEN_READINGS.length);
            run.now += NANOS_IN_A_MILLI
                    * ((run.setup.seed == 0 ? 1 : MILLIS_BETWEEN_READINGS[pick])
                            + me.inputsRead / READINGS_TO_A_FURTHER_MILLI);
            return Parking.nanoTime(me);
        }
    }

    public static long currentTimeMillis() {
        return Parking.EPOCH_MILLIS + nanoTime() / NANOS_IN_A_MILLI;
    }

    public static Clock clock() {
        return clock(ZoneOffset.UTC);
    }

    public static Clock clock(ZoneId zone) {
        return Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), zone);
    }

    public static ChosenRandom generator() {
        return new ChosenRandom();
    }

    public static UUID randomUUID() {
        return new UUID(seed(), seed());
    }

    /** Sixty-four random bits. A call that asks again, to reject a value, must get others. */
    public static long seed() {
        try (ScheduledThread me = ScheduledThread.current()) {
            JdkCall call = me.call();
            long bits = me.run.image.has(ScheduleProtocol.RANDOM_DECIDES)
                    ? next(me)
                    : Hashes.mix(call.siteNumber(), call.site == null ? 0 : call.draws++);
            me.absorb(bits);
            return bits;
        }
    }

    private static long next(ScheduledThread me) {
        return Hashes.mix(me.run.setup.seed, me.id, ++me.inputsRead);
    }
}

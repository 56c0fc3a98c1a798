package markword.probe.schedule.model;

import java.util.Arrays;

/** A vector clock: for each thread, how much of what it did happens-before this point. */
public final class Clock {
    private int[] times = new int[4];

    public int of(int thread) {
        return thread < times.length ? times[thread] : 0;
    }

    public void tick(int thread) {
        grow(thread + 1);
        times[thread]++;
    }

    public void join(Clock other) {
        grow(other.times.length);
        for (int i = 0; i < other.times.length; i++) {
            times[i] = Math.max(times[i], other.times[i]);
        }
    }

    private void grow(int length) {
        if (times.length < length) {
            times = Arrays.copyOf(times, length);
        }
    }
}

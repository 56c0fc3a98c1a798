package markword.probe.schedule.hooks;

import java.util.Random;

/** Stands for a generator with no seed. It keeps no state. The methods that Java 8's Random lacks are ThreadLocalRandom's. */
public final class ChosenRandom extends Random {
    private static final long serialVersionUID = 1;

    public ChosenRandom() {
        super(0);
    }

    @Override
    protected int next(int bits) {
        return (int) (InputHooks.seed() >>> Long.SIZE - bits);
    }

    @Override
    public double nextGaussian() {
        return Math.sqrt(-2 * Math.log(1 - nextDouble())) * Math.cos(2 * Math.PI * nextDouble());
    }

    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        requireOrder(origin < bound);
        return origin + Long.remainderUnsigned(nextLong(), bound - origin);
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        requireOrder(origin < bound);
        return origin + nextDouble() * (bound - origin);
    }

    private static void requireOrder(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }
}

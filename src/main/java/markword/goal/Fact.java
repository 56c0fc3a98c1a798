package markword.goal;

/**
 * Something that is or is not so at one moment. It is immutable.
 *
 * @param <M> what a game shows of one moment
 */
public interface Fact<M> {
    boolean holds(M moment);

    /** The fewest moves that can make it so, or {@link Goal#NEVER}. It may guess low, never high. */
    default int distance(M moment) {
        return 0;
    }

    /** A fact that depends on the past gives a new one, which remembers this moment. */
    default Fact<M> after(M moment) {
        return this;
    }

    /** Whether it is not so, and this moment has made it half so. */
    default boolean cameClose(M moment) {
        return false;
    }
}

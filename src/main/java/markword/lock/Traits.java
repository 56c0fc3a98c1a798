package markword.lock;

import java.util.Arrays;
import java.util.List;
import markword.header.State;

/**
 * How one JVM behaves, as probing found it. JVMs differ within a profile, so the rules go by these and never by version.
 *
 * @param biases whether a new object is biasable
 * @param thinDepth how many times a thread can enter a lightweight lock before it inflates
 * @param hashInflates whether a first hash inflates a thin lock when the holder asks
 * @param foreignHashInflates whether it does when another thread asks
 * @param strangerInflates whether {@code wait} or {@code notify} without the lock inflates before it throws
 * @param safepointsDeflate whether every safepoint takes back idle monitors
 * @param monitorTable whether monitors are found through a table, by the object's hash
 * @param compactHeaders whether the class is kept in the mark word
 * @param oldestInflates whether any entry with a full lock stack first inflates the oldest lock on it
 * @param classHashed whether a class object is born with a hash
 */
public record Traits(
        Locking locking,
        boolean biases,
        int thinDepth,
        boolean hashInflates,
        boolean foreignHashInflates,
        boolean strangerInflates,
        boolean safepointsDeflate,
        boolean monitorTable,
        boolean compactHeaders,
        boolean oldestInflates,
        boolean classHashed) {

    /** What an uncontended lock with no bias is made of. */
    public enum Locking {
        STACK,
        LIGHTWEIGHT,
        HEAVY
    }

    /** Whether a word in this state has room for the hash. */
    public boolean showsHash(State state) {
        return switch (state) {
            case UNLOCKED -> true;
            case THIN -> locking == Locking.LIGHTWEIGHT;
            case FAT -> monitorTable;
            default -> false;
        };
    }

    public boolean showsAge(State state) {
        return showsHash(state) || state == State.BIASED || state == State.BIASABLE;
    }

    /** The states that an object can be in here, from the lightest to the heaviest. */
    public List<State> states() {
        if (biases) {
            return List.of(State.BIASABLE, State.BIASED, State.UNLOCKED, State.THIN, State.FAT);
        }
        return locking == Locking.HEAVY
                ? List.of(State.UNLOCKED, State.FAT)
                : List.of(State.UNLOCKED, State.THIN, State.FAT);
    }

    /** Equal for equal traits. A record's own {@code toString} and {@code hashCode} take 20 ms to link. */
    String key() {
        return Arrays.toString(new Object[] {
            locking,
            biases,
            thinDepth,
            hashInflates,
            foreignHashInflates,
            strangerInflates,
            safepointsDeflate,
            monitorTable,
            compactHeaders,
            oldestInflates,
            classHashed
        });
    }
}

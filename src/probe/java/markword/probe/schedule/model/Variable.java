package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.List;
import markword.probe.Protocol;
import org.jspecify.annotations.Nullable;

/** A field, an element of an array, the whole of an object, or something else that threads can race on. */
public final class Variable {
    // Keys that are no cell.
    public static final int WHOLE = -1;
    public static final int ALIVE = -2;
    public static final int EARLY_INTERRUPT = -3;
    public static final int THREAD_NUMBERS = -4;
    public static final int DEFAULT_HANDLER = -5;
    static final int PERMIT = -6;

    /** Null for a static field. */
    public final @Nullable ObjectShadow holder;

    /** The cell, or a static field's key. */
    public final int key;

    final long id;

    /** Stands for this field of every object, or every element of a family of arrays. */
    final long family;

    /** Each thread's latest access in each mode. */
    final List<Access> accesses = new ArrayList<>(2);

    public final Clock clock = new Clock();

    /** Where the program first used it. */
    public int site = Protocol.NONE;

    public boolean written;

    // The value of one that is no cell: its digest, and for showing.
    public long hash;
    public long bits;
    public @Nullable Object reference;

    boolean listed;

    Variable(@Nullable ObjectShadow holder, int key, long family) {
        this.holder = holder;
        this.key = key;
        this.family = family;
        id = Hashes.mix(holder == null ? 0 : holder.id, key);
    }

    public boolean isListed() {
        return listed;
    }
}

package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Stand-ins for identity hashes, which are the same in every run. The objects are counted as they are first hashed. A
 * run's order has a digit for each: zero for any hash, or the rank that its hash is to have among the earlier ones.
 */
public final class IdentityHashes {
    private final List<Integer> order;
    private final List<ObjectShadow> hashed = new ArrayList<>();
    private final Map<Integer, ObjectShadow> byHash = new HashMap<>();
    private final Heap heap;
    private final Knowledge knowledge;

    public IdentityHashes(List<Integer> order, Heap heap, Knowledge knowledge) {
        this.order = order;
        this.heap = heap;
        this.knowledge = knowledge;
    }

    public int of(ThreadState me, ObjectShadow object) {
        if (object.identityHash == 0) {
            int rank = hashed.size() < order.size() ? order.get(hashed.size()) : 0;
            object.identityHash =
                    rank == 0 ? Math.max(1, (int) (Hashes.mix(me.id, ++me.hashesMade) >>> 33)) : between(rank);
            hashed.add(object);
            byHash.put(object.identityHash, object);
            heap.sum += Hashes.mix(object.id, object.identityHash, -3);
        }
        me.absorb(object.identityHash);
        return object.identityHash;
    }

    private int between(int rank) {
        List<Integer> sorted = new ArrayList<>(new TreeSet<>(byHash.keySet()));
        sorted.add(0, 0);
        sorted.add(Integer.MAX_VALUE);
        int at = Math.min(rank, sorted.size() - 1);
        return (int) (((long) sorted.get(at - 1) + sorted.get(at)) / 2);
    }

    /** The program has got a number from {@code hashCode}. If that is an identity hash, the program may compare it. */
    public void seenByTheProgram(int hash) {
        ObjectShadow object = byHash.get(hash);
        if (object != null) {
            knowledge.hashesSeen.set(hashed.indexOf(object));
        }
    }

    /** The object that a number is the stand-in for, if any. */
    public @Nullable ObjectShadow owner(int hash) {
        return byHash.get(hash);
    }

    /** The next order of the hashes that the program sees, after the empty one or any other. Null after the last. */
    public static @Nullable List<Integer> after(List<Integer> order, java.util.BitSet seen) {
        List<Integer> next = new ArrayList<>();
        for (int i = 0; i < seen.length(); i++) {
            next.add(i < order.size() ? order.get(i) : Integer.valueOf(seen.get(i) ? 1 : 0));
        }
        if (order.isEmpty()) {
            return seen.cardinality() < 2 ? null : next;
        }
        for (int i = next.size() - 1; i >= 0; i = seen.previousSetBit(i - 1)) {
            next.set(i, next.get(i) % (i + 1) + 1);
            if (next.get(i) > 1) {
                return next;
            }
        }
        return null;
    }
}

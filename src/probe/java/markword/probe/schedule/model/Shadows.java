package markword.probe.schedule.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds an object's shadow. */
final class Shadows {
    private final boolean keepsHeaders;
    private final Map<Object, ObjectShadow> byIdentity = new IdentityHashMap<>();

    /** Where monitors are real, a hash would change the header. By class, and the latest used is last. */
    private final Map<Layout, List<ObjectShadow>> unhashed = new HashMap<>();

    /** The numbers in use among the objects that were first stored at each place. */
    private final Map<Long, BitSet> places = new HashMap<>();

    private @Nullable Object lastAsked;
    private @Nullable ObjectShadow lastAnswer;

    Shadows(boolean keepsHeaders) {
        this.keepsHeaders = keepsHeaders;
    }

    @Nullable
    ObjectShadow find(Object object) {
        if (object != lastAsked) {
            lastAsked = object;
            lastAnswer = mayHash(object) ? byIdentity.get(object) : search(object);
        }
        return lastAnswer;
    }

    private boolean mayHash(Object object) {
        return !keepsHeaders || Layout.of(object).internal;
    }

    private List<ObjectShadow> like(Object object) {
        return unhashed.computeIfAbsent(Layout.of(object), unused -> new ArrayList<>());
    }

    private @Nullable ObjectShadow search(Object object) {
        List<ObjectShadow> all = like(object);
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).object == object) {
                all.add(all.remove(i));
                return all.get(all.size() - 1);
            }
        }
        return null;
    }

    /** The lowest that is free, from the first of a place on. */
    long nextId(long first) {
        BitSet taken = places.computeIfAbsent(first, unused -> new BitSet());
        int number = taken.nextClearBit(0);
        taken.set(number);
        return first + number;
    }

    void release(ObjectShadow shadow) {
        requireNonNull(places.get(shadow.firstOfItsPlace)).clear((int) (shadow.id - shadow.firstOfItsPlace));
    }

    void add(ObjectShadow shadow) {
        lastAsked = null;
        if (mayHash(shadow.object)) {
            byIdentity.put(shadow.object, shadow);
        } else {
            like(shadow.object).add(shadow);
        }
    }

    void remove(ObjectShadow shadow) {
        lastAsked = null;
        byIdentity.remove(shadow.object);
    }

    List<Variable> ownFields() {
        List<Variable> fields = new ArrayList<>();
        for (ObjectShadow object : byIdentity.values()) {
            if (object.kind == Kind.OWN) {
                fields.addAll(object.variables());
            }
        }
        return fields;
    }

    void clear() {
        lastAsked = null;
        byIdentity.clear();
        unhashed.clear();
    }
}

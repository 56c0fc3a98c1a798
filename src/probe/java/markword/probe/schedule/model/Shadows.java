package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.Collection;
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

    void add(ObjectShadow shadow) {
        lastAsked = null;
        if (mayHash(shadow.object)) {
            byIdentity.put(shadow.object, shadow);
        } else {
            like(shadow.object).add(shadow);
        }
    }

    Collection<ObjectShadow> hashed() {
        return byIdentity.values();
    }

    void clear() {
        lastAsked = null;
        byIdentity.clear();
        unhashed.clear();
    }
}

package markword.probe.schedule;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import org.jspecify.annotations.Nullable;

/** The shadows of a run's objects and variables, and a digest of all their values. */
final class Heap {
    private static final int MOST_SHADOWS = 300_000;

    /** Locks, collections and atomics, in the order in which they came up. */
    final List<ObjectShadow> listed = new ArrayList<>();

    final List<Variable> listedVariables = new ArrayList<>();

    /** In a stepped run, those that were set while one thread was alone. */
    final Set<Variable> preset = new LinkedHashSet<>();

    final Map<Integer, Variable> statics = new HashMap<>();

    /** Those that the program has been given. Another version of it would be given others. */
    final Map<Integer, ObjectShadow> identityHashes = new HashMap<>();

    long sum;

    private final Run run;
    private final Set<Long> ids = new HashSet<>();
    private final Map<Object, ObjectShadow> byIdentity = new IdentityHashMap<>();

    /** Where monitors are real, a hash would change the header. The latest used is last. */
    private final List<ObjectShadow> unhashed = new ArrayList<>();

    private int count;

    Heap(Run run) {
        this.run = run;
    }

    @Nullable
    ObjectShadow known(Object object) {
        if (!run.steering.realMonitors) {
            return byIdentity.get(object);
        }
        for (int i = unhashed.size() - 1; i >= 0; i--) {
            if (unhashed.get(i).object == object) {
                unhashed.add(unhashed.remove(i));
                return unhashed.get(unhashed.size() - 1);
            }
        }
        return null;
    }

    /** One that nobody saw being made may be anyone's. */
    ObjectShadow shadow(Object object) {
        ObjectShadow shadow = known(object);
        if (shadow == null) {
            ThreadShadow me = Run.me();
            Kind kind = Kind.of(object);
            shadow = add(
                    object,
                    kind,
                    kind == Kind.VALUE || kind == Kind.OUTPUT ? contentHash(object) : me.hash,
                    Protocol.NONE);
            shadow.escaped = true;
            JdkCall call = me.innermostCall();
            if (call != null) {
                call.adopt(shadow);
            }
        }
        return shadow;
    }

    ObjectShadow made(Object object, int site) {
        ObjectShadow shadow = known(object);
        return shadow != null ? shadow : add(object, Kind.of(object), Run.me().hash, site);
    }

    private ObjectShadow add(Object object, Kind kind, long origin, int site) {
        grow();
        long id = Hashes.mix(origin, site);
        // A loop comes round to the same digest, and may make another object each time.
        if (!ids.add(id)) {
            id = Hashes.mix(id, ids.size());
            ids.add(id);
        }
        ObjectShadow shadow = new ObjectShadow(object, kind, id, site);
        if (run.steering.realMonitors) {
            unhashed.add(shadow);
        } else {
            byIdentity.put(object, shadow);
        }
        if (kind != Kind.VALUE && kind != Kind.OUTPUT) {
            Run.me().absorb(id);
        }
        return shadow;
    }

    private void grow() {
        if (++count > MOST_SHADOWS) {
            throw run.limitReached(ScheduleProtocol.Doubt.MEMORY);
        }
    }

    /** Lets go of the objects of a run that has filled the heap. */
    void forget() {
        byIdentity.clear();
        unhashed.clear();
        statics.clear();
        listed.clear();
        listedVariables.clear();
        preset.clear();
    }

    @Nullable
    ObjectShadow escape(@Nullable Object object) {
        ObjectShadow shadow = object == null || Kind.of(object) == Kind.VALUE ? null : shadow(object);
        for (ObjectShadow part = shadow; part != null; part = part.parent) {
            part.escaped = true;
        }
        return shadow;
    }

    Variable variable(@Nullable ObjectShadow holder, int key, int site) {
        Variable variable = holder == null ? statics.get(key) : holder.variable(key);
        if (variable == null) {
            grow();
            long family = holder == null || holder.kind == Kind.OWN ? key : holder.family;
            variable = new Variable(holder, key, Hashes.mix(holder == null ? 0 : holder.id, key), family);
            variable.site = site;
            if (holder == null) {
                statics.put(key, variable);
            } else {
                holder.add(variable);
            }
        }
        return variable;
    }

    void write(Variable variable, long hash) {
        long before = variable.share();
        variable.written = true;
        variable.hash = hash;
        sum += variable.share() - before;
        if (variable.holder != null) {
            variable.holder.variablesHash += variable.share() - before;
        }
    }

    /** The JDK has changed it. What was known of its elements goes into the new digest, since any may be different now. */
    void rewrite(ObjectShadow object, long hash) {
        long next = hash;
        if (object.kind == Kind.ARRAY || object.kind == Kind.UNKNOWN) {
            next = Hashes.mix(hash, object.variablesHash);
            sum -= object.variablesHash;
            object.variablesHash = 0;
            for (Variable part : object.variables()) {
                part.written = false;
            }
        }
        sum += share(object, next) - share(object, object.hash);
        object.hash = next;
    }

    private static long share(ObjectShadow object, long hash) {
        return hash == 0 ? 0 : Hashes.mix(object.id, hash, 1);
    }

    long hashOf(@Nullable Object value) {
        if (value == null) {
            return 0;
        }
        return Kind.of(value) == Kind.VALUE ? contentHash(value) : shadow(value).id;
    }

    private static long contentHash(Object value) {
        if (value instanceof Integer) {
            return Hashes.mix((Integer) value, 2);
        }
        if (value instanceof PrintStream) {
            return value == System.out ? 3 : 4;
        }
        return Hashes.mix(
                Hashes.of(value.toString()), value.getClass().getName().hashCode());
    }

    void list(ObjectShadow object) {
        if (!object.listed) {
            object.listed = true;
            listed.add(object);
        }
    }

    void list(Variable variable) {
        if (!variable.listed) {
            variable.listed = true;
            listedVariables.add(variable);
        }
    }

    /** The static fields, and those of the program's own objects, that a search has seen touched. */
    List<Variable> fields() {
        List<Variable> fields = new ArrayList<>(statics.values());
        for (ObjectShadow object : byIdentity.values()) {
            if (object.kind == Kind.OWN) {
                fields.addAll(object.variables());
            }
        }
        return fields;
    }
}

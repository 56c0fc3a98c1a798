package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import markword.probe.Protocol;
import org.jspecify.annotations.Nullable;

/** All that is known of one object. */
public final class ObjectShadow {
    public final Object object;
    public final Layout layout;
    public final Kind kind;
    public final int cells;

    /** It goes by where the object was first stored, or else by its maker's past, so that equal states have equal ids. */
    public final long id;

    /** Stands for all the objects of its class that are made or stored at one place, in every run. */
    final long family;

    final ThreadState maker;

    /** Where it was made or, once the program locks it, where it was first locked. */
    public int site = Protocol.NONE;

    /** Whether another thread may have a reference to it. */
    public boolean escaped;

    boolean written;

    /** The object that it is a view, an iterator or a part of. */
    public @Nullable ObjectShadow source;

    /** Of a lock that is taken on trust, or of a part of one. */
    public @Nullable ObjectShadow sync;

    /** The conditions of a synchronizer, or the arrays that an opaque object may have kept. */
    public List<ObjectShadow> parts = Collections.emptyList();

    /** The part of the heap's digest that is its cells. */
    long cellsHash;

    /** Digests what it has besides. */
    public long hash;

    int identityHash;
    public int birthSite = Protocol.NONE;
    public int birthIndex = Protocol.NONE;
    boolean listed;

    // For the collection of garbage.
    long firstOfItsPlace;
    int reachedIn;
    int onAStackAt;
    long modCountBase;
    boolean freed;

    private @Nullable Map<Integer, Variable> variables;
    private @Nullable Monitor monitor;

    ObjectShadow(Object object, Layout layout, long id, long family, ThreadState maker) {
        this.object = object;
        this.layout = layout;
        this.id = id;
        this.family = family;
        this.maker = maker;
        kind = layout.kind;
        cells = kind == Kind.ARRAY ? java.lang.reflect.Array.getLength(object) : layout.slots.length;
    }

    /** Where its data really is. */
    public ObjectShadow root() {
        return source == null ? this : source.root();
    }

    /** Whether it, or what it is a view of, is shared. */
    public boolean reachesShared() {
        return escaped || (source != null && source.reachesShared());
    }

    public void addPart(ObjectShadow part) {
        if (!parts.contains(part)) {
            parts = new ArrayList<>(parts);
            parts.add(part);
        }
    }

    public Monitor monitor() {
        if (monitor == null) {
            monitor = new Monitor();
        }
        return monitor;
    }

    public boolean isLockedByTheProgram() {
        return monitor != null && monitor.shown;
    }

    public long contentsHash() {
        return cellsHash + hash;
    }

    /** Null for an element. */
    public Layout.@Nullable Slot slot(int cell) {
        return cell < 0 || cell >= layout.slots.length ? null : layout.slots[cell];
    }

    public Variable variable(int key) {
        if (variables == null) {
            variables = new LinkedHashMap<>();
        }
        Variable variable = variables.get(key);
        if (variable == null) {
            Layout.Slot slot = slot(key);
            long ofAll = key < Variable.WHOLE ? key : family;
            variable = new Variable(this, key, slot == null ? ofAll : slot.family);
            variables.put(key, variable);
        }
        return variable;
    }

    @Nullable
    Variable wholeIfTouched() {
        return variables == null ? null : variables.get(Variable.WHOLE);
    }

    Collection<Variable> variables() {
        return variables == null ? Collections.<Variable>emptyList() : variables.values();
    }
}

package markword.probe.schedule.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;
import org.jspecify.annotations.Nullable;

/**
 * The shadows of a run's objects, and a digest of what is in them.
 *
 * <p>An object that the JDK makes has no shadow while only the JDK's own frames refer to it. Until then it is part of its
 * thread's stack, which is a function of what the thread has read. It gets one when it is stored in an object that has
 * one, or is handed to the program, and the digest then takes in its real fields. So what the JDK keeps in its caches,
 * and the garbage that a call leaves, are no part of any state.
 */
public final class Heap {
    private static final int MOST_SHADOWS = 300_000;

    public final Listing listing = new Listing();
    public final Sharing sharing;
    public final Constants constants;
    public long sum;

    /** How often a shared cell has changed. */
    public long changes;

    /** Only the search of a program that is meant to run for ever collects any. */
    public @Nullable Garbage garbage;

    final Map<Integer, Variable> statics = new HashMap<>();
    private final Shadows shadows;
    private final Supplier<Error> full;

    private final Knowledge knowledge;

    private final Deque<ObjectShadow> unread = new ArrayDeque<>();
    private int count;

    /** @param full ends the run, and gives what to throw */
    public Heap(Knowledge knowledge, boolean keepsHeaders, Supplier<Error> full) {
        this.full = full;
        this.knowledge = knowledge;
        shadows = new Shadows(keepsHeaders);
        constants = new Constants(knowledge);
        sharing = new Sharing(shadows, knowledge);
    }

    public @Nullable ObjectShadow known(Object object) {
        ObjectShadow shadow = shadows.find(object);
        if (shadow != null && shadow.freed) {
            knowledge.doubt(
                    ScheduleProtocol.Doubt.NO_MODEL,
                    Protocol.NONE,
                    object.getClass().getTypeName());
        }
        return shadow;
    }

    private ObjectShadow seenBy(ThreadState me, ObjectShadow shadow) {
        if (garbage != null) {
            me.cameBy(shadow);
        }
        return shadow;
    }

    /** Forgets an object that only one thread has had. If that uses it again, it is read again. */
    public void discard(ObjectShadow shadow) {
        shadow.written = false;
        count--;
        free(shadow);
    }

    void free(ObjectShadow shadow) {
        if (shadow.freed) {
            return;
        }
        sum -= shadow.cellsHash;
        shadows.release(shadow);
        shadow.freed = true;
        if (!shadow.written) {
            // Such as an empty array that all lists share.
            shadows.remove(shadow);
        }
    }

    /** One that nobody saw being made may be anyone's. */
    public ObjectShadow shadow(ThreadState me, Object object) {
        ObjectShadow shadow = known(object);
        if (shadow == null) {
            Layout layout = Layout.of(object);
            boolean lasts = layout.kind.isConstant() || layout.kind == Kind.OUTPUT;
            shadow = add(me, object, layout, lasts ? Constants.content(object, layout) : me.hash, layout.hash);
            if (!lasts) {
                me.absorb(shadow.id);
            }
            readNew(me);
            sharing.escape(shadow);
        }
        return seenBy(me, shadow);
    }

    /** One that only this thread has. */
    public ObjectShadow made(ThreadState me, Object object, int site) {
        ObjectShadow shadow = known(object);
        if (shadow == null) {
            shadow = add(me, object, Layout.of(object), Hashes.mix(me.hash, site), Hashes.mix(site, -1));
            shadow.site = site;
            me.absorb(shadow.id);
            readNew(me);
        }
        return seenBy(me, shadow);
    }

    /** The static fields of one of the JDK's classes. */
    public void addStatics(ThreadState me, Class<?> type) {
        ObjectShadow shadow = add(me, type, Layout.ofStatics(type), 0, 0);
        readNew(me);
        sharing.escape(shadow);
    }

    private ObjectShadow add(ThreadState me, Object object, Layout layout, long place, long family) {
        if (++count > MOST_SHADOWS) {
            throw full.get();
        }
        // An id that goes by another would be new on every lap of an endless loop.
        long first = Hashes.mix(
                garbage == null || layout.kind.isConstant() ? place : family,
                layout.hash,
                layout.kind == Kind.ARRAY ? java.lang.reflect.Array.getLength(object) : 0);

        ObjectShadow shadow = new ObjectShadow(object, layout, shadows.nextId(first), family, me);
        shadow.firstOfItsPlace = first;
        shadows.add(shadow);
        if (garbage != null) {
            garbage.add(shadow);
        }
        unread.add(shadow);
        while (me.forgetUnseen(object)) {
            me.take(shadow);
        }
        return shadow;
    }

    /** Takes the cells of each new shadow into the digest. They may refer to further new objects. */
    private void readNew(ThreadState me) {
        for (ObjectShadow shadow = unread.poll(); shadow != null; shadow = unread.poll()) {
            shadow.cellsHash = share(me, shadow, 0, shadow.cells);
            sum += shadow.cellsHash;
            Synchronizers.link(this, shadow);
        }
    }

    long share(ThreadState me, ObjectShadow holder, int from, int to) {
        long share = 0;
        for (int cell = from; cell < to; cell++) {
            long value = value(me, holder, cell);
            share += value == 0 ? 0 : Hashes.mix(holder.id, cell, value);
        }
        return share;
    }

    private long value(ThreadState me, ObjectShadow holder, int cell) {
        Object object = holder.layout.reference(holder.object, cell);
        if (object == null) {
            return holder.layout.bits(holder.object, cell) - (garbage == null ? 0 : garbage.base(holder, cell));
        }
        Layout layout = Layout.of(object);
        if (layout.kind.isConstant() || layout.kind == Kind.OUTPUT) {
            return constants.hash(object, layout);
        }
        ObjectShadow shadow = known(object);
        Layout.Slot slot = holder.slot(cell);
        return seenBy(
                        me,
                        shadow != null
                                ? shadow
                                : add(
                                        me,
                                        object,
                                        layout,
                                        Hashes.mix(holder.id, cell),
                                        slot == null ? holder.family + 1 : slot.family))
                .id;
    }

    /** What a reader of some cells learns. */
    public long read(ThreadState me, ObjectShadow holder, int from, int to) {
        long share = share(me, holder, from, to);
        if (!unread.isEmpty()) {
            readNew(me);
            sharing.escapeFrom(holder, from, to);
        }
        return share;
    }

    /** The write itself comes after the hook. {@link #settle} takes it in, at the thread's next one. */
    public void willWrite(ThreadState me, ObjectShadow holder, int from, int to) {
        me.writingShare = read(me, holder, from, to);
        me.writing = holder;
        me.writingFrom = from;
        me.writingTo = to;
    }

    public void settle(ThreadState me) {
        ObjectShadow holder = me.writing;
        if (holder != null) {
            me.writing = null;
            change(me, holder, me.writingFrom, me.writingTo, me.writingShare);
        }
    }

    /** Whether an object's cells have changed without a hook. */
    public boolean reread(ThreadState me, ObjectShadow holder) {
        return change(me, holder, 0, holder.cells, holder.cellsHash);
    }

    private boolean change(ThreadState me, ObjectShadow holder, int from, int to, long before) {
        long difference = read(me, holder, from, to) - before;
        holder.cellsHash += difference;
        sum += difference;
        if (difference != 0) {
            changed(me, holder);
            sharing.escapeFrom(holder, from, to);
        }
        return difference != 0;
    }

    private void changed(ThreadState me, ObjectShadow holder) {
        holder.written = true;
        if (holder.escaped) {
            changes++;
            me.changedSomething();
        }
    }

    /** Gives an object a new digest of what it has besides its cells. */
    public void rewrite(ThreadState me, ObjectShadow object, long hash) {
        if (hash != object.hash) {
            sum += Hashes.mix(object.id, hash, -1) - (object.hash == 0 ? 0 : Hashes.mix(object.id, object.hash, -1));
            object.hash = hash;
            changed(me, object);
        }
    }

    /** Of a variable that is no cell. */
    public void write(Variable variable, long hash) {
        sum += (hash == 0 ? 0 : Hashes.mix(variable.id, hash, -2))
                - (variable.hash == 0 ? 0 : Hashes.mix(variable.id, variable.hash, -2));
        variable.written = true;
        variable.hash = hash;
    }

    public Variable staticVariable(int key) {
        Variable variable = statics.get(key);
        if (variable == null) {
            variable = new Variable(null, key, key);
            statics.put(key, variable);
        }
        return variable;
    }

    public long hashOf(ThreadState me, @Nullable Object value) {
        if (value == null) {
            return 0;
        }
        Layout layout = Layout.of(value);
        return layout.kind.isConstant() ? constants.hash(value, layout) : shadow(me, value).id;
    }

    /** Lets go of the objects of a run that has filled the heap. */
    public void forget() {
        shadows.clear();
        statics.clear();
        listing.clear();
    }

    /** The static fields, and those of the program's own objects, that a search has seen the program touch. */
    public List<Variable> fields() {
        List<Variable> fields = new ArrayList<>(statics.values());
        fields.addAll(shadows.ownFields());
        fields.removeIf(field -> field.site == Protocol.NONE || field.key < 0);
        return fields;
    }

    /** Null for a constant. */
    public @Nullable ObjectShadow escape(ThreadState me, @Nullable Object object) {
        ObjectShadow shadow = object == null || Layout.of(object).kind.isConstant() ? null : shadow(me, object);
        if (shadow != null) {
            sharing.escape(shadow);
        }
        return shadow;
    }
}

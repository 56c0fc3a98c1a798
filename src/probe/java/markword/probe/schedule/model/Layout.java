package markword.probe.schedule.model;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import markword.probe.Protocol;
import markword.probe.gate.Memory;
import org.jspecify.annotations.Nullable;

/** Where the objects of one class keep the state that is followed. Their cells are fields or elements, counted from zero. */
public final class Layout {
    public static final class Slot {
        public final String owner;
        public final String name;
        final long family;
        public final boolean isFinal;
        public final boolean isVolatile;
        public final boolean isOwn;

        /** Whether a race on it is no fault of the program's. */
        public final boolean benign;

        /** Whether only the thread that it is a field of ever uses it. */
        public final boolean threadLocal;

        final long offset;
        final char type;

        private Slot(Field field) {
            Class<?> declaring = field.getDeclaringClass();
            owner = declaring.getName().replace('.', '/');
            name = field.getName();
            family = Hashes.mix(Hashes.of(owner), Hashes.of(name));
            isFinal = Modifier.isFinal(field.getModifiers());
            isVolatile = Modifier.isVolatile(field.getModifiers()) && declaring != Thread.class;
            isOwn = Kind.isOwn(declaring);
            benign = !isOwn && (isPartlyFollowed(declaring) || isCache(field));
            threadLocal = declaring == Thread.class && name.contains("hreadLocal");
            offset = Modifier.isStatic(field.getModifiers())
                    ? Memory.staticFieldOffset(field)
                    : Memory.objectFieldOffset(field);
            type = code(field.getType());
        }
    }

    /** Of a thread, an exception or a reference. The JVM changes the other fields, where no hook can see. */
    private static final Pattern FOLLOWED = Pattern.compile(
            "name|target|holder|task|daemon|priority|uncaughtExceptionHandler|.*hreadLocal.*|detailMessage|cause|referent");

    /** By name, since a class that is a key gets hashed, and a program's classes are new in each run. */
    private static final Map<String, Layout> KNOWN = new HashMap<>();

    public final Kind kind;

    /** Those of a superclass come first, so a field has the same index in every subclass. */
    public final Slot[] slots;

    /** Whether {@code hashCode} gives the identity hash, and that would differ from one run to the next. */
    public final boolean hashesByIdentity;

    /** Whether a call on it may change it, or what it wraps. */
    public final boolean mutable;

    /** Whether no program can be shown its header. */
    final boolean internal;

    final long hash;
    // The cells by which a collection and its iterators notice a change, or none.
    final int modCount;
    final int expectedModCount;
    private final char elementType;
    private final long base;
    private final int scale;

    private Layout(Class<?> type, Kind kind, List<Slot> fields) {
        this.kind = kind;
        slots = fields.toArray(new Slot[0]);
        hash = Hashes.of(type.getName());
        modCount = jdksCell("modCount");
        expectedModCount = jdksCell("expectedModCount");
        boolean changes = kind == Kind.ARRAY
                || kind == Kind.OPAQUE
                || type.getName().startsWith("java.util.concurrent.")
                || type.getName().contains("$Synchronized");
        for (Slot slot : slots) {
            changes |= !slot.isFinal && !slot.benign;
        }
        mutable = changes && kind != Kind.OWN;
        hashesByIdentity = !kind.isConstant() && kind != Kind.OUTPUT && inheritsHashCode(type);
        internal = Thread.class.isAssignableFrom(type)
                || (kind == Kind.JDK
                        && !Kind.isOwn(type)
                        && !Modifier.isPublic(type.getModifiers())
                        && !Collection.class.isAssignableFrom(type)
                        && !Map.class.isAssignableFrom(type));
        elementType = type.isArray() ? code(type.getComponentType()) : 0;
        base = type.isArray() ? Memory.arrayBaseOffset(type) : 0;
        scale = type.isArray() ? Memory.arrayIndexScale(type) : 0;
    }

    private int jdksCell(String name) {
        for (int i = 0; i < slots.length; i++) {
            if (!slots[i].isOwn && slots[i].name.equals(name)) {
                return i;
            }
        }
        return Protocol.NONE;
    }

    public static Layout of(Object object) {
        Layout layout = KNOWN.get(object.getClass().getName());
        if (layout == null) {
            Kind kind = Kind.of(object);
            List<Slot> slots = new ArrayList<>();
            boolean hasCells = !kind.isConstant() && kind != Kind.OUTPUT && kind != Kind.SYNC;
            for (Class<?> type = object.getClass(); hasCells && type != null; type = type.getSuperclass()) {
                if (Kind.isOwn(type) || Kind.hasHooks(type) || type == java.lang.ref.Reference.class) {
                    slots.addAll(0, fields(type, false));
                }
            }
            layout = new Layout(object.getClass(), kind, slots);
            KNOWN.put(object.getClass().getName(), layout);
        }
        return layout;
    }

    /** A class's static fields are in its Class object. */
    static Layout ofStatics(Class<?> type) {
        String key = "static ".concat(type.getName());
        if (!KNOWN.containsKey(key)) {
            KNOWN.put(key, new Layout(type, Kind.JDK, fields(type, true)));
        }
        return KNOWN.getOrDefault(key, Layout.of(type));
    }

    private static List<Slot> fields(Class<?> type, boolean statics) {
        List<Slot> slots = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == statics
                    && (!isPartlyFollowed(type)
                            || FOLLOWED.matcher(field.getName()).matches())) {
                slots.add(new Slot(field));
            }
        }
        return slots;
    }

    private static boolean isPartlyFollowed(Class<?> type) {
        return type == Thread.class
                || type == Throwable.class
                || type == java.lang.ref.Reference.class
                || type.getName().equals("java.lang.Thread$FieldHolder");
    }

    /** A view or a size that a collection works out on first use. Whichever thread stores it, it is the same. */
    private static boolean isCache(Field field) {
        Class<?> holder = field.getDeclaringClass();
        boolean view = Map.class.isAssignableFrom(holder)
                && (Collection.class.isAssignableFrom(field.getType()) || Map.class.isAssignableFrom(field.getType()));
        return view || holder.getName().endsWith("$EntrySetView");
    }

    private static boolean inheritsHashCode(Class<?> type) {
        try {
            Class<?> declaring = type.getMethod("hashCode").getDeclaringClass();
            return declaring == Object.class || declaring == Enum.class;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static char code(Class<?> type) {
        return type.isPrimitive()
                ? Array.newInstance(type, 0).getClass().getName().charAt(1)
                : 'L';
    }

    /**
     * The cell of a field, or none if it is not followed.
     *
     * @param owner the class that an instruction names, which may have inherited the field
     */
    public int cell(Object object, String owner, String name) {
        Class<?> named = object instanceof Class ? (Class<?>) object : object.getClass();
        while (named != null && !named.getName().equals(owner.replace('/', '.'))) {
            named = named.getSuperclass();
        }
        for (; named != null; named = named.getSuperclass()) {
            for (int i = 0; i < slots.length; i++) {
                if (slots[i].name.equals(name)
                        && slots[i].owner.equals(named.getName().replace('.', '/'))) {
                    return i;
                }
            }
        }
        return Protocol.NONE;
    }

    public int cellAt(long offset) {
        for (int i = 0; i < slots.length; i++) {
            if (slots[i].offset == offset) {
                return i;
            }
        }
        return kind == Kind.ARRAY ? (int) ((offset - base) / scale) : Protocol.NONE;
    }

    /** As a descriptor spells it, with L for any reference. */
    public char type(int cell) {
        return kind == Kind.ARRAY ? elementType : slots[cell].type;
    }

    private long offset(int cell) {
        return kind == Kind.ARRAY ? base + (long) cell * scale : slots[cell].offset;
    }

    /** Null for a cell that holds a number. */
    public @Nullable Object reference(Object object, int cell) {
        return type(cell) == 'L' ? Memory.getObject(object, offset(cell)) : null;
    }

    /** Zero for a cell that holds a reference. */
    public long bits(Object object, int cell) {
        switch (type(cell)) {
            case 'L':
                return 0;
            case 'J':
            case 'D':
                return Memory.getLong(object, offset(cell));
            case 'I':
            case 'F':
                return Memory.getInt(object, offset(cell));
            case 'S':
            case 'C':
                return Memory.getShort(object, offset(cell));
            default:
                return Memory.getByte(object, offset(cell));
        }
    }
}

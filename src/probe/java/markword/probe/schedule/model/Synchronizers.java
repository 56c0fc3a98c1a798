package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import markword.probe.gate.Memory;
import org.jspecify.annotations.Nullable;

/** Reads an AbstractQueuedSynchronizer's own fields. Their names changed in JDK 14, and a state may be a long from 25. */
public final class Synchronizers {
    private static final long ABSENT = -1;
    private static final Map<String, Long> OFFSETS = new HashMap<>();

    public static final class Node {
        public final ThreadState thread;
        public final boolean shared;
        final int status;

        Node(ThreadState thread, boolean shared, int status) {
            this.thread = thread;
            this.shared = shared;
            this.status = status;
        }
    }

    private Synchronizers() {}

    /** Ties a new lock, or a new part of one, to its synchronizer. */
    static void link(Heap heap, ObjectShadow shadow) {
        if (shadow.kind == Kind.SYNC) {
            heap.rewrite(shadow.maker, shadow, fingerprint(shadow));
        }
        boolean isCondition = shadow.object instanceof Condition;
        boolean isWhole = shadow.kind == Kind.LOCK || shadow.kind == Kind.SYNCHRONIZER;
        if (isCondition || isWhole || shadow.object instanceof Lock) {
            for (ObjectShadow sync : heap.sharing.referents(shadow, 0, shadow.cells)) {
                if (sync.kind == Kind.SYNC) {
                    shadow.sync = sync;
                    sync.source = isWhole ? shadow : sync.source;
                    if (isCondition) {
                        sync.addPart(shadow);
                    }
                }
            }
        }
    }

    public static long state(Object sync) {
        long offset = offset(sync, "state");
        return sync instanceof AbstractQueuedSynchronizer ? Memory.getInt(sync, offset) : Memory.getLong(sync, offset);
    }

    /** Who holds it exclusively, if the object is a synchronizer. */
    public static @Nullable ThreadState owner(@Nullable Object sync) {
        return sync instanceof AbstractOwnableSynchronizer
                ? ThreadState.behind(field(sync, "exclusiveOwnerThread"))
                : null;
    }

    /** From the head to the tail. Only the links backwards are always right. */
    public static List<Node> queue(Object sync) {
        List<Node> nodes = new ArrayList<>();
        for (Object node = field(sync, "tail"); node != null; node = field(node, "prev")) {
            ThreadState thread = thread(node);
            if (thread != null) {
                boolean old = offset(node, "waitStatus") != ABSENT;
                boolean shared = old
                        ? field(node, "nextWaiter") != null
                        : node.getClass().getName().endsWith("SharedNode");
                nodes.add(0, new Node(thread, shared, status(node)));
            }
        }
        return nodes;
    }

    public static List<ThreadState> waiters(Object condition) {
        List<ThreadState> threads = new ArrayList<>();
        for (Object node = field(condition, "firstWaiter"); node != null; node = field(node, "nextWaiter")) {
            ThreadState thread = thread(node);
            // CONDITION is -2 in the old nodes, and COND is the bit 2 in the new.
            if (thread != null && (status(node) == -2 || (status(node) > 0 && (status(node) & 2) != 0))) {
                threads.add(thread);
            }
        }
        return threads;
    }

    /** Equal states, owners and queues give equal digests, however the nodes came to be. */
    public static long fingerprint(ObjectShadow shadow) {
        Object sync = shadow.object;
        Object head = field(sync, "head");
        ThreadState owner = owner(sync);
        long hash = Hashes.mix(state(sync), owner == null ? 0 : owner.id);
        for (Node node : queue(sync)) {
            hash = Hashes.mix(hash, node.thread.id, node.status + (head == null ? 0 : 8L * status(head)));
        }
        for (ObjectShadow condition : shadow.parts) {
            for (ThreadState waiter : waiters(condition.object)) {
                hash = Hashes.mix(hash, condition.id, waiter.id);
            }
        }
        return hash;
    }

    private static @Nullable ThreadState thread(Object node) {
        return ThreadState.behind(field(node, offset(node, "waiter") == ABSENT ? "thread" : "waiter"));
    }

    private static int status(Object node) {
        long offset = offset(node, "status");
        return Memory.getInt(node, offset == ABSENT ? offset(node, "waitStatus") : offset);
    }

    /** Null if it has no such field. */
    public static @Nullable Object field(Object holder, String name) {
        long offset = offset(holder, name);
        return offset == ABSENT ? null : Memory.getObject(holder, offset);
    }

    /** Negative if it has no such field. */
    public static long offset(Object holder, String name) {
        String key = holder.getClass().getName().concat(name);
        Long offset = OFFSETS.get(key);
        if (offset == null) {
            offset = ABSENT;
            for (Class<?> type = holder.getClass(); type != null; type = type.getSuperclass()) {
                for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                    offset = field.getName().equals(name) && !Kind.isOwn(type)
                            ? Memory.objectFieldOffset(field)
                            : offset;
                }
            }
            OFFSETS.put(key, offset);
        }
        return offset;
    }
}

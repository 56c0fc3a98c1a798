package markword.probe.schedule.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import markword.probe.Protocol;
import org.jspecify.annotations.Nullable;

/**
 * Takes what a program can no longer reach out of the heap's digest, and frees its id. Without that, a loop that runs for
 * ever and makes objects would never come back to a state that has been seen.
 *
 * <p>A thread's stack can refer only to what the thread has come by since the top of its loop, and to what it had then.
 * An object could also be kept where no hook sees. If one that was changed turns up again, nothing is proved.
 */
public final class Garbage {
    /** A heap that has grown this large is not going to repeat. */
    private static final int MOST_LIVE = 1_000;

    private final List<ObjectShadow> live = new ArrayList<>();
    private final Heap heap;
    private final Knowledge knowledge;
    private int round;

    public Garbage(Heap heap, Knowledge knowledge) {
        this.heap = heap;
        this.knowledge = knowledge;
    }

    void add(ObjectShadow shadow) {
        live.add(shadow);
    }

    /** @param outsideCollections whether no thread can have a collection's count of changes on its stack */
    public void collect(List<? extends ThreadState> threads, boolean outsideCollections) {
        if (live.size() > MOST_LIVE) {
            return;
        }
        round++;
        Deque<ObjectShadow> next = new ArrayDeque<>();
        for (ObjectShadow shadow : live) {
            reach(mayGo(shadow) ? null : shadow, next);
        }
        for (Variable field : heap.statics.values()) {
            reach(shadowOf(field.reference), next);
        }
        for (ThreadState thread : threads) {
            for (int i = 0; i < thread.onItsStack.size() && !thread.ended; i++) {
                reach(thread.onItsStack.get(i), next);
            }
        }
        boolean iterates = !outsideCollections;
        for (ObjectShadow shadow = next.poll(); shadow != null; shadow = next.poll()) {
            for (int cell = 0;
                    cell < shadow.cells && (shadow.kind != Kind.ARRAY || shadow.layout.type(0) == 'L');
                    cell++) {
                reach(shadowOf(shadow.layout.reference(shadow.object, cell)), next);
            }
            reach(shadow.source, next);
            for (ObjectShadow part : shadow.parts) {
                reach(part, next);
            }
            iterates |= shadow.layout.expectedModCount != Protocol.NONE;
        }
        sweep(!iterates && !knowledge.knows(Knowledge.Fact.COPIES_MOD_COUNTS));
    }

    private void sweep(boolean restartCounts) {
        int kept = 0;
        for (ObjectShadow shadow : live) {
            if (shadow.reachedIn != round || shadow.freed) {
                heap.free(shadow);
                continue;
            }
            live.set(kept++, shadow);
            if (restartCounts && shadow.layout.modCount != Protocol.NONE) {
                restartModCount(shadow);
            }
        }
        live.subList(kept, live.size()).clear();
    }

    private void restartModCount(ObjectShadow shadow) {
        int cell = shadow.layout.modCount;
        long before = heap.share(shadow.maker, shadow, cell, cell + 1);
        shadow.modCountBase = shadow.layout.bits(shadow.object, cell);
        shadow.cellsHash -= before;
        heap.sum -= before;
    }

    private static boolean mayGo(ObjectShadow shadow) {
        boolean plain = shadow.kind == Kind.ARRAY || shadow.kind == Kind.JDK || shadow.kind == Kind.OWN;
        return plain
                && shadow.sync == null
                && shadow.identityHash == 0
                && !(shadow.object instanceof Thread)
                && !(shadow.object instanceof Class);
    }

    private @Nullable ObjectShadow shadowOf(@Nullable Object object) {
        return object == null || Layout.of(object).kind.isConstant() ? null : heap.known(object);
    }

    private void reach(@Nullable ObjectShadow shadow, Deque<ObjectShadow> next) {
        if (shadow != null && shadow.reachedIn != round) {
            shadow.reachedIn = round;
            next.add(shadow);
        }
    }

    /**
     * What to take from a cell before it is digested. A collection's {@code modCount} only grows, and all that counts is
     * whether an iterator's copy still equals it. So both count from the last moment at which there was no iterator.
     */
    long base(ObjectShadow holder, int cell) {
        if (cell != holder.layout.modCount && cell != holder.layout.expectedModCount) {
            return 0;
        }
        boolean isACopy = cell == holder.layout.expectedModCount
                || holder.object.getClass().getName().contains("SubList");
        ObjectShadow counted = isACopy ? shadowOf(Synchronizers.field(holder.object, "this$0")) : holder;
        if (counted == null
                || counted.layout.modCount == Protocol.NONE
                || (isACopy && cell == holder.layout.modCount)) {
            knowledge.learn(Knowledge.Fact.COPIES_MOD_COUNTS);
            return 0;
        }
        return counted.modCountBase;
    }
}

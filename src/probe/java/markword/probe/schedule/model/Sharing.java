package markword.probe.schedule.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import markword.probe.Protocol;
import markword.probe.ScheduleProtocol;

/** Which objects another thread may have a reference to. */
public final class Sharing {
    private final Shadows shadows;
    private final Knowledge knowledge;

    Sharing(Shadows shadows, Knowledge knowledge) {
        this.shadows = shadows;
        this.knowledge = knowledge;
    }

    /** It is shared from now on, and so is all that it refers to. */
    public void escape(ObjectShadow first) {
        if (first.escaped) {
            return;
        }
        Deque<ObjectShadow> next = new ArrayDeque<>();
        first.escaped = true;
        for (ObjectShadow shadow = first; shadow != null; shadow = next.poll()) {
            List<ObjectShadow> reached = referents(shadow, 0, shadow.cells);
            reached.addAll(shadow.parts);
            reached.addAll(
                    shadow.source == null
                            ? Collections.<ObjectShadow>emptyList()
                            : Collections.singleton(shadow.source));
            for (ObjectShadow part : reached) {
                if (!part.escaped) {
                    part.escaped = true;
                    next.add(part);
                }
            }
        }
    }

    void escapeFrom(ObjectShadow holder, int from, int to) {
        if (holder.escaped && from < to && (to - from > 1 || holder.layout.type(from) == 'L')) {
            for (ObjectShadow part : referents(holder, from, to)) {
                escape(part);
            }
        }
    }

    /** A thread's thread-locals are its own, however shared the thread is. */
    public List<ObjectShadow> referents(ObjectShadow holder, int from, int to) {
        List<ObjectShadow> referents = new ArrayList<>();
        for (int cell = from; cell < to && (holder.kind != Kind.ARRAY || holder.object instanceof Object[]); cell++) {
            Object object = holder.layout.reference(holder.object, cell);
            Layout.Slot slot = holder.slot(cell);
            ObjectShadow shadow = object == null
                            || (slot != null && slot.threadLocal)
                            || Layout.of(object).kind.isConstant()
                    ? null
                    : shadows.find(object);
            if (shadow != null) {
                referents.add(shadow);
            }
        }
        return referents;
    }

    /** Two threads can also come by one object through a cache of the JDK's, which no hook sees. */
    public boolean isShared(ThreadState me, ObjectShadow shadow) {
        if (!shadow.escaped && shadow.maker != me) {
            if (shadow.written && !shadow.layout.internal && shadow.kind != Kind.ARRAY) {
                knowledge.doubt(
                        ScheduleProtocol.Doubt.NO_MODEL,
                        Protocol.NONE,
                        shadow.object.getClass().getTypeName());
            }
            escape(shadow);
        }
        return shadow.escaped;
    }
}

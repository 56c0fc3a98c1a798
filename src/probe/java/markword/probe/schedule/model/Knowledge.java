package markword.probe.schedule.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import markword.probe.ScheduleProtocol.Doubt;

/**
 * What a search has learnt from all its runs, which decides where it must branch. Whenever that grows, the search
 * starts again, so the pass that gives the verdict branched everywhere that it had to.
 *
 * <p>A variable that has been in a race is a branch at every access. Any other needs none. But two paths to one state
 * may have ordered their threads differently, and only one is followed on. So where no one lock guards a variable,
 * its accesses are part of the state until their thread's next branch, and that comes before its next unlock.
 */
public final class Knowledge {
    /** Something that a program does, which makes the order of some operations matter. */
    public enum Fact {
        INTERRUPTS,
        /** It tries a lock, or asks about one. */
        PROBES_LOCKS,
        LOCKS_THREADS,
        /** It takes a step while System.out is locked for it, in a toString. */
        HOLDS_OUTPUT,
        COMPARES_IDENTITIES,
        LOOKS_INSIDE_POOLS,
        /** It has a view or an iterator whose count of changes cannot be traced to its collection. */
        COPIES_MOD_COUNTS
    }

    /** How much of what has been printed is part of a state. */
    public enum Printing {
        IGNORED,
        /** Which lines, and not their order. */
        LINES,
        EXACT
    }

    private static final int MOST_VARIABLES = 200_000;

    public static final class Reason {
        public final int site;
        public final String detail;

        public Reason(int site, String detail) {
            this.site = site;
            this.detail = detail;
        }
    }

    private static final class Use {
        final long thread;
        final Access.Mode mode;

        /** A bit for each lock that the thread has held at every such use. */
        long locks;

        Use(long thread, Access.Mode mode, long locks) {
            this.thread = thread;
            this.mode = mode;
            this.locks = locks;
        }
    }

    public final Map<Doubt, Reason> doubts = new ConcurrentHashMap<>();
    /** The identity hashes that the program has seen, by the order in which they were made. */
    public final java.util.BitSet hashesSeen = new java.util.BitSet();

    private final Set<Fact> facts = EnumSet.noneOf(Fact.class);
    private final Set<Fact> newFacts = EnumSet.noneOf(Fact.class);

    /** The classes whose linearizable calls can be seen into by some other call. */
    private final Set<Layout> opened = new HashSet<>();

    private final Set<Layout> newlyOpened = new HashSet<>();
    private final Set<Long> racy = new HashSet<>();
    private final Set<Long> unguarded = new HashSet<>();
    private final Map<Long, List<Use>> uses = new HashMap<>();
    private final Map<Long, Long> lockBits = new HashMap<>();
    private final Set<Long> newlyRacy = new HashSet<>();
    private final Set<Long> newlyUnguarded = new HashSet<>();

    public Printing printing = Printing.IGNORED;

    public boolean printedAmongOthers;

    public void doubt(Doubt why, int site, String detail) {
        doubts.putIfAbsent(why, new Reason(site, detail));
    }

    /** Whether a shorter program might have been proved. */
    public boolean ranOutOfRoom() {
        return !Collections.disjoint(
                doubts.keySet(), Arrays.asList(Doubt.TIME, Doubt.LONG_RUN, Doubt.MANY_STATES, Doubt.MANY_THREADS));
    }

    public boolean knows(Fact fact) {
        return facts.contains(fact);
    }

    public void learn(Fact fact) {
        newFacts.add(fact);
    }

    public boolean isOpen(ObjectShadow object) {
        return opened.contains(object.layout);
    }

    void open(ObjectShadow object) {
        newlyOpened.add(object.layout);
    }

    public boolean isRacy(Variable variable) {
        return !racy.isEmpty() && racy.contains(variable.family);
    }

    public void races(Variable variable) {
        if (!isRacy(variable)) {
            newlyRacy.add(variable.family);
        }
    }

    /** Takes in what the last run found, and says whether there was anything. */
    public boolean grow() {
        boolean grew = racy.addAll(newlyRacy)
                | unguarded.addAll(newlyUnguarded)
                | facts.addAll(newFacts)
                | opened.addAll(newlyOpened);
        newlyRacy.clear();
        newlyUnguarded.clear();
        return grew;
    }

    boolean mayRace(Access access) {
        Variable variable = access.variable;
        if (isRacy(variable)) {
            return false;
        }
        if (unguarded.contains(variable.family)) {
            return true;
        }
        // A call may touch a whole array, so its elements count as one.
        long id = variable.holder == null || variable.holder.kind != Kind.ARRAY ? variable.id : variable.holder.id;
        List<Use> known = uses.get(id);
        if (known == null) {
            known = new ArrayList<>(2);
            uses.put(id, known);
        }
        if (uses.size() > MOST_VARIABLES) {
            uses.remove(id);
            newlyUnguarded.add(variable.family);
        } else if (lacksACommonLock(access, known)) {
            newlyUnguarded.add(variable.family);
        }
        return false;
    }

    private boolean lacksACommonLock(Access access, List<Use> known) {
        long locks = locks(access.thread);
        boolean seen = false;
        boolean lacks = false;
        for (Use use : known) {
            if (use.thread != access.thread.id) {
                lacks |= use.mode.conflictsWith(access.mode) && (use.locks & locks) == 0;
            } else if (use.mode == access.mode) {
                use.locks &= locks;
                seen = true;
            }
        }
        if (!seen) {
            known.add(new Use(access.thread.id, access.mode, locks));
        }
        return lacks;
    }

    private long locks(ThreadState thread) {
        long locks = 0;
        for (ObjectShadow lock : thread.held) {
            // A ReentrantLock's own monitor is another lock.
            boolean ambiguous = lock.kind == Kind.LOCK && lock.isLockedByTheProgram();
            if (!lockBits.containsKey(lock.id) && lockBits.size() < Long.SIZE) {
                lockBits.put(lock.id, 1L << lockBits.size());
            }
            locks |= ambiguous || lock.kind == Kind.OUTPUT ? 0 : lockBits.getOrDefault(lock.id, 0L);
        }
        return locks;
    }
}

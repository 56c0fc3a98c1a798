package markword.program;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import markword.program.TinyProgram.Kind;
import markword.program.TinyProgram.Op;

/** Tries every interleaving of a {@link TinyProgram}, with no reduction and nothing of the scheduler's. */
record TinySearch(TinyProgram program) {
    record Truth(Set<String> outputs, Set<String> findings) {}

    private record State(List<Integer> cells, String printed) {}

    // The cells: three variables, and then these.
    private static final int OWNERS = 3;
    private static final int SPURIOUS = 6;
    private static final int SIZES = 7;
    private static final int LAZY = 10;
    private static final int THREADS = 11;

    // Each thread's cells, after the one for where it is.
    private static final int LOCAL = 1;
    private static final int WAIT = 2;
    private static final int FLAG = 3;
    private static final int LAP = 4;
    private static final int EACH = 5;

    // What its WAIT cell can be, besides zero.
    private static final int WAITING = 1;
    private static final int WOKEN = 2;
    private static final int THROWN_OUT = 3;

    /** A race is two conflicting accesses that could each be the next. That needs no happens-before. */
    Truth run() {
        Truth truth = new Truth(new TreeSet<>(), new TreeSet<>());
        Deque<State> open = new ArrayDeque<>(List.of(
                new State(Collections.nCopies(THREADS + EACH * program.threads().size(), 0), "")));
        Set<State> seen = new HashSet<>(open);
        while (!open.isEmpty()) {
            State state = open.pop();
            List<State> next = new ArrayList<>();
            List<Op> pending = new ArrayList<>();
            for (int thread = 0; thread < program.threads().size(); thread++) {
                Op op = pending(state, thread);
                if (op != null && (program.workers() == 0 || pending.size() < program.workers())) {
                    pending.add(op);
                    next.addAll(step(state, thread, op));
                }
            }
            if (pending.isEmpty()) {
                truth.outputs.add(state.printed + "=" + state.cells.get(0) + state.cells.get(1) + state.cells.get(2));
            } else if (next.stream().allMatch(after -> after.cells.get(SPURIOUS) > state.cells.get(SPURIOUS))) {
                truth.findings.add(pending.contains(new Op(Kind.SPIN, 0)) ? "livelock" : "deadlock");
            }
            for (int variable = 0; variable < 2; variable++) {
                int writes = Collections.frequency(pending, new Op(Kind.WRITE, variable));
                if (writes > 0 && writes + Collections.frequency(pending, new Op(Kind.READ, variable)) > 1) {
                    truth.findings.add("race");
                }
            }
            next.stream().filter(seen::add).forEach(open::push);
        }
        return truth;
    }

    private Op pending(State state, int thread) {
        List<Op> ops = program.threads().get(thread);
        int at = state.cells.get(THREADS + EACH * thread);
        return at < ops.size() ? ops.get(at) : null;
    }

    private static State with(State state, int... cellsAndValues) {
        List<Integer> cells = new ArrayList<>(state.cells);
        for (int i = 0; i < cellsAndValues.length; i += 2) {
            cells.set(cellsAndValues[i], cellsAndValues[i + 1]);
        }
        return new State(cells, state.printed);
    }

    private List<State> step(State state, int thread, Op op) {
        int at = THREADS + EACH * thread;
        List<Integer> cells = state.cells;
        int local = cells.get(at + LOCAL);
        int on = op.on();
        State after = with(state, at, cells.get(at) + 1);
        return switch (op.kind()) {
            case READ -> List.of(with(after, at + LOCAL, cells.get(on)));
            case WRITE -> List.of(with(after, on, local + 1));
            case LOCK -> cells.get(OWNERS + on) == 0 ? List.of(with(after, OWNERS + on, 1)) : List.of();
            case UNLOCK -> List.of(with(after, OWNERS + on, 0));
            case WAIT, TIMED_WAIT -> waiting(state, after, at, op);
            case NOTIFY, NOTIFY_ALL -> notified(after, op);
            case PRINT -> List.of(new State(after.cells, state.printed + local));
            case SKIP_IF_ZERO -> List.of(with(state, at, cells.get(at) + (local == 0 ? 2 : 1)));
            case TWICE -> List.of(with(after, at + LAP, cells.get(at) + 1));
            case END_TWICE ->
                List.of(cells.get(at + LAP) == 0 ? after : with(state, at, cells.get(at + LAP), at + LAP, 0));
            case SPIN -> cells.get(2) == 0 ? List.of() : List.of(after);
            case SLEEP -> List.of(with(after, at + FLAG, 0));
            case INTERRUPT -> List.of(with(after, THREADS + EACH * on + FLAG, 1));
            case INTERRUPTED -> List.of(with(after, at + LOCAL, cells.get(at + FLAG), at + FLAG, 0));
            case ADD -> List.of(with(after, SIZES + on, cells.get(SIZES + on) + 1));
            case COUNT -> {
                int size = cells.get(SIZES + on);
                yield List.of(
                        on == 1
                                ? with(after, at + LOCAL, Math.min(1, size), SIZES + on, Math.max(0, size - 1))
                                : with(after, at + LOCAL, size));
            }
            case USE_CLASS -> {
                int value = cells.get(LAZY) == 0 ? cells.get(2) + 1 : cells.get(LAZY);
                yield List.of(with(after, LAZY, value, at + LOCAL, value));
            }
        };
    }

    private static List<State> waiting(State state, State after, int at, Op op) {
        int owner = OWNERS + op.on();
        int how = state.cells.get(at + WAIT);
        boolean interrupted = state.cells.get(at + FLAG) == 1;
        if (how == 0) {
            return List.of(interrupted ? with(after, at + FLAG, 0) : with(state, owner, 0, at + WAIT, WAITING));
        } else if (how != WAITING) {
            State back = with(after, owner, 1, at + WAIT, 0);
            return state.cells.get(owner) == 0
                    ? List.of(how == THROWN_OUT ? with(back, at + FLAG, 0) : back)
                    : List.of();
        } else if (interrupted || op.kind() == Kind.TIMED_WAIT) {
            return List.of(with(state, at + WAIT, interrupted ? THROWN_OUT : WOKEN));
        }
        return state.cells.get(SPURIOUS) == 0 ? List.of(with(state, at + WAIT, WOKEN, SPURIOUS, 1)) : List.of();
    }

    private List<State> notified(State state, Op op) {
        List<State> each = new ArrayList<>();
        State all = state;
        for (int thread = 0; thread < program.threads().size(); thread++) {
            int cell = THREADS + EACH * thread + WAIT;
            if (state.cells.get(cell) == WAITING && pending(state, thread).on() == op.on()) {
                each.add(with(state, cell, WOKEN));
                all = with(all, cell, WOKEN);
            }
        }
        return op.kind() == Kind.NOTIFY && !each.isEmpty() ? each : List.of(all);
    }
}

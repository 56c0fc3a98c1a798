package markword.probe.schedule.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import markword.probe.schedule.runtime.Move;
import markword.probe.schedule.search.StateGraph.Branch;
import markword.probe.schedule.search.StateGraph.State;

/** Finds a cycle of states in which every thread that can move does, and one of them was not meant to go on for ever. */
final class Livelocks {
    private final Deque<State> stack = new ArrayDeque<>();
    private int visits;
    private int regions;

    /** Whether it has met a cycle that is meant. */
    boolean endless;
    /** And one that can be reached with no stack trace printed. */
    boolean endlessAndClean;

    /** The branches of one lap, or none. */
    List<Branch> find(StateGraph graph) {
        return within(new ArrayList<>(graph.states.values()));
    }

    /** If a thread can move somewhere in a component and never does, the states where it can are no part of a livelock. */
    private List<Branch> within(List<State> states) {
        for (List<State> component : components(states)) {
            int region = mark(component);
            long movers = 0;
            long enabled = 0;
            long meant = 0;
            for (State state : component) {
                enabled |= state.enabled;
                meant |= state.endless;
                for (Branch branch = state.firstTried; branch != null; branch = branch.nextTried) {
                    movers |= isInside(branch, region) ? mover(branch) : 0;
                }
            }
            long starved = enabled & ~movers;
            if (movers != 0 && starved == 0 && (movers & ~meant) == 0) {
                endless = true;
                endlessAndClean |= !component.get(0).caught;
                continue;
            } else if (movers != 0 && starved == 0) {
                return lap(component, region, movers);
            }
            component.removeIf(state -> (state.enabled & starved) != 0);
            List<Branch> inner = movers == 0 ? Collections.<Branch>emptyList() : within(component);
            if (!inner.isEmpty()) {
                return inner;
            }
        }
        return Collections.emptyList();
    }

    private int mark(List<State> states) {
        regions++;
        for (State state : states) {
            state.region = regions;
            state.order = 0;
        }
        return regions;
    }

    private List<List<State>> components(List<State> states) {
        int region = mark(states);
        List<List<State>> components = new ArrayList<>();
        for (State state : states) {
            if (state.order == 0) {
                visit(state, region, components);
            }
        }
        Collections.reverse(components);
        return components;
    }

    /** Tarjan's algorithm. */
    private void visit(State state, int region, List<List<State>> components) {
        state.order = ++visits;
        state.lowest = state.order;
        state.onStack = true;
        stack.push(state);
        boolean loops = false;
        for (Branch branch = state.firstTried; branch != null; branch = branch.nextTried) {
            State next = requireNonNull(branch.target);
            if (next.region == region && next.order == 0) {
                visit(next, region, components);
            }
            if (next.region == region && next.onStack) {
                state.lowest = Math.min(state.lowest, next.lowest);
                loops = true;
            }
        }
        if (state.lowest == state.order) {
            List<State> component = new ArrayList<>();
            while (state.onStack) {
                component.add(stack.pop());
                component.get(component.size() - 1).onStack = false;
            }
            if (loops) {
                components.add(component);
            }
        }
    }

    /** From the state that is soonest reached, through a move of each thread, and back. */
    private static List<Branch> lap(List<State> component, int region, long movers) {
        State start = Collections.min(
                component, Comparator.comparingInt(state -> state.from == null ? 0 : state.from.steps + 1));
        List<Branch> lap = new ArrayList<>();
        State at = start;
        for (long missing = movers; missing != 0 || at != start; ) {
            long wanted = missing;
            for (Branch branch : shortest(
                    at, region, branch -> wanted == 0 ? branch.target == start : (mover(branch) & wanted) != 0)) {
                lap.add(branch);
                missing &= ~mover(branch);
                at = requireNonNull(branch.target);
            }
        }
        return lap;
    }

    private static List<Branch> shortest(State from, int region, Predicate<Branch> goal) {
        Map<State, Branch> reachedBy = new IdentityHashMap<>();
        Deque<State> queue = new ArrayDeque<>(Collections.singleton(from));
        while (true) {
            for (Branch branch = queue.remove().firstTried; branch != null; branch = branch.nextTried) {
                if (isInside(branch, region) && goal.test(branch)) {
                    List<Branch> path = new ArrayList<>();
                    for (Branch at = branch; at != null; at = at.state == from ? null : reachedBy.get(at.state)) {
                        path.add(0, at);
                    }
                    return path;
                }
                if (isInside(branch, region) && reachedBy.putIfAbsent(requireNonNull(branch.target), branch) == null) {
                    queue.add(branch.target);
                }
            }
        }
    }

    private static boolean isInside(Branch branch, int region) {
        return branch.target != null && branch.target.region == region;
    }

    private static long mover(Branch branch) {
        return 1L << Move.threadOf(branch.move);
    }
}

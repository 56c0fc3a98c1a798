package markword.story;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.goal.ProgramChange;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.lock.WorldChange;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/** One part of a chapter. */
public sealed interface Step {
    /**
     * @param predict the rules ahead of which the player is asked what will happen
     * @param menu the moves to offer while they are possible; if empty, all the sensible ones
     * @param routes the solutions, at par, on profiles where the usual one does not win
     * @param line where the solution is written, for messages
     */
    record Play(
            List<Move> setup,
            Limits limits,
            Goal<WorldChange> goal,
            List<Move> solution,
            int par,
            List<Rule> predict,
            List<Move> menu,
            Map<Profile, List<Move>> routes,
            int line)
            implements Step {
        /** The set-up, and then the solution. */
        public List<Move> wholeGame() {
            return Stream.concat(setup.stream(), solution.stream()).toList();
        }

        /** With the solution and the par of one profile. */
        public Play on(Profile profile) {
            List<Move> route = routes.get(profile);
            return route == null
                    ? this
                    : new Play(setup, limits, goal, route, route.size(), predict, menu, Map.of(), line);
        }
    }

    /** @param answers the right choices, counted from 1 */
    record Question(String name, List<Integer> answers, Concept concept) implements Step {}

    /** Before a round it is the dump of where the solution ends, and after it of where the player ended. */
    enum DumpTime implements Named {
        BEFORE,
        AFTER
    }

    /** A way of winning a round without thought. */
    enum Shortcut implements Named {
        ONE_THREAD,
        TURNS,
        LUCK
    }

    /**
     * One round of scheduling a program. Its solution's length is its par.
     *
     * @param name "" for the chapter's only round, or its first
     * @param spurious whether a wait may be woken for no reason
     * @param dump when the real thread dump is shown, if it is
     */
    record Break(
            String name,
            MarkedSource program,
            Goal<ProgramChange> goal,
            List<String> solution,
            boolean spurious,
            @Nullable DumpTime dump,
            List<Shortcut> shortcuts,
            int line)
            implements Step {
        /** The key of one of its sections. */
        public String section(String kind) {
            return name.isEmpty() ? kind : name + " " + kind;
        }
    }

    /**
     * @param answers the patches that are right, counted from 1
     * @param prints the last lines that a repaired program may print; any, if empty
     */
    record Repair(
            MarkedSource program, List<MarkedSource> patches, List<Integer> answers, List<String> prints, int line)
            implements Step {}

    record Experiment(String lab) implements Step {}

    record Exam(int size) implements Step {}

    /** A page of story. */
    record Say(String name) implements Step {}
}

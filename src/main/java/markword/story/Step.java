package markword.story;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.goal.LockFact;
import markword.goal.ProgramChange;
import markword.lock.Concept;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.lock.Traits;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/** One part of a chapter. */
public sealed interface Step {
    /** The key that introduces each kind in {@code chapter.yaml}. */
    enum Kind implements Named {
        PLAY,
        BREAK,
        REPAIR,
        QUESTION,
        LAB,
        EXAM,
        SAY
    }

    /** Whatever must deal with every kind of step is one of these, so that the compiler names a kind that it lacks. */
    interface Visitor {
        void play(Play play);

        void round(Break round);

        void repair(Repair repair);

        void question(Question question);

        void lab(Experiment lab);

        void exam(Exam exam);

        void say(Say say);
    }

    void accept(Visitor visitor);

    /** Whether the chapter is undone until the player is through it. */
    default boolean isChallenge() {
        return true;
    }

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
        /** A puzzle that the game has made up: it has no set-up and no story, and its par is its solution's length. */
        public static Play generated(Limits limits, Goal<WorldChange> goal, List<Move> solution) {
            return new Play(List.of(), limits, goal, solution, solution.size(), List.of(), List.of(), Map.of(), 0);
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.play(this);
        }

        /** The set-up, and then the solution. */
        public List<Move> wholeGame() {
            return Stream.concat(setup.stream(), solution.stream()).toList();
        }

        /** Whether its goal is about two JVMs. */
        public boolean isDuel() {
            return goal.facts().anyMatch(LockFact.On.class::isInstance);
        }

        /** Where the set-up leads by the rules, on one JVM or, in a duel, on two. */
        public WorldChange start(Traits first, @Nullable Traits second) {
            WorldChange fresh = WorldChange.still(World.start(first));
            return Forecast.after(second == null ? fresh : fresh.beside(WorldChange.still(World.start(second))), setup);
        }

        /** Whether the rules say that its solution wins. Updates of one release can differ enough that it does not. */
        public boolean isWonOn(Traits first, @Nullable Traits second) {
            WorldChange at = start(first, second);
            Goal<WorldChange> left = goal.after(at);
            for (Move move : solution) {
                Forecast way = Forecast.all(at, move).get(0);
                left = left.afterAll(way.changes());
                at = way.last();
            }
            return left.met();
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
    record Question(String name, List<Integer> answers, Concept concept) implements Step {
        @Override
        public void accept(Visitor visitor) {
            visitor.question(this);
        }

        @Override
        public boolean isChallenge() {
            return false;
        }
    }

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

        @Override
        public void accept(Visitor visitor) {
            visitor.round(this);
        }

        /** The key of one of its sections. */
        public String section(String kind) {
            return name.isEmpty() ? kind : name + " " + kind;
        }
    }

    /**
     * @param answers the patches that are right, counted from 1
     * @param prints the last lines that a repaired program may print; any, if empty
     * @param trials bodies of further main methods, which the player has not seen, and under which it must not fail
     * @param tuneUp whether it must also keep every lock from going fat
     */
    record Repair(
            MarkedSource program,
            List<MarkedSource> patches,
            List<Integer> answers,
            List<String> prints,
            List<String> trials,
            boolean tuneUp,
            int line)
            implements Step {
        /** The name of a trial's method. */
        public static String trial(int index) {
            return "trial" + (index + 1);
        }

        /** What is compiled for a version of the program. */
        public MarkedSource withTrials(MarkedSource version) {
            return version.plus(IntStream.range(0, trials.size())
                    .mapToObj(i -> "\n    static void " + trial(i) + "(String[] args) throws Exception {\n"
                            + trials.get(i).indent(8) + "    }\n")
                    .collect(Collectors.joining()));
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.repair(this);
        }
    }

    record Experiment(String lab) implements Step {
        @Override
        public void accept(Visitor visitor) {
            visitor.lab(this);
        }
    }

    record Exam(int size) implements Step {
        @Override
        public void accept(Visitor visitor) {
            visitor.exam(this);
        }
    }

    /** A page of story. */
    record Say(String name) implements Step {
        @Override
        public void accept(Visitor visitor) {
            visitor.say(this);
        }

        @Override
        public boolean isChallenge() {
            return false;
        }
    }
}

package markword.program.schedule;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import markword.lock.ObjectId;
import markword.lock.ThreadId;
import markword.program.SourceLine;
import markword.text.Named;
import org.jspecify.annotations.Nullable;

/**
 * What a search of a program's schedules came to.
 *
 * @param complete whether every interleaving was covered, for what it prints too
 * @param work of an audited program, the values that each measure had in the runs that finished
 * @param varies finished runs whose outputs differ by more than the order of their lines
 * @param unavoidable a stack trace or an exit status that no schedule was without
 * @param endless whether it can go on for ever, and is meant to
 */
public record HuntResult(
        Verdict verdict,
        boolean complete,
        long runs,
        List<String> outputs,
        List<Finding> findings,
        List<Doubt> doubts,
        Map<String, Set<String>> work,
        List<Finding> varies,
        List<Finding> unavoidable,
        boolean endless) {
    public enum Verdict implements Named {
        FAILS,
        SAFE,
        UNDECIDED
    }

    public enum Kind implements Named {
        EXCEPTION,
        DEADLOCK,
        LIVELOCK,
        CAUGHT,
        EXIT,
        OUTPUT,
        RACE
    }

    /** @param lock the innermost that the thread held */
    public record Access(
            ThreadId thread,
            SourceLine line,
            boolean writes,
            @Nullable ObjectId lock) {}

    /**
     * @param field the field's own name, or else the array's or the collection's
     * @param variable as a step would name it
     * @param ofTheJdk whether it is an object of the JDK, and so nothing that {@code volatile} could help
     */
    public record Race(String field, String variable, boolean ofTheJdk, Access first, Access second) {}

    /**
     * @param end where its schedule leads. No header in it is a real one
     * @param overtaking a time limit that has to run out while another thread is still behind
     * @param cycleStart for a livelock, how many steps lead to its cycle
     * @param symptom the exception whose trace was printed, or the call of {@code System.exit} with its status
     */
    public record Finding(
            Kind kind,
            Setup setup,
            Position end,
            Position.@Nullable Taken overtaking,
            int cycleStart,
            @Nullable Race race,
            Position.@Nullable Failure symptom) {
        /** What was thrown and where, or the status that it exited with. */
        public Position.@Nullable Failure failure() {
            return kind == Kind.EXCEPTION ? end.failure() : symptom;
        }

        public List<Position.Move> schedule() {
            return end.schedule();
        }

        /** As a file would have it. */
        public List<String> lines() {
            return setup.spell(schedule());
        }

        public Optional<Position.Taken> spuriousWakeUp() {
            return end.taken().stream()
                    .filter(taken -> taken.move().isSpurious())
                    .findFirst();
        }
    }
}

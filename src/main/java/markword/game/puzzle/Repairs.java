package markword.game.puzzle;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import markword.jvm.Jdk;
import markword.program.Precompiled;
import markword.program.Program;
import markword.program.schedule.Doubt;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import markword.story.MarkedSource;
import markword.story.Step;
import markword.text.UserError;

/** Judges a repaired program, by searching all its schedules. */
public final class Repairs {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Pattern LEAVES_EARLY = Pattern.compile("\\bexit\\s*\\(|::\\s*exit\\b");

    public sealed interface Verdict {
        record Proved(long runs) implements Verdict {}

        record Broken(Program program, HuntResult.Finding finding) implements Verdict {}

        /** Nothing was found wrong with it. */
        record NotProved(List<Doubt> doubts) implements Verdict {}

        /** It never fails, and no longer does the job. */
        record WorkUndone(String printed) implements Verdict {}
    }

    private Repairs() {}

    /** @throws UserError if more than the marked part was changed, or it does not compile or cannot be searched */
    public static Verdict judge(Step.Repair repair, MarkedSource repaired, Jdk jdk, Hunt.Listener listener) {
        if (!repaired.frame().equals(repair.program().frame())) {
            throw new UserError("repair.outside-changed");
        }
        if (LEAVES_EARLY.matcher(repaired.markedPart()).find()
                && !LEAVES_EARLY.matcher(repair.program().markedPart()).find()) {
            throw new UserError("repair.exits");
        }
        repair.program().checks().stream()
                .filter(check -> !repaired.checks().contains(check))
                .findFirst()
                .ifPresent(check -> {
                    throw new UserError("repair.check-dropped", check);
                });
        Program program = Precompiled.orCompile(repaired.source(), jdk);
        HuntResult result = Hunt.run(program, jdk, PATIENCE, false, listener);
        return switch (result.verdict()) {
            case FAILS -> new Verdict.Broken(program, result.findings().get(0));
            case UNDECIDED -> new Verdict.NotProved(result.doubts());
            case SAFE ->
                result.outputs().stream()
                        .map(Repairs::lastLine)
                        .filter(line ->
                                !repair.prints().isEmpty() && !repair.prints().contains(line))
                        .findFirst()
                        .<Verdict>map(Verdict.WorkUndone::new)
                        .orElse(new Verdict.Proved(result.runs()));
        };
    }

    public static String lastLine(String output) {
        return output.strip().lines().reduce("", (earlier, later) -> later).strip();
    }
}

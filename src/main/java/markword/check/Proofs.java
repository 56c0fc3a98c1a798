package markword.check;

import markword.story.Chapter;
import markword.story.Step;
import org.jspecify.annotations.Nullable;

/** What each kind of step needs to have proved. */
final class Proofs implements Step.Visitor {
    /** For {@link PuzzleCheck}, and then for the live JVMs. */
    Step.@Nullable Play byTheRules;

    /** Whether {@link ProgramCheck} has work to do. */
    boolean asAProgram;

    Proofs(Chapter chapter) {
        chapter.steps().forEach(step -> step.accept(this));
    }

    @Override
    public void play(Step.Play play) {
        byTheRules = play;
    }

    @Override
    public void round(Step.Break round) {
        asAProgram = true;
    }

    @Override
    public void repair(Step.Repair repair) {
        asAProgram = true;
    }

    /** Its choices and answers are checked with the prose. */
    @Override
    public void question(Step.Question question) {}

    /** Labs and exams are the game's own, and its tests prove them. */
    @Override
    public void lab(Step.Experiment lab) {}

    @Override
    public void exam(Step.Exam exam) {}

    @Override
    public void say(Step.Say say) {}
}

package markword.game.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import markword.game.Scorekeeper;
import markword.game.puzzle.LabRun;
import markword.game.puzzle.MoveRun;
import markword.game.puzzle.ProgramRun;
import markword.game.quiz.Exam;
import markword.game.quiz.ExamRun;
import markword.game.quiz.Problem;
import markword.game.repair.Judgement;
import markword.jvm.JvmLabel;
import markword.lab.Lab;
import markword.lock.Profile;
import markword.program.schedule.ProgramStage;
import markword.progress.Measurement;
import markword.progress.Progress;
import markword.stage.Stage;
import markword.story.Chapter;
import markword.story.Step;

/** One go at a chapter: it hands out the runs of its steps, gathers what they measured, and knows when it is done. */
public final class ChapterRun {
    private final Chapter chapter;
    private final Profile profile;
    private final int jdk;
    private final Scorekeeper scorekeeper;
    private final List<Measurement.Schedule> rounds = new ArrayList<>();
    private final List<Measurement> measurements = new ArrayList<>();

    /** @param jdk the release that it is played on, or zero if there is none here */
    public ChapterRun(Chapter chapter, Profile profile, int jdk, Progress progress) {
        this.chapter = chapter;
        this.profile = profile;
        this.jdk = jdk;
        scorekeeper = new Scorekeeper(progress, chapter.id());
    }

    public void start() {
        scorekeeper.started();
    }

    /** The chapter counts as done from the moment that its last challenge is, whether or not the rest is read. */
    public MoveRun puzzle(Step.Play play, Stage stage) {
        boolean challengesRemain = chapter.steps().stream()
                .skip(chapter.steps().indexOf(play) + 1L)
                .anyMatch(Step::isChallenge);
        int earlier = measurements.size();
        return new MoveRun(play, stage, scorekeeper, solved -> {
            // The player may take the win back, and win in another way.
            measurements.subList(earlier, measurements.size()).clear();
            measurements.add(solved.trail());
            if (!challengesRemain) {
                scorekeeper.done(measurements);
            }
        });
    }

    /** Whether the choice, counted from 1, is right. */
    public boolean answer(Step.Question question, int choice) {
        return scorekeeper.grade(
                new Scorekeeper.Question(question.name(), question.concept(), profile, jdk),
                String.valueOf(choice),
                String.valueOf(
                        question.answers().contains(choice)
                                ? choice
                                : question.answers().get(0)));
    }

    public void skipped(Step.Question question) {
        scorekeeper.skipped(
                new Scorekeeper.Question(question.name(), question.concept(), profile, jdk),
                String.valueOf(question.answers().get(0)));
    }

    public ProgramRun round(Step.Break round, ProgramStage stage) {
        return new ProgramRun(round, stage, scorekeeper);
    }

    /** A chapter's score is that of all its rounds together. */
    public void won(ProgramRun round) {
        rounds.add(
                new Measurement.Schedule(JvmLabel.of(round.game().stage().jvm(), false), round.moves(), round.par()));
        if (rounds.size() == chapter.steps(Step.Break.class).size()) {
            int steps = rounds.stream().mapToInt(Measurement.Schedule::steps).sum();
            int par = rounds.stream().mapToInt(Measurement.Schedule::par).sum();
            measurements.add(new Measurement.Schedule(rounds.get(0).jvm(), steps, par));
            scorekeeper.solved(steps, par);
        }
    }

    public void repaired(Judgement.Proved proof, boolean own) {
        measurements.add(new Measurement.Proof(own, proof.runs()));
        scorekeeper.repaired(own);
    }

    /** The player has been shown the patches. */
    public void hinted() {
        scorekeeper.hinted(1);
    }

    public boolean isUnrepaired() {
        return !chapter.steps(Step.Repair.class).isEmpty()
                && measurements.stream().noneMatch(Measurement.Proof.class::isInstance);
    }

    public LabRun lab(Lab lab) {
        return new LabRun(lab, scorekeeper);
    }

    public void ended(LabRun lab) {
        measurements.addAll(lab.measurements());
    }

    /** @param chapters those of its pack, which decide what it is about */
    public ExamRun exam(Step.Exam exam, List<String> chapters, Stage stage, Random random) {
        List<Problem> problems = Exam.draw(
                exam.size(),
                Exam.fairTo(scorekeeper.progress(), Exam.syllabus(chapters)),
                Exam.seenBy(scorekeeper.progress()),
                stage.jvm().traits(),
                scorekeeper.progress().mistakes(),
                random);
        return new ExamRun(
                problems,
                stage,
                (problem, said, seen) -> scorekeeper.grade(
                        new Scorekeeper.Question(problem.name(), problem.concept(), stage.jvm()), said, seen),
                random);
    }

    public void ended(ExamRun exam) {
        measurements.add(exam.score());
    }

    /** The player is through the step of that index. */
    public void passed(int step) {
        if (step == chapter.steps().size() - 1) {
            scorekeeper.done(measurements);
        }
    }

    public List<Measurement> measurements() {
        return List.copyOf(measurements);
    }
}

package markword.game;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.game.quiz.ReviewCard;
import markword.jvm.Jvm;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.lock.Transition;
import markword.progress.Measurement;
import markword.progress.Nap;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.text.Named;

/** Grades the player's answers in one chapter, and writes down what they do there. Nothing else writes progress. */
public record Scorekeeper(Progress progress, String chapter) {
    /** @param id a rule's id, or the name of a question or a lab's round */
    public record Question(String id, Concept concept, Profile profile, int jdk) {
        public Question(String id, Concept concept, Jvm jvm) {
            this(id, concept, jvm.profile(), jvm.feature());
        }
    }

    /** For a game that nobody is playing, such as a script. */
    public static Scorekeeper nobody() {
        return new Scorekeeper(Progress.unsaved(), "");
    }

    /** Whether the answer was right. */
    public boolean grade(Question question, String said, String seen) {
        ProgressEvent.Predicted answer = new ProgressEvent.Predicted(
                chapter, question.concept, question.id, said, seen, question.profile, question.jdk);
        progress.add(answer);
        return answer.right();
    }

    /** The answer is about to be shown, so the question has been met. */
    public void skipped(Question question, String seen) {
        grade(question, ProgressEvent.Predicted.SKIPPED, seen);
    }

    public void skipped(Prediction prediction, Turn turn, Jvm jvm) {
        skipped(
                new Question(prediction.rule().id(), prediction.rule().concept(), jvm),
                prediction.answer(turn).id());
    }

    /** Grades a guess by what the JVM then showed. */
    public Optional<Grade> saw(Turn turn, Optional<Guess> guess, Jvm jvm) {
        return guess.map(made -> {
            Rule rule = made.prediction().rule();
            Named seen = made.prediction().answer(turn);
            boolean right = grade(
                    new Question(rule.id(), rule.concept(), jvm), made.said().id(), seen.id());
            return new Grade(rule, made.said(), seen, right);
        });
    }

    public void travelled(Transition road) {
        progress.discover(new ProgressEvent.Travelled(road.from(), road.to(), road.rule()));
    }

    /** Those of the naps that are new to the collection. */
    public List<Verdict.NewNap> collect(List<Nap> naps) {
        List<Verdict.NewNap> fresh = new ArrayList<>();
        for (Nap nap : naps) {
            if (progress.discover(new ProgressEvent.Napped(nap))) {
                fresh.add(new Verdict.NewNap(nap, progress.naps().size()));
            }
        }
        return fresh;
    }

    public void reviewed(ReviewCard card, String form, boolean right, LocalDate day) {
        progress.add(new ProgressEvent.Reviewed(card.id(), form, right, day.toEpochDay(), card.slips()));
    }

    public void started() {
        progress.add(new ProgressEvent.Started(chapter));
    }

    void told(String what) {
        progress.add(new ProgressEvent.Told(what));
    }

    public void tried() {
        progress.discover(new ProgressEvent.Tried(chapter));
    }

    public void hinted(int level) {
        progress.discover(new ProgressEvent.Hinted(chapter, level));
    }

    public void solved(int moves, int par) {
        progress.add(new ProgressEvent.Solved(chapter, moves, par));
    }

    public void repaired(boolean own) {
        progress.discover(new ProgressEvent.Repaired(chapter, own));
    }

    public void done(List<Measurement> measurements) {
        progress.discover(new ProgressEvent.Done(chapter, measurements));
    }
}

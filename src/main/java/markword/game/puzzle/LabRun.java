package markword.game.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import markword.game.Scorekeeper;
import markword.game.quiz.SetQuestion;
import markword.jvm.Jvm;
import markword.lab.Answer;
import markword.lab.Lab;
import markword.lab.Result;
import markword.lab.Round;
import markword.lab.Variant;
import markword.progress.Measurement;

/** One go at a lab: how its rounds are graded, and when it is repaired. It is given results, and runs nothing. */
public final class LabRun {
    /** How often the player may order the threads without making the fault happen, before it is shown to them. */
    public static final int TRIES = 3;

    /** How a round came out. */
    public sealed interface RoundVerdict {
        /** The race did not show on this machine, which is nobody's mistake. */
        record NotShown() implements RoundVerdict {}

        record Ungraded(Answer answer) implements RoundVerdict {}

        record Graded(Answer answer, Answer said, boolean right) implements RoundVerdict {}
    }

    public enum RepairVerdict {
        REPAIRED,
        STILL_BROKEN,
        /** It is not sound, but this run came out well. */
        LUCKY,
        /** It is sound, but this run did not show it. */
        NOT_CURED;

        public boolean settles() {
            return this == REPAIRED || this == NOT_CURED;
        }
    }

    private final Lab lab;
    private final Scorekeeper scorekeeper;
    private final Map<String, Result> results = new LinkedHashMap<>();

    /** A run outside any chapter, which keeps no score. */
    public LabRun(Lab lab) {
        this(lab, Scorekeeper.nobody());
    }

    public LabRun(Lab lab, Scorekeeper scorekeeper) {
        this.lab = lab;
        this.scorekeeper = scorekeeper;
    }

    public Lab lab() {
        return lab;
    }

    public void note(Result result) {
        results.put(result.variant(), result);
    }

    public List<Result> results() {
        return List.copyOf(results.values());
    }

    public boolean showsTheFault(Result result) {
        return !lab.answer(result).equals(lab.repair().cured());
    }

    /** A stepped round's challenge gives its answer away, so the prediction is written down before that is shown. */
    public void predicted(Round round, OptionalInt choice, Jvm jvm) {
        write(round, choice, new SetQuestion.OfLab(lab, round).answer(), jvm);
    }

    private void write(Round round, OptionalInt choice, Answer answer, Jvm jvm) {
        Scorekeeper.Question question = new Scorekeeper.Question(round.questionName(lab), lab.concept(), jvm);
        if (choice.isEmpty()) {
            scorekeeper.skipped(question, answer.id());
        } else {
            scorekeeper.grade(question, round.choices().get(choice.getAsInt()).id(), answer.id());
        }
    }

    /** @param choice the index of what the player predicted, unless they skipped it */
    public RoundVerdict judge(Round round, OptionalInt choice) {
        Answer answer = lab.answer(round, results);
        if (answer.equals(round.shy())) {
            return new RoundVerdict.NotShown();
        }
        if (!round.graded() || !round.choices().contains(answer)) {
            return new RoundVerdict.Ungraded(answer);
        }
        if (!round.first().stepped()) {
            write(
                    round,
                    choice,
                    answer,
                    requireNonNull(results.get(round.first().name())).jvm());
        }
        if (choice.isEmpty()) {
            return new RoundVerdict.Ungraded(answer);
        }
        Answer said = round.choices().get(choice.getAsInt());
        return new RoundVerdict.Graded(answer, said, said.equals(answer));
    }

    public boolean sound(Variant repair) {
        return lab.repair().sound().contains(repair);
    }

    public RepairVerdict judge(Variant repair, Result result) {
        if (sound(repair)) {
            return showsTheFault(result) ? RepairVerdict.NOT_CURED : RepairVerdict.REPAIRED;
        }
        return showsTheFault(result) ? RepairVerdict.STILL_BROKEN : RepairVerdict.LUCKY;
    }

    /** The first thing that was seen, and the last. */
    public List<Measurement> measurements() {
        List<Result> all = results();
        return IntStream.range(0, all.size())
                .filter(index -> index == 0 || index == all.size() - 1)
                .mapToObj(all::get)
                .<Measurement>map(result ->
                        new Measurement.LabResult(result.label(), result.lab(), result.variant(), result.figures()))
                .toList();
    }
}

package markword.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import markword.jvm.JvmLabel;
import markword.lab.LabId;
import markword.progress.Measurement;
import markword.text.Named;
import markword.text.Texts;

/** Puts what was measured into the reader's language, whichever it was played in. */
public record MeasurementWording(Texts texts) {
    public String of(List<Measurement> measurements) {
        List<String> sentences = new ArrayList<>();
        Measurement previous = null;
        for (Measurement measurement : measurements) {
            if (measurement instanceof Measurement.Trail trail) {
                sentences.add(trail(trail));
            } else if (measurement instanceof Measurement.Schedule schedule) {
                sentences.add(texts.say("round.measured", jvm(schedule.jvm()), schedule.steps(), schedule.par()));
            } else if (measurement instanceof Measurement.Proof proof) {
                sentences.add(texts.say(
                        proof.own() ? "repair.measured-own" : "repair.measured-patch", Counts.grouped(proof.runs())));
            } else if (measurement instanceof Measurement.ExamScore score) {
                sentences.add(texts.say("exam.score", jvm(score.jvm()), score.right(), score.asked()));
            } else if (measurement instanceof Measurement.LabResult result) {
                String figures = texts.say("lab.measured", result.variant(), tally(result));
                boolean sameRun = previous instanceof Measurement.LabResult first
                        && first.lab().equals(result.lab())
                        && first.jvm().equals(result.jvm());
                sentences.add(sameRun ? figures : texts.say("lab.measured-on", jvm(result.jvm()), figures));
            }
            previous = measurement;
        }
        return texts.sentences(sentences.stream());
    }

    /** The figures of a lab that the game no longer has are shown as they were stored. */
    private Object tally(Measurement.LabResult result) {
        return Named.find(LabId.values(), result.lab())
                .map(LabId::lab)
                .filter(lab -> lab.find(result.variant()).isPresent())
                .<Object>map(lab -> lab.tally(result.variant(), result.measures()))
                .orElse(result.measures());
    }

    private String trail(Measurement.Trail trail) {
        String objects = trail.states().entrySet().stream()
                .map(object -> object.getKey() + " "
                        + object.getValue().stream().map(texts::name).collect(joining(" > ")))
                .collect(joining(texts.say("list.semicolon")));
        return texts.say("debrief.trail", jvm(trail.jvm()), objects);
    }

    /** The JDK and the profile, and whether it is a recording. */
    public String jvm(JvmLabel jvm) {
        return texts.say(
                jvm.recorded() ? "status.recorded-jvm" : "status.jvm",
                jvm.version(),
                jvm.profile().id());
    }
}

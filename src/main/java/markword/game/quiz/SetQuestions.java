package markword.game.quiz;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.game.Prediction;
import markword.jvm.Jvm;
import markword.lab.Lab;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.lock.StateMachine;
import markword.lock.World;
import markword.stage.Recordings;
import markword.story.Chapter;
import markword.story.Step;

/** Works out, by the rules of every recorded JVM, what a whole room is asked. */
public final class SetQuestions {
    private SetQuestions() {}

    /** The profiles that a chapter may be played on. Where it is not true on the pack's, it is played on its own. */
    public static List<Profile> profiles(Chapter chapter, List<Profile> pins) {
        if (!pins.isEmpty() && chapter.profiles().containsAll(pins)) {
            return pins;
        }
        return Stream.concat(pins.stream().filter(chapter.profiles()::contains), chapter.profiles().stream())
                .distinct()
                .toList();
    }

    /** In the order in which they are asked. */
    public static List<SetQuestion> of(Chapter chapter, List<Profile> pins) {
        List<SetQuestion> questions = new ArrayList<>();
        for (Step step : chapter.steps()) {
            if (step instanceof Step.Play play) {
                questions.addAll(common(play, profiles(chapter, pins)));
            } else if (step instanceof Step.Question question) {
                questions.add(new SetQuestion.Written(question));
            } else if (step instanceof Step.Experiment experiment) {
                Lab lab = Lab.named(experiment.lab());
                lab.rounds().stream()
                        .filter(round -> round.first().stepped())
                        .forEach(round -> questions.add(new SetQuestion.OfLab(lab, round)));
            }
        }
        return questions;
    }

    private static List<SetQuestion.OfMove> common(Step.Play play, List<Profile> profiles) {
        List<List<SetQuestion.OfMove>> byJvm = profiles.stream()
                .flatMap(profile -> Recordings.jvms().stream().filter(jvm -> jvm.profile() == profile))
                .map(jvm -> onTheWay(play, jvm))
                .toList();
        List<SetQuestion.OfMove> common = new ArrayList<>();
        for (SetQuestion.OfMove first : byJvm.get(0)) {
            List<SetQuestion.OfMove> alike = byJvm.stream()
                    .flatMap(List::stream)
                    .filter(other -> other.moves().equals(first.moves())
                            && other.answer().equals(first.answer()))
                    .toList();
            if (alike.size() == byJvm.size()) {
                common.add(new SetQuestion.OfMove(
                        first.moves(),
                        first.prediction(),
                        first.answer(),
                        alike.stream()
                                .flatMap(each -> each.names().stream())
                                .collect(Collectors.toCollection(TreeSet::new))));
            }
        }
        return common;
    }

    /** What someone who plays the solution is asked. */
    public static List<SetQuestion.OfMove> onTheWay(Step.Play play, Profile profile) {
        return onTheWay(play, Recordings.reference(profile));
    }

    private static List<SetQuestion.OfMove> onTheWay(Step.Play play, Jvm jvm) {
        List<Move> moves = play.on(jvm.profile()).wholeGame();
        World world = Forecast.after(World.start(jvm.traits()), play.setup());
        Set<Rule> unasked = new HashSet<>(play.predict());
        List<SetQuestion.OfMove> asked = new ArrayList<>();
        for (int i = play.setup().size();
                i < moves.size() && StateMachine.objection(world, moves.get(i)).isEmpty();
                i++) {
            Prediction prediction = Prediction.before(world, moves.get(i));
            world = Forecast.of(world, moves.get(i)).world();
            if (unasked.remove(prediction.rule())) {
                asked.add(new SetQuestion.OfMove(
                        moves.subList(0, i + 1),
                        prediction,
                        prediction.expected(world),
                        new TreeSet<>(Set.of(prediction.rule().id()))));
            }
        }
        return asked;
    }
}

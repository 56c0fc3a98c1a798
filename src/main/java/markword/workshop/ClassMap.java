package markword.workshop;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import markword.game.MapLayout;
import markword.game.quiz.SetQuestions;
import markword.header.State;
import markword.lock.Forecast;
import markword.lock.Profile;
import markword.lock.Traits;
import markword.lock.Transition;
import markword.lock.World;
import markword.progress.ProgressEvent;
import markword.stage.Recordings;
import markword.story.Chapter;

/** The state machine, with how a class did at predicting each transition. One from a state to itself is a word that stayed as it was. */
public record ClassMap(Traits traits, List<Road> roads) {
    /**
     * @param wrong how many learners gave a wrong answer about it
     * @param asked how many answered
     */
    public record Road(State from, State to, int wrong, int asked) {
        @Override
        public String toString() {
            return wrong + "/" + asked;
        }

        public double share() {
            return (double) wrong / asked;
        }
    }

    public static ClassMap of(ClassReport report, Scoring scoring) {
        Map<List<Object>, Optional<List<State>>> known = new HashMap<>();
        Map<List<State>, Road> roads = new LinkedHashMap<>();
        for (ClassReport.Learner learner : report.learners()) {
            Map<List<State>, Boolean> missed = new HashMap<>();
            for (Scoring.FirstAnswer answer : learner.answers()) {
                ProgressEvent.Predicted predicted = answer.predicted();
                if (predicted.said().equals(ProgressEvent.Predicted.SKIPPED)) {
                    continue;
                }
                known.computeIfAbsent(
                                List.of(
                                        answer.pack(),
                                        predicted.chapter(),
                                        predicted.question(),
                                        predicted.seen(),
                                        predicted.profile()),
                                unused -> transition(answer, scoring))
                        .ifPresent(states -> missed.merge(states, !predicted.right(), Boolean::logicalOr));
            }
            missed.forEach((states, wrong) -> roads.merge(
                    states,
                    new Road(states.get(0), states.get(1), wrong ? 1 : 0, 1),
                    (some, one) -> new Road(one.from, one.to, some.wrong + one.wrong, some.asked + 1)));
        }
        boolean bias = roads.keySet().stream()
                .flatMap(List::stream)
                .anyMatch(state -> state == State.BIASED || state == State.BIASABLE);
        return new ClassMap(
                Recordings.reference(bias ? Profile.BIASED : Profile.STACK).traits(),
                roads.values().stream()
                        .sorted(Comparator.comparingInt(Road::wrong)
                                .reversed()
                                .thenComparing(Road::from)
                                .thenComparing(Road::to))
                        .toList());
    }

    /** A hand-in has the rule and the state that it led to. Where the rule has several starts, the chapter's solution says which. */
    private static Optional<List<State>> transition(Scoring.FirstAnswer answer, Scoring scoring) {
        ProgressEvent.Predicted predicted = answer.predicted();
        Traits traits = Recordings.reference(predicted.profile()).traits();
        List<Transition> possible = Transition.all(traits).stream()
                .filter(road -> road.rule().id().equals(predicted.question())
                        && road.to().id().equals(predicted.seen()))
                .toList();
        Stream<Transition> chosen = possible.size() < 2
                ? possible.stream()
                : scoring.chapter(answer.pack(), predicted.chapter()).flatMap(Chapter::play).stream()
                        .flatMap(play -> SetQuestions.onTheWay(play, predicted.profile()).stream())
                        .map(asked -> Transition.of(Forecast.of(
                                        Forecast.after(
                                                World.start(traits),
                                                asked.moves()
                                                        .subList(
                                                                0, asked.moves().size() - 1)),
                                        asked.moves().get(asked.moves().size() - 1))
                                .cause()))
                        .filter(possible::contains);
        return chosen.findFirst().map(road -> List.of(road.from(), road.to()));
    }

    public Optional<Road> road(State from, State to) {
        return roads.stream().filter(road -> road.from == from && road.to == to).findFirst();
    }

    public List<MapLayout.Arrow> arrows() {
        return MapLayout.arrows(Transition.changes(traits));
    }
}

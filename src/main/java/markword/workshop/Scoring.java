package markword.workshop;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import markword.game.quiz.SetQuestion;
import markword.game.quiz.SetQuestions;
import markword.lab.LabTexts;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.progress.ProgressEvent;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.QuizQuestion;
import markword.story.Step;
import markword.text.Named;

/** Scores hand-ins. A question counts once, as it was first met. In a pack that names its JVMs, only the set questions count. */
public final class Scoring {
    /** @param question the same for every learner who met it, on whatever JVM */
    public record FirstAnswer(String pack, String question, ProgressEvent.Predicted predicted) {}

    public record Tally(long right, long asked) {
        static Tally of(Collection<FirstAnswer> answers) {
            return new Tally(
                    answers.stream().filter(answer -> answer.predicted.right()).count(), answers.size());
        }

        static Tally of(Stream<FirstAnswer> answers, Concept concept) {
            return of(answers.filter(answer -> answer.predicted.concept() == concept)
                    .toList());
        }

        @Override
        public String toString() {
            return right + "/" + asked;
        }
    }

    private final Function<String, Optional<Pack>> finder;
    private final Map<String, Optional<Pack>> packs = new HashMap<>();
    private final Map<String, Optional<Chapter>> chapters = new HashMap<>();
    private final Map<String, List<SetQuestion>> questions = new HashMap<>();

    /** @param finder gives the pack of an id, if it is to hand */
    public Scoring(Function<String, Optional<Pack>> finder) {
        this.finder = finder;
    }

    public static Scoring of(Pack only) {
        return new Scoring(id -> Optional.of(only).filter(pack -> pack.id().equals(id)));
    }

    Optional<Pack> pack(String id) {
        return packs.computeIfAbsent(id, finder);
    }

    /** Nothing, if its pack is not to hand. */
    Optional<Chapter> chapter(String pack, String id) {
        return chapters.computeIfAbsent(
                pack + "/" + id,
                // A playlist may have had other chapters of the story before.
                unused -> pack(pack)
                        .map(known -> known.isBuiltIn() && !known.chapters().contains(id) ? known.story() : known)
                        .filter(known -> known.chapters().contains(id))
                        .map(known -> known.chapter(id)));
    }

    /** Whether its pack is to hand, and has no such question. */
    boolean isInvented(HandIn handIn, ProgressEvent.Predicted predicted) {
        return pack(handIn.pack()).isPresent()
                && chapter(handIn.pack(), predicted.chapter())
                        .filter(chapter -> asks(chapter, predicted.question()))
                        .isEmpty();
    }

    private static boolean asks(Chapter chapter, String name) {
        Optional<Rule> rule = Named.find(Rule.values(), name);
        return chapter.steps(Step.Question.class).stream()
                        .anyMatch(question -> question.name().equals(name))
                || chapter.play()
                        .filter(play -> rule.filter(play.predict()::contains).isPresent())
                        .isPresent()
                || chapter.steps(Step.Experiment.class).stream()
                        .anyMatch(lab -> name.startsWith(lab.lab() + "/")
                                && LabTexts.ofQuestion(name).isPresent())
                || (!chapter.steps(Step.Exam.class).isEmpty()
                        && (rule.isPresent() || QuizQuestion.named(name).isPresent()))
                || (chapter.builtIn() && EarlierQuestions.wasAsked(chapter.id(), name));
    }

    public List<FirstAnswer> firstAnswers(HandIn handIn) {
        Set<String> unscored = new HashSet<>(requireNonNullElse(handIn.unscored(), List.of()));
        Map<String, FirstAnswer> first = new LinkedHashMap<>();
        for (ProgressEvent.Predicted predicted : handIn.predictions()) {
            if (!unscored.contains(id(predicted)) && !isInvented(handIn, predicted)) {
                name(handIn, predicted)
                        .map(name -> predicted.chapter() + "/" + name)
                        .ifPresent(question ->
                                first.putIfAbsent(question, new FirstAnswer(handIn.pack(), question, predicted)));
            }
        }
        return List.copyOf(first.values());
    }

    public Tally score(HandIn handIn) {
        return Tally.of(firstAnswers(handIn));
    }

    /** What a hand-in must say of itself, for a report that is made without its pack. Not everyone goes into a side room. */
    List<String> unscored(Pack named, List<ProgressEvent.Predicted> predictions) {
        return predictions.stream()
                .filter(predicted -> name(named.id(), predicted).isEmpty()
                        || (!named.pins().isEmpty() && named.sideRooms().contains(predicted.chapter())))
                .map(Scoring::id)
                .distinct()
                .toList();
    }

    private static String id(ProgressEvent.Predicted predicted) {
        return predicted.chapter() + "/" + predicted.question();
    }

    private static boolean dependsOnTheLaptop(String question) {
        return Named.find(Rule.values(), question).isPresent() || question.contains("/");
    }

    private Optional<String> name(HandIn handIn, ProgressEvent.Predicted predicted) {
        return EarlierQuestions.applyTo(handIn) && dependsOnTheLaptop(predicted.question())
                ? EarlierQuestions.name(handIn.pack(), predicted)
                : name(handIn.pack(), predicted);
    }

    /** The name that a question counts under, unless it does not count. */
    private Optional<String> name(String packId, ProgressEvent.Predicted predicted) {
        List<Profile> pins = pack(packId).map(Pack::pins).orElse(List.of());
        String name = predicted.question();

        Optional<Chapter> chapter = chapter(packId, predicted.chapter());
        if (pins.isEmpty() || chapter.isEmpty() || !dependsOnTheLaptop(name)) {
            return Optional.of(name);
        }
        return questions
                .computeIfAbsent(packId + "/" + predicted.chapter(), unused -> SetQuestions.of(chapter.get(), pins))
                .stream()
                .filter(question -> question.names().contains(name))
                .map(question -> question.names().first())
                .findFirst();
    }
}

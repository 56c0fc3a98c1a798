package markword.game.quiz;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import markword.lock.Concept;
import markword.lock.Rule;
import markword.lock.Traits;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.story.QuizQuestion;

/** Draws an exam's problems: one on each concept, and the rest mostly on what the player has got wrong. */
public final class Exam {
    private static final int WEIGHT_OF_A_MISTAKE = 4;
    private static final int MOST_MISTAKES = 5;

    private Exam() {}

    /** The questions that some chapters answer; or all there are, if they answer none. */
    public static List<QuizQuestion> syllabus(List<String> chapters) {
        List<QuizQuestion> taught = QuizQuestion.all().stream()
                .filter(question -> chapters.contains(question.chapter()))
                .toList();
        return taught.isEmpty() ? QuizQuestion.all() : taught;
    }

    /** Those of the chapters that the player has finished; or all of them, for one who has come straight to the exam. */
    public static List<QuizQuestion> fairTo(Progress progress, List<QuizQuestion> syllabus) {
        List<QuizQuestion> met = syllabus.stream()
                .filter(question -> progress.done(question.chapter()).isPresent())
                .toList();
        return met.isEmpty() ? syllabus : met;
    }

    /** The rules that the player has seen at work; or any, for one who has made no move. */
    public static Predicate<Rule> seenBy(Progress progress) {
        Set<String> told = progress.all(ProgressEvent.Told.class).stream()
                .map(ProgressEvent.Told::what)
                .collect(Collectors.toSet());
        return rule -> told.isEmpty() || told.contains(rule.id());
    }

    /** None comes twice, so there may be fewer than were asked for. */
    public static List<Problem> draw(
            int size,
            List<QuizQuestion> syllabus,
            Predicate<Rule> seen,
            Traits traits,
            Map<Concept, Long> mistakes,
            Random random) {
        Map<Concept, List<Problem>> left = new EnumMap<>(Concept.class);
        syllabus.forEach(question -> left.computeIfAbsent(question.concept(), unused -> new ArrayList<>())
                .add(new Problem.Written(question)));
        RandomGames.byRule(traits, random)
                .forEach((rule, moves) -> Optional.ofNullable(left.get(rule.concept()))
                        .filter(unused -> seen.test(rule))
                        .ifPresent(problems -> problems.add(new Problem.Live(rule, moves))));

        Set<Concept> unasked = EnumSet.copyOf(left.keySet());
        List<Problem> drawn = new ArrayList<>();
        while (drawn.size() < size && !left.isEmpty()) {
            Concept concept = pick(unasked.isEmpty() ? left.keySet() : unasked, mistakes, random);
            unasked.remove(concept);
            List<Problem> problems = requireNonNull(left.get(concept));
            drawn.add(problems.remove(random.nextInt(problems.size())));
            left.values().removeIf(List::isEmpty);
        }
        Collections.shuffle(drawn, random);
        return drawn;
    }

    private static Concept pick(Set<Concept> concepts, Map<Concept, Long> mistakes, Random random) {
        List<Concept> bag = new ArrayList<>();
        for (Concept concept : concepts) {
            long missed = Math.min(MOST_MISTAKES, mistakes.getOrDefault(concept, 0L));
            bag.addAll(Collections.nCopies(1 + WEIGHT_OF_A_MISTAKE * (int) missed, concept));
        }
        return bag.get(random.nextInt(bag.size()));
    }
}

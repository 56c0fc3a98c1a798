package markword.game.quiz;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import markword.lock.Move;
import markword.lock.Rule;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.QuizQuestion;
import markword.story.Step;
import markword.text.Named;

/**
 * All that the player has met, as cards: one for each rule that they have seen, and one for each chapter.
 *
 * @param logs where they have played. Reviews are written in the first
 */
record ReviewDeck(Pack pack, List<Progress> logs) {
    private static final String CHAPTER = "chapter/";

    /** What was met under one way of locking is asked under the player's own. */
    private static final Map<Rule, Rule> COUNTERPARTS = Map.of(
            Rule.THIN_LOCKED, Rule.LIGHT_LOCKED,
            Rule.LIGHT_LOCKED, Rule.THIN_LOCKED,
            Rule.THIN_UNLOCKED, Rule.LIGHT_UNLOCKED,
            Rule.LIGHT_UNLOCKED, Rule.THIN_UNLOCKED,
            Rule.HASH_INFLATES, Rule.HASH_IN_THIN,
            Rule.BIAS_CONTENDED, Rule.CONTENTION_INFLATES);

    List<ReviewCard> cards() {
        Map<String, ReviewCard> cards = new LinkedHashMap<>();
        for (ProgressEvent.Travelled road : events(ProgressEvent.Travelled.class)) {
            cards.putIfAbsent(
                    road.rule().id(),
                    ReviewCard.met(road.rule().id(), road.rule().concept()));
        }
        for (ProgressEvent.Done done : events(ProgressEvent.Done.class)) {
            written(done.chapter()).stream()
                    .findFirst()
                    .ifPresent(problem -> cards.putIfAbsent(
                            CHAPTER + done.chapter(), ReviewCard.met(CHAPTER + done.chapter(), problem.concept())));
        }
        for (ProgressEvent.Predicted answer : events(ProgressEvent.Predicted.class)) {
            String id = cardOf(answer);
            ReviewCard card = cards.getOrDefault(id, ReviewCard.met(id, answer.concept()));
            cards.put(id, answer.right() ? card : card.slipped(answer.concept(), answer.question()));
        }
        for (ProgressEvent.Reviewed review : logs.get(0).all(ProgressEvent.Reviewed.class)) {
            cards.computeIfPresent(review.card(), (id, card) -> card.after(review));
        }
        return List.copyOf(cards.values());
    }

    private static String cardOf(ProgressEvent.Predicted answer) {
        if (Named.find(Rule.values(), answer.question()).isPresent()) {
            return answer.question();
        }
        return CHAPTER
                + QuizQuestion.named(answer.question())
                        .map(QuizQuestion::chapter)
                        .orElse(answer.chapter());
    }

    /** The ways of asking a card, in groups: its own first, then those on its concept that have been met, then any. */
    List<List<Problem>> forms(ReviewCard card, Map<Rule, List<Move>> games) {
        List<Problem> own = new ArrayList<>(chapter(card).map(this::written).orElse(List.of()));
        Named.find(Rule.values(), card.id())
                .map(rule -> games.containsKey(rule) ? rule : COUNTERPARTS.getOrDefault(rule, rule))
                .filter(games::containsKey)
                .ifPresent(rule -> own.add(new Problem.Live(rule, requireNonNull(games.get(rule)))));
        if (own.stream().anyMatch(Problem.OfChapter.class::isInstance)) {
            return List.of(own);
        }
        Set<String> done = events(ProgressEvent.Done.class).stream()
                .map(ProgressEvent.Done::chapter)
                .collect(toSet());
        List<QuizQuestion> related = QuizQuestion.all().stream()
                .filter(question -> question.concept() == card.concept())
                .toList();
        return List.of(
                own,
                problems(related.stream().filter(question -> done.contains(question.chapter()))),
                own.isEmpty() ? problems(related.stream()) : List.of());
    }

    /** The chapter that a card stands for, unless it is a rule's. */
    static Optional<String> chapter(ReviewCard card) {
        return Optional.of(card.id()).filter(id -> id.startsWith(CHAPTER)).map(id -> id.substring(CHAPTER.length()));
    }

    private List<Problem> written(String id) {
        if (!pack.isStory() && pack.chapters().contains(id) && !pack.chapter(id).builtIn()) {
            Chapter chapter = pack.chapter(id);
            return chapter.steps(Step.Question.class).stream()
                    .<Problem>map(question -> new Problem.OfChapter(chapter, question))
                    .toList();
        }
        return problems(QuizQuestion.all().stream()
                .filter(question -> question.chapter().equals(id)));
    }

    private static List<Problem> problems(Stream<QuizQuestion> questions) {
        return questions.<Problem>map(Problem.Written::new).toList();
    }

    private <T extends ProgressEvent> List<T> events(Class<T> type) {
        return logs.stream().flatMap(log -> log.all(type).stream()).toList();
    }
}

package markword.game.quiz;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import markword.game.Scorekeeper;
import markword.game.puzzle.MoveRun;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.Rule;
import markword.progress.Progress;
import markword.stage.Stage;
import markword.story.Pack;
import markword.story.Step;

/** One review: a few cards, the missed ones first, each in a form that it did not have last time. Then a puzzle. */
public final class ReviewRun {
    private static final int CARDS = 7;

    /** @param revisit the chapter to go back to, if any card is missed */
    public record Mastery(Concept concept, int mastered, int begun, int missed, int cards, Optional<String> revisit) {}

    private final ReviewDeck deck;
    private final Scorekeeper scorekeeper;
    private final LocalDate today;
    private final Random random;
    private final Map<Problem, ReviewCard> asked = new LinkedHashMap<>();

    /** @param logs where the player has played. Reviews are written in the first */
    public ReviewRun(Pack pack, List<Progress> logs, LocalDate today, Random random) {
        deck = new ReviewDeck(pack, logs);
        scorekeeper = new Scorekeeper(logs.get(0), "review");
        this.today = today;
        this.random = random;
    }

    public boolean isEmpty() {
        return deck.cards().isEmpty();
    }

    public long dueToday() {
        return deck.cards().stream().filter(card -> card.isDue(today)).count();
    }

    public LocalDate nextDue() {
        return deck.cards().stream()
                .map(ReviewCard::due)
                .min(Comparator.naturalOrder())
                .orElse(today);
    }

    public ExamRun questions(Stage stage) {
        Map<Rule, List<Move>> games = RandomGames.byRule(stage.jvm().traits(), random);
        List<ReviewCard> cards = new ArrayList<>(deck.cards());
        Collections.shuffle(cards, random);
        // What has been begun comes before what is new, or a large deck would never get past its first day.
        cards.sort(Comparator.comparing((ReviewCard card) -> !card.isDue(today))
                .thenComparing(card -> !card.missed())
                .thenComparing(card -> card.slips() == 0)
                .thenComparing(card -> card.level() == 0)
                .thenComparing(ReviewCard::due));
        for (ReviewCard card : cards) {
            if (asked.size() < CARDS) {
                form(card, games).ifPresent(problem -> asked.put(problem, card));
            }
        }
        return new ExamRun(
                List.copyOf(asked.keySet()),
                stage,
                (problem, said, seen) -> scorekeeper.reviewed(
                        requireNonNull(asked.get(problem)), problem.name(), said.equals(seen), today),
                random);
    }

    /** A game is new each time. A written question comes twice running only if there is no other. */
    private Optional<Problem> form(ReviewCard card, Map<Rule, List<Move>> games) {
        List<Problem> forms = new ArrayList<>();
        for (List<Problem> group : deck.forms(card, games)) {
            List<Problem> shuffled = new ArrayList<>(group);
            Collections.shuffle(shuffled, random);
            forms.addAll(shuffled);
        }
        forms.removeIf(asked::containsKey);
        return forms.stream()
                .filter(problem ->
                        problem instanceof Problem.Live || !problem.name().equals(card.lastForm()))
                .findFirst()
                .or(() -> forms.stream().findFirst());
    }

    public boolean wasMissed(Problem problem) {
        return requireNonNull(asked.get(problem)).missed();
    }

    public Step.Play puzzle(Stage stage) {
        return RandomPuzzle.make(
                stage.jvm().traits(),
                deck.cards().stream().map(ReviewCard::concept).collect(toSet()),
                random);
    }

    public MoveRun run(Step.Play puzzle, Stage stage) {
        return new MoveRun(puzzle, stage, scorekeeper, solved -> {});
    }

    /** By concept, the weakest first. */
    public List<Mastery> mastery() {
        List<Mastery> all = new ArrayList<>();
        deck.cards().stream()
                .collect(groupingBy(ReviewCard::concept, TreeMap::new, Collectors.toList()))
                .forEach((concept, cards) -> {
                    List<ReviewCard> missed =
                            cards.stream().filter(ReviewCard::missed).toList();
                    Optional<String> revisit = missed.stream()
                            .findFirst()
                            .map(card -> ReviewDeck.chapter(card).orElse(concept.chapter()));
                    all.add(new Mastery(
                            concept,
                            (int) cards.stream().filter(ReviewCard::isMastered).count(),
                            (int) cards.stream()
                                    .filter(card -> card.level() > 0 && !card.isMastered())
                                    .count(),
                            missed.size(),
                            cards.size(),
                            revisit));
                });
        all.sort(Comparator.comparingInt((Mastery each) -> -each.missed)
                .thenComparingDouble(each -> (double) each.mastered / each.cards));
        return all;
    }
}

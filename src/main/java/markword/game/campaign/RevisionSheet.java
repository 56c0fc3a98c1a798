package markword.game.campaign;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import markword.lock.Concept;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.QuizQuestion;

/** How the predictions went, and what was seen in each chapter that is done. */
public record RevisionSheet(List<Score> scores, List<Item> items) {
    /** @param revisit the chapter to go back to, if anything was missed */
    public record Score(Concept concept, int right, int asked, Optional<Chapter> revisit) {}

    public record Item(Chapter chapter, ProgressEvent.Done done) {}

    public static RevisionSheet of(Pack pack, Progress progress) {
        List<Score> weakestFirst = progress.all(ProgressEvent.Predicted.class).stream()
                .collect(groupingBy(ProgressEvent.Predicted::concept, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(concept -> score(concept.getKey(), concept.getValue(), pack))
                .sorted(Comparator.comparingDouble(score -> (double) score.right / score.asked))
                .toList();
        List<Item> items = pack.chapters().stream()
                .flatMap(id -> progress.done(id).stream())
                .map(done -> new Item(pack.chapter(done.chapter()), done))
                .toList();
        return new RevisionSheet(weakestFirst, items);
    }

    private static Score score(Concept concept, List<ProgressEvent.Predicted> answers, Pack pack) {
        List<ProgressEvent.Predicted> wrong =
                answers.stream().filter(answer -> !answer.right()).toList();
        return new Score(
                concept,
                answers.size() - wrong.size(),
                answers.size(),
                wrong.stream().findFirst().map(answer -> revisit(answer, pack)));
    }

    /** The chapter that teaches what was missed. It is the story's, unless an instructor's own chapter asked. */
    private static Chapter revisit(ProgressEvent.Predicted missed, Pack pack) {
        Optional<Chapter> own = Optional.of(missed.chapter())
                .filter(id -> !pack.isBuiltIn() && pack.chapters().contains(id))
                .map(pack::chapter)
                .filter(chapter -> !chapter.builtIn() && chapter.kind() != Chapter.Kind.EXAM);
        boolean teaches = QuizQuestion.all().stream()
                .anyMatch(question ->
                        question.chapter().equals(missed.chapter()) && question.concept() == missed.concept());
        String taught = QuizQuestion.named(missed.question())
                .map(QuizQuestion::chapter)
                .orElse(teaches ? missed.chapter() : missed.concept().chapter());
        return own.orElseGet(() -> pack.story().chapter(taught));
    }
}

package markword.workshop;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import markword.game.quiz.SetQuestions;
import markword.header.State;
import markword.lab.LabTexts;
import markword.lock.Activity;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.progress.ProgressEvent;
import markword.story.Chapter;
import markword.story.QuizQuestion;
import markword.text.Message;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.TextFamily;
import markword.text.Texts;

/** Puts a report's ids back into words, from the pack if it is to hand. */
public record ReportWording(Texts texts, Scoring scoring) {
    private static final TextFamily<Concept> HEADINGS = TextFamily.of("concept.%s.short", Concept.values());
    private static final int MOST_WRONG_ANSWERS = 3;

    /** With the pack's title, if all the hand-ins are from one. */
    public String title(ClassReport report) {
        List<String> packs = report.learners().stream()
                .map(learner -> learner.handIn().pack())
                .distinct()
                .toList();
        String title = texts.say("report.title", report.learners().size());
        return scoring.pack(packs.get(0))
                .filter(pack -> packs.size() == 1)
                .map(pack -> pack.title(texts.language()) + " · " + title)
                .orElse(title);
    }

    public List<Message> attendance(ClassReport.Attendance attendance) {
        Message missing = attendance.missing().isEmpty()
                ? Message.of("report.all-in")
                : Message.of("report.missing", attendance.missing().size(), attendance.missing());
        return attendance.unlisted().isEmpty()
                ? List.of(missing)
                : List.of(missing, Message.of("report.unlisted", attendance.unlisted()));
    }

    public String heading(Concept concept) {
        return texts.say(HEADINGS.of(concept));
    }

    public String title(ClassReport.Column column) {
        String title = title(column.pack(), column.chapter());
        return column.label().equals(column.chapter()) ? title : column.pack() + ": " + title;
    }

    private String title(String pack, String chapter) {
        return scoring.chapter(pack, chapter)
                .map(known -> known.prose(texts.language()).title())
                .orElse(Spelling.brief(chapter));
    }

    /** The question, which can be put to the room again: nothing in it gives the answer away. */
    public String question(ClassReport.Missed missed) {
        Scoring.FirstAnswer example = missed.misses().get(0);
        return texts.say(
                "report.question",
                title(example.pack(), example.predicted().chapter()),
                wording(example).question());
    }

    /** What was said, the commonest first, and what was right. */
    public String answers(ClassReport.Missed missed) {
        QuestionWording wording = wording(missed.misses().get(0));
        List<ProgressEvent.Predicted> misses =
                missed.misses().stream().map(Scoring.FirstAnswer::predicted).toList();
        List<Message> said = misses.stream()
                .collect(groupingBy(ProgressEvent.Predicted::said, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_WRONG_ANSWERS)
                .map(answer -> answer.getKey().equals(ProgressEvent.Predicted.SKIPPED)
                        ? Message.of("report.passed", answer.getValue())
                        : Message.of("report.said", answer.getValue(), wording.choice(answer.getKey())))
                .toList();
        String seen = misses.stream()
                .map(miss -> wording.choice(miss.seen()))
                .distinct()
                .limit(MOST_WRONG_ANSWERS)
                .collect(joining(" / "));
        return texts.say("report.answers", said, seen);
    }

    private QuestionWording wording(Scoring.FirstAnswer answer) {
        ProgressEvent.Predicted predicted = answer.predicted();
        String name = predicted.question();
        Optional<Chapter> chapter = scoring.chapter(answer.pack(), predicted.chapter());
        if (chapter.isEmpty()) {
            return new QuestionWording(texts.say("report.own-question", Spelling.brief(name)), Map.of());
        }
        return chapter.flatMap(known -> known.prose(texts.language()).section("question " + name, predicted.profile()))
                .map(QuestionWording::of)
                .or(() -> LabTexts.ofQuestion(name).map(round -> QuestionWording.of(round, texts)))
                .or(() -> QuizQuestion.named(name)
                        .map(quiz -> QuestionWording.numbered(
                                texts.say(quiz.wording()),
                                quiz.choices().stream().map(texts::say).toList())))
                .or(() -> Named.find(Rule.values(), name).map(rule -> ofMove(rule, chapter, predicted.profile())))
                .orElseGet(() -> new QuestionWording(texts.say("report.own-question", Spelling.brief(name)), Map.of()));
    }

    /** A hand-in has the rule and not the moves. Those of the solution are given, if it comes to that rule. */
    private QuestionWording ofMove(Rule rule, Optional<Chapter> chapter, Profile profile) {
        Map<String, String> choices = QuestionWording.named(List.of(State.values()), texts);
        choices.putAll(QuestionWording.named(List.of(Activity.values()), texts));
        String question = chapter.flatMap(Chapter::play).stream()
                .flatMap(play -> SetQuestions.onTheWay(play, profile).stream())
                .filter(asked -> asked.prediction().rule() == rule)
                .map(asked -> QuestionWording.of(asked, chapter.orElseThrow(), profile, texts)
                        .question())
                .findFirst()
                .orElse(texts.say("report.own-route"));
        return new QuestionWording(question, choices);
    }

    public String tally(ClassReport.Tally tally) {
        String counts = texts.say("report.tally", tally.done(), tally.stuck(), tally.hinted(), tally.solutions());
        return tally.repairs() == 0
                ? counts
                : texts.say("report.tally-repairs", counts, tally.ownRepairs(), tally.repairs());
    }

    /** What follows a chapter's mark: the number of hints, and a letter each for the solution and the repair. */
    public static String marks(HandIn.Score score) {
        String hints = score.hints() == 0 ? "" : String.valueOf(Math.min(score.hints(), 9));
        String repair = score.repair() == HandIn.Repair.OWN ? "e" : "p";
        return hints + (score.solution() ? "s" : "") + (score.repair() == null ? "" : repair);
    }

    public String score(HandIn handIn) {
        Scoring.Tally score = scoring.score(handIn);
        return texts.say(
                "hand-in.score",
                handIn.name(),
                handIn.done(),
                handIn.chapters().size(),
                handIn.atPar(),
                handIn.hints(),
                handIn.solutions(),
                score.right(),
                score.asked());
    }
}

package markword.play;

import java.util.List;
import java.util.Map;
import markword.game.Game;
import markword.game.quiz.ReviewRun;
import markword.lock.Move;
import markword.lock.Roster;
import markword.script.PromptCommand;
import markword.script.Words;
import markword.stage.Stage;
import markword.story.Prose;
import markword.story.Step;
import markword.text.Texts;
import markword.view.campaign.ReviewView;
import markword.view.puzzle.GoalView;
import markword.view.puzzle.LockFactWording;

/** A review: its questions, its puzzle, and how things stand. */
public record ReviewLoop(Session session, ReviewRun review) {
    public void play() {
        ReviewView view = new ReviewView(session.screen, session.pack);
        if (review.isEmpty()) {
            session.screen.say("review.empty", session.pack.option());
            return;
        }
        Stage stage = session.stages.stage(session.selector.own());
        view.opening(review.dueToday());
        if (goesOnAfter(() -> new ProblemLoop(session, review.questions(stage)).play(review::wasMissed))) {
            goesOnAfter(() -> puzzle(stage));
        }
        view.mastery(review.mastery(), review.dueToday(), review.nextDue());
    }

    /** {@code skip} passes one part by, and any other way of leaving ends the review. */
    private static boolean goesOnAfter(Runnable part) {
        try {
            part.run();
            return true;
        } catch (LeaveChapter leave) {
            return leave.command == PromptCommand.SKIP;
        }
    }

    private void puzzle(Stage stage) {
        session.prompter.pause("pause.puzzle", Prompter.Moves.DROPPED);
        Step.Play puzzle = review.puzzle(stage);
        ChapterText text = new ChapterText(
                session.texts.say("review.puzzle"), prose(puzzle), stage.jvm().profile());
        Game target = new Game(stage);
        puzzle.solution().forEach(target::play);
        session.screen.gap();
        if (session.screen.hasBoard()) {
            session.screen.say(
                    "review.target-word", target.reading().word(Roster.ACCOUNT).hex());
        } else {
            session.screen.say("review.target");
            text.view(session, stage).still(target, Roster.ACCOUNT);
            session.screen.gap();
        }
        session.screen.say("review.start");
        MoveControls.play(session, new Briefing(text), review.run(puzzle, stage));
    }

    private Prose prose(Step.Play puzzle) {
        Texts texts = session.texts;
        List<String> moves = puzzle.solution().stream()
                .map(move -> Words.spelling(texts, move))
                .toList();
        List<String> verbs = puzzle.solution().stream()
                .map(Move::verb)
                .sorted()
                .map(verb -> Words.spelling(texts, verb))
                .toList();
        Map<String, String> sections = Map.of(
                "goal",
                        texts.say(
                                "review.goal",
                                puzzle.par(),
                                new GoalView<>(session.screen, new LockFactWording(texts), name -> name)
                                        .describe(puzzle.goal())),
                "hint 1", texts.say("review.hint-verbs", verbs),
                "hint 2", texts.say("review.hint-moves", moves.subList(0, 1)),
                "hint 3", texts.say("review.hint-moves", moves.subList(0, 2)));
        return new Prose(
                "",
                "",
                sections.entrySet().stream()
                        .map(section ->
                                new Prose.Section(section.getKey(), List.of(), section.getValue(), List.of(), 0))
                        .toList());
    }
}

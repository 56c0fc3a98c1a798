package markword.play;

import java.util.Map;
import java.util.Optional;
import markword.game.quiz.ExamRun;
import markword.lock.Concept;
import markword.script.PromptCommand;
import markword.terminal.Screen;
import markword.text.TextFile;
import markword.text.UserError;
import markword.view.campaign.ReviewView;
import markword.view.campaign.SheetView;
import markword.view.puzzle.NapsView;

/** An exam, and after its debrief the ending, the revision sheet and what to revise. */
record ExamLoop(Session session) {
    void play(ExamRun exam) {
        new ProblemLoop(session, exam).play(problem -> false);
    }

    void farewell(Map<Concept, String> toRevise) {
        Screen screen = session.screen;
        if (session.pack.isStory()) {
            session.prompter.pause("pause.go-on", Prompter.Moves.DROPPED);
            new NapsView(screen).ending(session.progress.naps().size());
        }
        session.prompter.pause("pause.sheet", Prompter.Moves.DROPPED);
        screen.gap();
        new SheetView(screen, session.pack).summary(session.sheet());
        while (true) {
            screen.gap();
            screen.say("sheet.offer");
            try {
                offerSheet(session.prompter.line("? ").strip());
                break;
            } catch (UserError error) {
                screen.refuse(error);
            }
        }
        new ReviewView(screen, session.pack).toRevise(toRevise);
    }

    private void offerSheet(String typed) {
        Optional<PromptCommand.Given> given = PromptCommand.parse(typed)
                .filter(named -> named.command() == PromptCommand.SHEET || named.command() == PromptCommand.SAVE);
        if (given.isPresent()) {
            session.showOrSaveSheet(given.get());
        } else {
            TextFile.typedPath(typed).ifPresent(session::saveSheet);
        }
    }
}

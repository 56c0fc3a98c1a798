package markword.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import markword.game.Game;
import markword.game.LockMap;
import markword.game.ObservedStep;
import markword.game.Verdict;
import markword.game.quiz.ExamRun;
import markword.game.quiz.Problem;
import markword.lock.Profile;
import markword.story.Prose;
import markword.story.QuizQuestion;
import markword.terminal.Line;
import markword.terminal.Style;
import markword.view.board.BoardView;
import markword.view.board.Scene;
import markword.view.picture.PositionPicture;
import markword.view.puzzle.Heading;
import markword.view.puzzle.QuestionView;
import markword.view.puzzle.TurnView;

/** Asks the problems of an exam or a review, and says of each how it came out. */
record ProblemLoop(Session session, ExamRun exam) {
    /** @param missedBefore whether to say of a problem that it has come back */
    void play(Predicate<Problem> missedBefore) {
        List<Problem> problems = exam.problems();
        for (int i = 0; i < problems.size(); i++) {
            session.prompter.pause(i == 0 ? "pause.go-on" : "pause.exam", Prompter.Moves.DROPPED);
            Problem problem = problems.get(i);
            TurnView view = new TurnView(session.screen, exam.stage().label(), rule -> Optional.empty());
            String title = session.texts.say("exam.question", i + 1, problems.size());
            if (session.screen.hasBoard()) {
                session.showTitle(title, exam.stage().jvm(), false);
            } else if (problem instanceof Problem.Written) {
                session.screen.gap();
                session.screen.ends(
                        new Line().add(title, Style.STRONG),
                        "─",
                        new Line().add(session.texts.say("exam.any-jvm"), Style.FAINT));
            } else {
                new Heading(session.screen).draw(title, exam.stage().label());
            }
            if (session.screen.hasBoard() && problem instanceof Problem.Written) {
                session.screen.say(Style.FAINT, "exam.any-jvm-note");
            }
            if (missedBefore.test(problem)) {
                session.screen.say(Style.FAINT, "review.missed-before");
            }
            if (problem instanceof Problem.Live live) {
                predict(live, view, title);
            } else if (problem instanceof Problem.Written written) {
                QuizQuestion question = written.question();
                choose(
                        problem,
                        session.texts.say(question.wording()),
                        question.choices().stream().map(session.texts::say).toList(),
                        1,
                        session.texts.say(question.why()));
            } else if (problem instanceof Problem.OfChapter own) {
                ask(own);
            }
        }
        session.prompter.pauseOnTheBoard();
    }

    private void predict(Problem.Live problem, TurnView view, String title) {
        ExamRun.Posed posed = exam.pose(problem);
        posed.leadIn().forEach(turn -> view.code(turn.plan()));
        view.code(posed.last());
        String wording =
                session.texts.say("exam.on", view.jvm(), new QuestionView(session.screen).wording(posed.prediction()));
        Verdict verdict =
                exam.answer(posed, session.prompter.predict(wording, posed.prediction(), Prompter.Moves.DROPPED));
        Game game = posed.game();
        BoardView.pin(
                session.screen,
                () -> Scene.of(
                        title,
                        exam.stage().label(),
                        PositionPicture.of(
                                session.texts,
                                LockMap.of(game.world().traits(), session.progress),
                                game.world(),
                                game.reading(),
                                verdict.turn(),
                                game.moves())));
        view.result(verdict);
        ObservedStep last = verdict.turn().last();
        posed.latestChange()
                .ifPresent(change -> session.screen.say(
                        Style.FAINT,
                        "exam.earlier",
                        last.was().word(last.lock()).state(),
                        change.rule()));
    }

    private void ask(Problem.OfChapter problem) {
        Prose prose = problem.chapter().prose(session.texts.language());
        Profile profile = session.selector.profile(problem.chapter());
        Prose.Section section =
                prose.section("question " + problem.name(), profile).orElseThrow();
        int right = problem.question().answers().get(0);
        session.screen.prose(prose.title(), Style.FAINT);
        choose(
                problem,
                section.text(),
                section.choices(),
                right,
                prose.text("answer " + problem.name() + " " + right, profile));
    }

    /** @param right the number of a right choice */
    private void choose(Problem problem, String question, List<String> choices, int right, String why) {
        List<Integer> order = exam.order(choices.size());
        OptionalInt picked = session.prompter.choose(
                question,
                order.stream().map(number -> choices.get(number - 1)).toList(),
                List.of(),
                Prompter.Moves.DROPPED);
        session.screen.gap();
        if (exam.answer(problem, picked.stream().mapToObj(order::get).findFirst())) {
            session.screen.say(Style.GOOD, "exam.right", why);
        } else {
            session.screen.say(Style.CHANGED, "exam.answer", choices.get(right - 1), why);
        }
    }
}

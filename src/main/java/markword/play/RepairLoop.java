package markword.play;

import java.util.Optional;
import markword.game.campaign.ChapterRun;
import markword.game.repair.Judgement;
import markword.game.repair.RepairJudge;
import markword.jvm.InstalledJvm;
import markword.program.schedule.Hunt;
import markword.program.schedule.ProgramStage;
import markword.program.schedule.Setup;
import markword.script.PromptCommand;
import markword.story.Chapter;
import markword.story.MarkedSource;
import markword.story.Prose;
import markword.story.Step;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Spelling;
import markword.text.UserError;
import markword.view.SourceView;
import markword.view.puzzle.DiffView;
import markword.view.puzzle.QuestionView;
import markword.view.tools.JudgementView;

/** The player edits a program until it is proved right. Each save is searched, and the patches are hints. */
final class RepairLoop {
    private final Session session;
    private final Screen screen;
    private final ChapterText text;
    private final Chapter chapter;
    private final ChapterRun run;
    private final Step.Repair repair;
    private final InstalledJvm installed;
    private final JudgementView view;
    private final SavedFile file;
    private final RepairBoard board;

    RepairLoop(
            Session session,
            ChapterText text,
            Chapter chapter,
            ChapterRun run,
            Step.Repair repair,
            InstalledJvm installed) {
        this.session = session;
        this.text = text;
        this.chapter = chapter;
        this.run = run;
        this.repair = repair;
        this.installed = installed;
        screen = session.screen;
        view = new JudgementView(screen, repair);
        file = new SavedFile(session.files.edit(session.pack, chapter, repair.program()));
        board = new RepairBoard(session, text.heading(), repair, installed);
    }

    /** @param program the original, which is on the board until a repair has failed */
    void play(ProgramStage program) {
        try (RepairJudge judge = new RepairJudge(repair, installed)) {
            board.showOriginal(program);
            screen.gap();
            screen.prose(section().text());
            screen.say(Style.FAINT, "repair.edit", file.path());
            while (run.isUnrepaired()) {
                if (!screen.hasBoard()) {
                    board.controls(screen);
                }
                Optional<String> line = lineOrSave();
                try {
                    if (line.isPresent()) {
                        respond(judge, line.get());
                    } else {
                        screen.moveOn();
                        judgeTheFile(judge);
                    }
                } catch (UserError error) {
                    screen.refuse(error);
                }
            }
            board.showRepaired();
        }
    }

    /** Nothing, if the file is saved first. Meanwhile the board plays on. */
    private Optional<String> lineOrSave() {
        while (true) {
            Optional<String> line = session.keyboard.unless(
                    () -> file.wasSaved() || board.isNextStepDue(), () -> session.prompter.line("> "));
            if (line.isPresent() || !board.isNextStepDue()) {
                return line;
            }
            board.showNextStep();
        }
    }

    private Prose.Section section() {
        return text.prose().section("repair", text.profile()).orElseThrow();
    }

    private void respond(RepairJudge judge, String line) {
        String typed = Spelling.fold(line);
        Optional<PromptCommand.Given> given = PromptCommand.parse(line);
        if (typed.matches("[1-9]")
                && Integer.parseInt(typed) <= repair.patches().size()) {
            patch(judge, Integer.parseInt(typed));
        } else if (typed.isEmpty()
                || given.filter(order -> order.command() == PromptCommand.EDIT).isPresent()) {
            edit(judge, !typed.isEmpty());
        } else if (given.isEmpty()) {
            screen.say(Style.FAINT, "repair.edit", file.path());
        } else if (given.get().command() == PromptCommand.WHY) {
            board.stepThrough();
        } else {
            screen.aside(() -> obey(given.get()));
        }
    }

    private void obey(PromptCommand.Given given) {
        switch (given.command()) {
            case HINT, SOLUTION, EXPLAIN -> ideas();
            case CODE -> new SourceView(screen, board.source()).list(given.rest());
            case GOAL, HELP -> {
                screen.prose(section().text());
                screen.say("repair.edit", file.path());
                board.controls(screen);
            }
            default -> session.obey(given);
        }
    }

    private void ideas() {
        if (repair.patches().isEmpty()) {
            throw new UserError("repair.no-ideas");
        }
        run.hinted();
        new QuestionView(screen)
                .offer(session.texts.say("repair.ideas"), section().choices());
    }

    private void patch(RepairJudge judge, int number) {
        MarkedSource patched = repair.patches().get(number - 1);
        screen.gap();
        new DiffView(screen).diff(repair.program().source(), patched.source());
        judge(judge, patched, false);
        screen.prose(text.text("patch " + number));
        screen.rest();
        if (!run.isUnrepaired()) {
            screen.say(Style.FAINT, "repair.by-patch");
        }
    }

    /** A save that has not been searched yet comes before the editor, unless the editor was asked for by name. */
    private void edit(RepairJudge judge, boolean named) {
        String editor = session.files.editor();
        if (editor != null && (named || !file.isNew())) {
            int line = repair.program().audit().firstLine();
            if (!session.keyboard.lend(() -> Editor.open(editor, file.path(), line, screen))) {
                screen.say(Style.CHANGED, "repair.no-editor", editor, file.path());
                return;
            }
        }
        judgeTheFile(judge);
    }

    private void judgeTheFile(RepairJudge judge) {
        MarkedSource copy = new MarkedSource(repair.program().source().fileName(), file.read());
        if (copy.text().equals(repair.program().text())) {
            screen.say(Style.FAINT, "repair.unchanged");
            return;
        }
        screen.gap();
        view.noteChangesOutside(copy);
        judge(judge, copy, true);
    }

    private void judge(RepairJudge judge, MarkedSource repaired, boolean own) {
        screen.flush();
        Judgement judgement = session.keyboard.interruptibly(
                () -> judge.judge(repaired, session.keyboard.rows() > 0 ? view.progress() : Hunt.Listener.NONE));
        if (session.keyboard.rows() > 0) {
            screen.inPlace("");
        }
        if (own && screen.hasBoard()) {
            view.drawBriefly(judgement);
        } else {
            view.draw(judgement);
        }
        if (judgement instanceof Judgement.Proved proved) {
            run.repaired(proved, own);
            if (own) {
                session.files.keepAccepted(session.pack, chapter, repaired);
            }
        } else if (judgement instanceof Judgement.Broken broken) {
            board.showFailure(
                    broken.program(), broken.finding().setup(), broken.finding().schedule(), own);
        } else if (judgement instanceof Judgement.Inflates inflates) {
            board.showFailure(inflates.program(), Setup.NONE, inflates.end().schedule(), own);
        }
    }
}

package markword.play;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.game.campaign.ChapterRun;
import markword.game.puzzle.Repairs;
import markword.jvm.InstalledJvm;
import markword.program.schedule.Hunt;
import markword.program.schedule.ProgramStage;
import markword.story.Chapter;
import markword.story.Folder;
import markword.story.MarkedSource;
import markword.story.Prose;
import markword.story.Step;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.TextFile;
import markword.text.UserError;
import markword.view.StepWording;
import markword.view.puzzle.DiffView;
import markword.view.tools.HuntView;
import org.jspecify.annotations.Nullable;

/** The player repairs a program, with a patch or in their own editor, until the search finds nothing wrong. */
final class RepairLoop {
    private final Session session;
    private final Screen screen;
    private final ChapterText text;
    private final Chapter chapter;
    private final ChapterRun run;
    private final Step.Repair repair;
    private final InstalledJvm installed;
    private Repairs.Verdict.@Nullable Broken lastFailure;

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
    }

    void play() {
        Prose.Section section = text.prose().section("repair", text.profile()).orElseThrow();
        int patches = repair.patches().size();
        while (run.isUnrepaired()) {
            List<String> choices = new ArrayList<>(section.choices());
            choices.add(session.texts.say("repair.own"));
            Stream.ofNullable(lastFailure).forEach(failure -> choices.add(session.texts.say("repair.step-through")));
            int choice = session.prompter.insist(section.text(), choices, List.of());
            try {
                if (choice < patches) {
                    patch(choice + 1);
                } else if (choice == patches) {
                    edit();
                } else {
                    stepThrough(requireNonNull(lastFailure));
                }
            } catch (UserError error) {
                screen.refuse(error);
            }
            if (run.isUnrepaired()) {
                session.prompter.pause("pause.repair-again", Prompter.Moves.DROPPED);
            }
        }
    }

    private void patch(int number) {
        MarkedSource patched = repair.patches().get(number - 1);
        screen.gap();
        new DiffView(screen).diff(repair.program().source(), patched.source());
        judge(patched, false);
        screen.prose(text.text("patch " + number));
    }

    private void edit() {
        Path file = session.files.edit(session.pack, chapter, repair.program());
        screen.say("repair.edit", file);
        String editor = session.files.editor();
        if (editor == null || !session.keyboard.lend(() -> Editor.open(editor, file, screen))) {
            session.prompter.pause("pause.saved", Prompter.Moves.DROPPED);
        }
        judge(
                new MarkedSource(
                        repair.program().source().fileName(),
                        TextFile.read(file, file.toString(), Folder.LARGEST_FILE)),
                true);
    }

    private void judge(MarkedSource repaired, boolean own) {
        screen.gap();
        screen.flush();
        Repairs.Verdict verdict = session.keyboard.interruptibly(
                () -> Repairs.judge(repair, repaired, installed.jdk(), Hunt.Listener.NONE));
        if (verdict instanceof Repairs.Verdict.Proved proved) {
            screen.say(Style.GOOD, "hunt.safe", proved.runs());
            run.repaired(proved, own);
        } else if (verdict instanceof Repairs.Verdict.Broken broken) {
            lastFailure = broken;
            new HuntView(screen, repaired.source(), false).draw(broken.finding(), "");
        } else if (verdict instanceof Repairs.Verdict.NotProved open) {
            screen.say(Style.CHANGED, "repair.not-proved");
            open.doubts().forEach(doubt -> screen.say(doubt.message()));
        } else if (verdict instanceof Repairs.Verdict.WorkUndone undone) {
            screen.say(
                    Style.CHANGED,
                    "repair.work-undone",
                    StepWording.printed(undone.printed()),
                    StepWording.printed(repair.prints().get(0)));
        }
        screen.gap();
    }

    private void stepThrough(Repairs.Verdict.Broken broken) {
        screen.say(Style.FAINT, "repair.quit-returns");
        try (ProgramStage stage = new ProgramStage(broken.program(), installed)) {
            ProgramControls.explore(
                    screen, session.keyboard, stage, broken.finding().schedule());
        } finally {
            session.takeTheKeyboard();
            screen.rest();
        }
    }
}

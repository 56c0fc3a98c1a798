package markword.cli.tools;

import java.util.function.Consumer;
import java.util.stream.Collectors;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.game.repair.Judgement;
import markword.game.repair.RepairJudge;
import markword.jvm.InstalledJvm;
import markword.jvm.NoJvm;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.program.schedule.Hunt;
import markword.story.Chapter;
import markword.story.MarkedSource;
import markword.story.Step;
import markword.terminal.CtrlC;
import markword.terminal.Keyboard;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.text.UserError;
import markword.view.tools.JudgementView;

/** {@code run --repair}: judges one edited copy of a chapter's program. */
record RepairRun(CommandContext context, Chapter chapter, boolean json) {
    /**
     * @param verdict accepted, rejected or not-proved
     * @param reason what the screen would say
     */
    record Judged(String chapter, boolean solved, String verdict, String reason) {}

    int judge(JavaSource given, InstalledJvm installed) {
        Step.Repair repair = chapter.steps(Step.Repair.class).get(0);
        MarkedSource copy = new MarkedSource(given.name(), given.text());
        Consumer<Screen> telling;
        int status;
        if (!copy.isMarked()) {
            throw new UserError("pack.no-marks", copy.name(), MarkedSource.BEGIN, MarkedSource.END);
        }
        try (RepairJudge judge = new RepairJudge(repair, installed)) {
            Judgement judgement = CtrlC.interrupts(() -> judge.judge(copy, Hunt.Listener.NONE));
            telling = screen -> new JudgementView(screen, repair).draw(judgement);
            status = status(judgement);
        } catch (NoJvm missing) {
            throw missing;
        } catch (UserError refused) {
            telling = screen -> screen.refuse(refused);
            status = refused instanceof Javac.Failed ? Subcommand.FAILED : Subcommand.UNDECIDED;
        }
        tell(status, telling.andThen(screen -> new JudgementView(screen, repair).noteChangesOutside(copy)));
        return status;
    }

    private static int status(Judgement judgement) {
        if (judgement instanceof Judgement.Proved) {
            return Subcommand.DONE;
        }
        return judgement instanceof Judgement.NotProved ? Subcommand.UNDECIDED : Subcommand.FAILED;
    }

    private void tell(int status, Consumer<Screen> telling) {
        if (!json) {
            telling.accept(context.screen());
            return;
        }
        String verdict = switch (status) {
            case Subcommand.DONE -> "accepted";
            case Subcommand.FAILED -> "rejected";
            default -> "not-proved";
        };
        String reason = context.screen().capture(Keyboard.LONGEST_LINE, telling).stream()
                .map(Line::text)
                .collect(Collectors.joining("\n"));
        context.emit(new Judged(chapter.id(), status == Subcommand.DONE, verdict, reason));
    }
}

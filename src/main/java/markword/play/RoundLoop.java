package markword.play;

import java.util.List;
import markword.game.ProgramGame;
import markword.game.Verdict;
import markword.game.puzzle.ProgramRun;
import markword.game.puzzle.PuzzleRun;
import markword.jvm.JvmLabel;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.script.PromptCommand;
import markword.story.Step;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.puzzle.GoalView;
import markword.view.puzzle.NapsView;
import markword.view.puzzle.ProgramFactWording;
import markword.view.puzzle.ProgramView;

/** One round of a chapter's program: free play, with a goal, hints and naps round it. */
final class RoundLoop implements ProgramLoop.Frame {
    private final Session session;
    private final ChapterText text;
    private final ProgramRun run;
    private final Step.Break round;
    private List<Verdict.NewNap> naps = List.of();

    RoundLoop(Session session, ChapterText text, Step.Break round, ProgramRun run) {
        this.session = session;
        this.text = text;
        this.run = run;
        this.round = round;
    }

    void play() {
        if (round.dump() == Step.DumpTime.BEFORE) {
            showWantedDump();
            session.prompter.pause("pause.go-on", Prompter.Moves.KEPT);
        }
        ProgramStage stage = run.game().stage();
        ProgramView view = new ProgramView(
                session.screen, stage.source(), JvmLabel.of(stage.jvm(), false), text.heading(), session.timesTold);
        ProgramLoop loop =
                new ProgramLoop(session.screen, session.keyboard, session.prompter, run, view, this, List.of());
        loop.play();
        loop.linger();
        if (round.dump() == Step.DumpTime.AFTER && run.solved()) {
            session.screen.gap();
            ProgramLoop.dump(session.screen, run.game(), false);
            session.prompter.pause("pause.go-on", Prompter.Moves.DROPPED);
        }
        text.find(round.section("won")).ifPresent(session.screen::prose);
    }

    /** It is taken there and then, from a run that the player does not see. */
    private void showWantedDump() {
        List<Position.Move> sofar = run.game().position().schedule();
        ProgramRun night = new ProgramRun(round, run.game().stage());
        night.playSolution();
        session.screen.gap();
        ProgramLoop.dump(session.screen, night.game(), false);
        run.game().stage().begin(sofar);
    }

    @Override
    public void saw(List<ProgramGame.Turn> turns) {
        naps = run.score(turns);
    }

    @Override
    public void above(Screen screen) {
        screen.say(Style.STRONG, "status.goal", text.text(round.section("goal")));
    }

    @Override
    public void below(Screen screen) {
        naps.forEach(new NapsView(screen)::announce);
        GoalView.of(screen, new ProgramFactWording(screen.texts()), text.prose(), text.profile())
                .status(run.status(), run.now());
    }

    @Override
    public void obey(PromptCommand.Given given, Screen screen) {
        switch (given.command()) {
            case GOAL -> {
                above(screen);
                if (round.dump() == Step.DumpTime.BEFORE) {
                    showWantedDump();
                }
            }
            case HINT -> hint(screen, run.takeHint());
            case SOLUTION -> solution(screen);
            case MAP, TALK, COMPARE -> screen.say("round.not-here");
            default -> session.obey(given);
        }
    }

    private void hint(Screen screen, int level) {
        if (level > PuzzleRun.HINTS) {
            solution(screen);
        } else {
            screen.say(
                    level == PuzzleRun.HINTS ? "hint.last" : "hint.next",
                    level,
                    text.text(round.section("hint " + level)));
        }
    }

    /** As keys, which is how it would be typed. */
    private void solution(Screen screen) {
        List<String> threads = run.game().position().threads().stream()
                .map(thread -> thread.id().name())
                .toList();
        StringBuilder keys = new StringBuilder();
        run.takeSolution();
        for (String move : run.solution()) {
            int index = threads.indexOf(move);
            keys.append(index >= 0 && index < 10 ? String.valueOf(index) : "\n" + move + "\n");
        }
        screen.say(run.moves() == 0 ? "hint.solution" : "hint.solution-afresh");
        keys.toString().lines().filter(line -> !line.isEmpty()).forEach(line -> screen.prose("  " + line));
    }
}

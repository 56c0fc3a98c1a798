package markword.play;

import java.util.List;
import markword.game.puzzle.ProgramRun;
import markword.story.Step;
import markword.terminal.Screen;
import markword.view.SourceView;

/** One round of a chapter's program, with the thread dump that may come before or after it. */
record RoundPlay(Session session, ChapterText text, Step.Break round, ProgramRun run) {
    /** @param first whether the program is new to the player */
    void play(boolean first) {
        Screen screen = session.screen;
        if (first && !screen.hasBoard()) {
            new SourceView(screen, run.game().stage().source()).list("");
        }
        if (!screen.hasBoard()) {
            showWantedDump();
        }
        ProgramControls.play(session, new Briefing(text, round::section, this::showWantedDump, List.of()), run);
        if (round.dump() == Step.DumpTime.AFTER) {
            screen.gap();
            new ProgramOrders(screen, run).dump(false);
            session.prompter.pause("pause.go-on", Prompter.Moves.DROPPED);
        }
        text.find(round.section("won")).ifPresent(screen::prose);
    }

    /** It is taken there and then, from a run that the player does not see. */
    private void showWantedDump() {
        if (round.dump() == Step.DumpTime.BEFORE) {
            ProgramRun night = new ProgramRun(round, run.game().stage());
            night.playSolution();
            session.screen.gap();
            new ProgramOrders(session.screen, night).dump(false);
            run.game().stage().begin(run.position().schedule());
        }
    }
}

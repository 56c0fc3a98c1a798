package markword.play;

import markword.game.puzzle.MoveRun;
import markword.lock.Move;
import markword.view.puzzle.Heading;
import markword.view.puzzle.TurnView;

/** A flashback: a chapter's solution on a recording, which the player only watches. */
record RecordingPlay(Session session, ChapterText text, MoveRun run) {
    void show() {
        TurnView view = text.view(session, run.game().stage());
        session.screen.gap();
        view.still(run.game(), run.subject());
        for (Move move : run.step().solution()) {
            session.prompter.pause("pause.recording", Prompter.Moves.KEPT);
            new Heading(session.screen)
                    .draw(
                            session.texts.say("recording.step", run.moves() + 1, run.par()),
                            run.game().stage().label());
            view.whole(run.play(move));
        }
        session.prompter.pause("pause.go-on", Prompter.Moves.KEPT);
    }
}

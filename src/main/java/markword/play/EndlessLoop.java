package markword.play;

import java.util.Random;
import markword.game.Scorekeeper;
import markword.game.puzzle.Endless;
import markword.game.puzzle.MoveRun;
import markword.game.puzzle.Streak;
import markword.jvm.InstalledJvm;
import markword.script.PromptCommand;
import markword.stage.Stage;
import markword.story.Chapter;
import markword.story.Step;
import markword.terminal.Screen;
import markword.terminal.Style;
import org.jspecify.annotations.Nullable;

/** Tape after tape, until the player leaves. */
record EndlessLoop(Session session) {
    /** @param first the seed to begin with, or null to go on from where the player stopped */
    void play(@Nullable Long first) {
        InstalledJvm installed = session.selector.forEndless();
        Streak streak = new Streak(session.progress);
        long seed = first != null ? first : streak.resumeAt().orElseGet(() -> Endless.firstSeed(new Random()));
        for (boolean opening = true; ; opening = false) {
            boolean won = false;
            try {
                tape(seed, installed, streak, opening);
                won = streak.isWon(seed);
                session.screen.say(
                        won ? Style.GOOD : Style.CHANGED,
                        won ? "endless.kept" : "endless.lost",
                        streak.current(),
                        streak.best());
            } catch (LeaveChapter leave) {
                if (leave.command != PromptCommand.SKIP) {
                    throw leave;
                }
            }
            seed = Endless.next(seed, won);
        }
    }

    private void tape(long seed, InstalledJvm installed, Streak streak, boolean opening) {
        Screen screen = session.screen;
        Stage stage = session.stages.stage(installed);
        Chapter chapter = Endless.chapter(seed, installed.jvm().traits());
        Step.Play play = chapter.play().orElseThrow();
        Scorekeeper scorekeeper = streak.scorekeeper(seed);
        scorekeeper.started();
        String heading =
                session.texts.say("endless.heading", String.valueOf(seed), Endless.level(seed) + 1, streak.current());
        ChapterText text = new ChapterText(
                heading,
                chapter.prose(session.texts.language()),
                installed.jvm().profile());
        screen.gap();
        screen.prose(text.text(opening ? "intro" : "debrief"));
        Briefing briefing = Briefing.of(screen, text, play, stage);
        MoveControls.play(session, briefing, new MoveRun(play, stage, scorekeeper, solved -> {}));
    }
}

package markword.play;

import java.util.List;
import java.util.Optional;
import markword.game.puzzle.LabRun;
import markword.game.puzzle.MoveRun;
import markword.jvm.InstalledJvm;
import markword.jvm.NoJvm;
import markword.lab.Lab;
import markword.script.PromptCommand;
import markword.story.Chapter;
import markword.story.Pack;
import markword.terminal.Style;
import org.jspecify.annotations.Nullable;

/** Chapter after chapter, or the sandbox, until the player leaves. */
public record CampaignLoop(Session session) {
    /** @param only the one chapter to play, or null to go on from where the player stopped */
    public void play(@Nullable String only) {
        Optional<String> first = only != null
                ? Optional.of(session.pack.find(only))
                : session.progress.resumeAt(session.pack.chapters(), session.pack.sideRooms());
        if (first.isEmpty()) {
            List<String> rooms = session.pack.sideRooms().stream()
                    .filter(room -> session.progress.done(room).isEmpty())
                    .toList();
            session.screen.say(
                    rooms.isEmpty() ? "campaign.all-done" : "campaign.road-done", rooms.size(), session.pack.option());
        } else {
            from(first.get(), only != null);
        }
    }

    private void from(String first, boolean single) {
        Optional<String> next = Optional.of(first);
        while (next.isPresent()) {
            String id = next.get();
            if (session.pack.meansEndless(id)) {
                endless(null);
                return;
            }
            next = single ? Optional.empty() : session.pack.next(id);
            next.ifPresent(following -> session.prompter.whileThinking(() -> prepare(following)));
            try {
                new ChapterLoop(session, id).play();
                if (next.isPresent()) {
                    List<String> road = session.pack.mainRoad();
                    session.prompter.pause(
                            session.pack.sideRooms().isEmpty() ? "pause.next-chapter" : "pause.next",
                            Prompter.Moves.KEPT,
                            road.size() - road.indexOf(next.get()));
                }
            } catch (NoJvm missing) {
                if (single || session.selector.jdks().defaults().isEmpty()) {
                    throw missing;
                }
                session.screen.say(Style.BAD, "campaign.skipped", id, missing);
            } catch (LeaveChapter leave) {
                if (leave.command == PromptCommand.QUIT) {
                    session.screen.say(
                            session.progress.saving() ? "campaign.bye-saved" : "campaign.bye",
                            "markword" + session.pack.option());
                    return;
                }
                if (leave.command != PromptCommand.SKIP) {
                    next = Optional.of(leave.command == PromptCommand.PLAY ? leave.chapter : id);
                }
            }
        }
        if (!single) {
            session.screen.gap();
            sayTheEnd();
        }
    }

    private void sayTheEnd() {
        Pack pack = session.pack;
        long rooms = pack.sideRooms().size() - session.progress.countDone(pack.sideRooms());
        if (rooms > 0
                && session.progress.countDone(pack.mainRoad())
                        == pack.mainRoad().size()) {
            session.screen.say("campaign.end-of-road", rooms, pack.option());
        } else {
            session.screen.say(
                    "campaign.end",
                    session.progress.countDone(pack.chapters()),
                    pack.chapters().size(),
                    pack.option());
        }
        if (!pack.isStory()) {
            session.screen.say("campaign.hand-in");
        }
    }

    /** Starts the next chapter's child. */
    private void prepare(String next) {
        Chapter chapter = session.pack.chapter(next);
        if (chapter.play().isPresent()) {
            session.selector.cast(chapter, chapter.play().get()).firstLive().ifPresent(session.stages::prepare);
        } else if (chapter.needsStage()) {
            session.selector.installed(chapter).ifPresent(session.stages::prepare);
        }
    }

    public void sandbox() {
        InstalledJvm installed = session.selector.jdks().choose(session.selector.wanted());
        String title = session.texts.say("sandbox.title");
        session.screen.say("sandbox.intro");
        try {
            MoveControls.play(
                    session,
                    Briefing.free(title, installed.jvm().profile()),
                    MoveRun.sandbox(session.stages.stage(installed), session.progress));
        } catch (LeaveChapter leave) {
            after(leave);
        }
    }

    /** @param seed null to go on from where the player stopped */
    public void endless(@Nullable Long seed) {
        try {
            new EndlessLoop(session).play(seed);
        } catch (LeaveChapter leave) {
            if (leave.command == PromptCommand.RESTART) {
                endless(null);
            } else {
                after(leave);
            }
        }
    }

    public void lab(Lab lab) {
        try {
            LabLoop.play(session, () -> new LabRun(lab), false);
        } catch (LeaveChapter leave) {
            if (leave.command == PromptCommand.RESTART) {
                lab(lab);
            } else {
                after(leave);
            }
        }
    }

    private void after(LeaveChapter leave) {
        if (leave.command == PromptCommand.PLAY) {
            from(leave.chapter, false);
        } else {
            session.screen.say("campaign.bye");
        }
    }
}

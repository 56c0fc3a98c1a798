package markword.view.campaign;

import java.util.ArrayList;
import java.util.List;
import markword.game.campaign.ChapterStatus;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.Prose;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Texts;

/** The chapters, and how the player has done in each. */
public record ChaptersView(Screen screen) {
    public void draw(Pack pack, List<ChapterStatus> chapters, Progress progress) {
        int ids = Line.widest(pack.chapters().stream()) + (pack.sideRooms().isEmpty() ? 8 : 9);
        chapters.forEach(status -> row(pack, status, ids));
        screen.gap();
        if (!pack.sideRooms().isEmpty()) {
            screen.say(Style.FAINT, "chapters.side-rooms");
        }
        List<ProgressEvent.Predicted> predictions = progress.all(ProgressEvent.Predicted.class);
        screen.say(
                "chapters.total",
                progress.countDone(pack.chapters()),
                chapters.size(),
                predictions.stream().filter(ProgressEvent.Predicted::right).count(),
                predictions.size(),
                progress.naps().size());
    }

    private void row(Pack pack, ChapterStatus status, int ids) {
        Texts texts = screen.texts();
        Chapter chapter = status.chapter();
        Prose prose = chapter.prose(texts.language());
        prose.find("act", status.profile())
                .filter(act -> pack.isStory() || !chapter.builtIn())
                .ifPresent(act -> screen.prose(act, Style.BIAS));
        List<String> notes = new ArrayList<>(List.of(texts.name(chapter.kind())));
        status.best().ifPresent(best -> notes.add(texts.say("chapters.best", best.moves(), best.par())));
        if (!status.live()) {
            notes.add(texts.say("chapters.recording"));
        }
        String number = String.valueOf(status.number());
        Line left = new Line()
                .add(status.done() ? "✓" : " ", Style.GOOD)
                .padTo(4 - number.length())
                .add(number + "  ")
                .add(pack.sideRooms().contains(chapter.id()) ? "+ " : "", Style.FAINT)
                .add(chapter.id(), Style.CODE)
                .padTo(ids)
                .add(prose.title());
        screen.ends(left, " ", new Line().add(texts.name(notes), Style.FAINT));
    }

    /** Names the first few of some side rooms. */
    public void sideRooms(Pack pack, List<String> rooms) {
        List<Message> named = new ArrayList<>();
        rooms.stream()
                .limit(3)
                .forEach(id -> named.add(Message.of(
                        "campaign.side-room",
                        pack.chapter(id).prose(screen.texts().language()).title(),
                        pack.number(id))));
        if (rooms.size() > named.size()) {
            named.add(Message.of("campaign.more-rooms", rooms.size() - named.size()));
        }
        if (!rooms.isEmpty()) {
            screen.say(Style.FAINT, "campaign.side-rooms", named);
        }
    }
}

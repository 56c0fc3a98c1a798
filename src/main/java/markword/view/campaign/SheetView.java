package markword.view.campaign;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.game.campaign.RevisionSheet;
import markword.progress.Measurement;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.Prose;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Spelling;
import markword.text.Texts;
import markword.text.UserError;
import markword.view.MeasurementWording;

/** The revision sheet: how the predictions went, and two lines for each chapter that is done. */
public record SheetView(Screen screen, Pack pack) {
    private record Lines(String title, Optional<String> interview, String measured) {}

    public void show(RevisionSheet sheet) {
        List<Lines> chapters = chapters(sheet);
        summary(sheet);
        for (Lines chapter : chapters) {
            screen.gap();
            screen.prose(chapter.title, Style.STRONG);
            lines(chapter.interview, chapter.measured);
        }
    }

    public void summary(RevisionSheet sheet) {
        screen.say(Style.STRONG, "sheet.title");
        sheet.scores().forEach(score -> screen.hanging(new Line().add("- "), score(score), Style.PLAIN));
    }

    /** A chapter's two lines, as its debrief shows them. */
    public void lines(Optional<String> interview, List<Measurement> measurements) {
        lines(interview, new MeasurementWording(screen.texts()).of(measurements));
    }

    private void lines(Optional<String> interview, String measured) {
        Texts texts = screen.texts();
        int indent = Line.widest(Stream.of(texts.say("debrief.interview"), texts.say("debrief.measured"))) + 2;
        interview.ifPresent(text -> screen.hanging(
                new Line().add(texts.say("debrief.interview"), Style.CODE).padTo(indent), text, Style.PLAIN));
        if (!measured.isEmpty()) {
            screen.hanging(
                    new Line().add(texts.say("debrief.measured"), Style.CODE).padTo(indent), measured, Style.PLAIN);
        }
    }

    public String markdown(RevisionSheet sheet) {
        Texts texts = screen.texts();
        StringBuilder page = new StringBuilder("# " + texts.say("sheet.title") + "\n\n");
        sheet.scores().forEach(score -> page.append("- " + score(score) + "\n"));
        for (Lines chapter : chapters(sheet)) {
            page.append("\n## " + chapter.title + "\n\n");
            chapter.interview.ifPresent(
                    text -> page.append("- **" + texts.say("debrief.interview") + "** " + text + "\n"));
            if (!chapter.measured.isEmpty()) {
                page.append("- **" + texts.say("debrief.measured") + "** " + chapter.measured + "\n");
            }
        }
        return Spelling.printable(page.toString());
    }

    private String score(RevisionSheet.Score score) {
        Texts texts = screen.texts();
        String tally = texts.say("sheet.score", score.concept(), score.right(), score.asked());
        if (score.revisit().isEmpty()) {
            return tally;
        }
        Chapter chapter = score.revisit().get();
        String title = chapter.prose(texts.language()).title();
        int number = pack.number(chapter.id());
        return number > 0
                ? texts.say("sheet.revisit", tally, number, title)
                : texts.say("sheet.revisit-story", tally, chapter.id(), title);
    }

    private List<Lines> chapters(RevisionSheet sheet) {
        if (sheet.items().isEmpty()) {
            throw new UserError("sheet.empty");
        }
        return sheet.items().stream().map(this::chapter).toList();
    }

    private Lines chapter(RevisionSheet.Item item) {
        Prose prose = item.chapter().prose(screen.texts().language());
        List<Measurement> measurements = item.done().measurements();
        return new Lines(
                prose.title(),
                prose.find("interview", item.chapter().profiles().get(0)),
                measurements == null
                        ? requireNonNull(item.done().measured())
                        : new MeasurementWording(screen.texts()).of(measurements));
    }
}

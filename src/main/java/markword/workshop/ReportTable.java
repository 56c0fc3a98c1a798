package markword.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.lock.Concept;
import markword.text.Texts;

/** A table of a class's results, with a row for each learner. The terminal and the page each draw it in their own way. */
public record ReportTable(List<String> names, List<Column> columns) {
    public enum Tone {
        NONE,
        GOOD,
        MIXED,
        BAD
    }

    /** @param brief the same as {@code text}, for where columns are narrow */
    public record Cell(String text, String brief, String marks, Tone tone) {
        static final Cell EMPTY = new Cell("", "", "", Tone.NONE);
    }

    public record Column(String heading, String briefHeading, List<Cell> cells) {}

    /** Right answers, in all and by concept. The last row is everyone's. */
    public static ReportTable scores(ClassReport report, ReportWording wording) {
        Texts texts = wording.texts();
        List<ClassReport.Learner> learners = report.learners();
        List<Column> columns = new ArrayList<>();
        String score = texts.say("report.score");
        columns.add(new Column(score, score, cells(learners.stream().map(ClassReport.Learner::score), report.score())));
        for (Concept concept : report.concepts()) {
            columns.add(new Column(
                    texts.name(concept),
                    wording.heading(concept),
                    cells(learners.stream().map(learner -> learner.score(concept)), report.score(concept))));
        }
        return new ReportTable(
                Stream.concat(
                                learners.stream().map(ClassReport.Learner::label),
                                Stream.of(texts.say("report.everyone")))
                        .toList(),
                columns);
    }

    private static List<Cell> cells(Stream<Scoring.Tally> each, Scoring.Tally everyone) {
        return Stream.concat(each, Stream.of(everyone)).map(ReportTable::cell).toList();
    }

    private static Cell cell(Scoring.Tally tally) {
        if (tally.asked() == 0) {
            return new Cell("", "·", "", Tone.NONE);
        }
        Tone unlessGood = 2 * tally.right() < tally.asked() ? Tone.BAD : Tone.MIXED;
        return new Cell(
                tally.toString(),
                tally.toString(),
                "",
                4 * tally.right() >= 3 * tally.asked() ? Tone.GOOD : unlessGood);
    }

    /** How each chapter went. In brief, a chapter goes by its number. */
    public static ReportTable chapters(ClassReport report, ReportWording wording) {
        List<Column> columns = new ArrayList<>();
        for (ClassReport.Column chapter : report.columns()) {
            columns.add(new Column(
                    wording.title(chapter),
                    String.valueOf(columns.size() + 1),
                    report.learners().stream()
                            .map(learner -> learner.score(chapter)
                                    .map(ReportTable::cell)
                                    .orElse(Cell.EMPTY))
                            .toList()));
        }
        return new ReportTable(
                report.learners().stream().map(ClassReport.Learner::label).toList(), columns);
    }

    private static Cell cell(HandIn.Score score) {
        String marks = ReportWording.marks(score);
        if (!score.done()) {
            return score.stuck() ? new Cell("!", "!", marks, Tone.BAD) : new Cell("", "·", marks, Tone.NONE);
        }
        return new Cell(
                score.moves() > 0 ? score.moves() + "/" + score.par() : "✓",
                score.moves() > score.par() ? "o" : "✓",
                marks,
                score.solution() ? Tone.MIXED : Tone.GOOD);
    }
}

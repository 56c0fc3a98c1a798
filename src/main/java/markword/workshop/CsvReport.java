package markword.workshop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import markword.text.Spelling;
import markword.text.Texts;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A class's results as CSV. Each number has a column of its own, since Excel would take "3/5" for a date. */
public final class CsvReport {
    /** Without it, Excel reads the file in the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private CsvReport() {}

    public static String of(ClassReport report, Texts texts) {
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter rows = new CSVPrinter(csv, CSVFormat.EXCEL)) {
            List<Object> head =
                    new ArrayList<>(List.of(texts.say("report.csv-columns").split(",")));
            report.columns()
                    .forEach(column -> Stream.of(texts.say("report.csv-chapter").split(","))
                            .forEach(part -> head.add(text(column.label() + " " + part))));
            report.concepts()
                    .forEach(concept -> head.addAll(
                            List.of(texts.say("report.csv-right", concept), texts.say("report.csv-asked", concept))));
            List<ClassReport.Column> repaired = report.tallies().stream()
                    .filter(tally -> tally.repairs() > 0)
                    .map(ClassReport.Tally::column)
                    .toList();
            repaired.forEach(column -> head.add(text(texts.say("report.csv-repair", column.label()))));
            rows.printRecord(head);
            for (ClassReport.Learner learner : report.learners()) {
                HandIn handIn = learner.handIn();
                List<Object> row = new ArrayList<>(List.of(
                        text(handIn.name()),
                        text(String.valueOf(learner.file().getFileName())),
                        handIn.done(),
                        learner.score().right(),
                        learner.score().asked()));
                report.columns()
                        .forEach(column -> row.addAll(learner.score(column)
                                .map(score -> cells(score, texts))
                                .orElse(List.of("", "", "", "", ""))));
                report.concepts().stream()
                        .map(learner::score)
                        .forEach(score -> row.addAll(List.of(score.right(), score.asked())));
                repaired.forEach(column -> row.add(learner.score(column)
                        .map(HandIn.Score::repair)
                        .map(repair -> texts.say(repair == HandIn.Repair.OWN ? "report.own" : "report.patch"))
                        .orElse("")));
                rows.printRecord(row);
            }
            ClassReport.Attendance attendance = report.attendance();
            for (String name : attendance == null ? List.<String>of() : attendance.missing()) {
                rows.printRecord(Stream.concat(Stream.of(text(name)), Collections.nCopies(head.size() - 1, "").stream())
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return csv.toString();
    }

    private static List<Object> cells(HandIn.Score score, Texts texts) {
        String status = score.done() ? "report.done" : "report.stuck";
        return List.of(
                score.done() || score.stuck() ? texts.say(status) : "",
                score.moves() == 0 ? "" : score.moves(),
                score.moves() == 0 ? "" : score.par(),
                score.hints(),
                score.solution() ? 1 : 0);
    }

    /** Whatever does not start with a letter might be taken for a formula, a number or a date. */
    private static String text(String value) {
        String clean = Spelling.printable(value).replace('\n', ' ');
        return clean.isEmpty() || Character.isLetter(clean.codePointAt(0)) ? clean : "'" + clean;
    }
}

package markword.workshop;

import static java.util.stream.Collectors.joining;
import static markword.workshop.HtmlPage.escape;

import java.util.stream.Stream;
import markword.program.SourceDiff;
import markword.text.MarkdownTable;
import markword.text.Texts;

/** A class's results as one HTML page, which loads nothing and runs nothing. */
public record HtmlReport(ClassReport report, ReportWording captions) {
    public String html() {
        Texts texts = captions.texts();
        String warnings = report.warnings().stream()
                .map(warning -> "<li>" + escape(texts.say(warning)) + "</li>")
                .collect(joining());
        String attendance = Stream.ofNullable(report.attendance())
                .flatMap(known -> captions.attendance(known).stream())
                .map(line -> "<p>" + escape(texts.say(line)) + "</p>\n")
                .collect(joining());
        return HtmlPage.of(
                texts.language(),
                captions.title(report),
                "report",
                "<h1>" + escape(captions.title(report)) + "</h1>\n"
                        + (warnings.isEmpty() ? "" : "<ul class=\"warnings\">" + warnings + "</ul>\n") + attendance
                        + heading("report.scores") + scores() + heading("report.mistakes") + mistakes()
                        + heading("report.chapters") + chapters() + heading("report.learners") + grid() + repairs()
                        + machine());
    }

    private String repairs() {
        StringBuilder html = new StringBuilder();
        for (ClassReport.Column column : report.columns()) {
            String edits = report.learners().stream()
                    .flatMap(learner -> learner.score(column).map(score -> edit(learner, score)).stream())
                    .collect(joining());
            html.append(edits.isEmpty() ? "" : "<h3>" + escape(captions.title(column)) + "</h3>\n" + edits);
        }
        return html.isEmpty() ? "" : heading("report.repairs") + html;
    }

    private String edit(ClassReport.Learner learner, HandIn.Score score) {
        HandIn.Edit edit = score.edit();
        if (edit == null) {
            return "";
        }
        String diff = SourceDiff.rows(
                        edit.before().lines().toList(), edit.after().lines().toList(), 2)
                .stream()
                .map(row -> switch (row.charAt(0)) {
                    case '+' -> "<ins>" + escape(row) + "</ins>";
                    case '-' -> "<del>" + escape(row) + "</del>";
                    default -> escape(row);
                })
                .collect(joining("\n"));
        return "<details open><summary>"
                + say(score.repair() == HandIn.Repair.OWN ? "report.accepted" : "report.not-accepted", learner.label())
                + "</summary><pre>" + diff + "</pre></details>\n";
    }

    private String machine() {
        ClassMap map = ClassMap.of(report, captions.scoring());
        String picture = MapSvg.of(
                map.traits(),
                captions.texts(),
                (from, to) -> map.road(from, to)
                        .map(road -> new MapSvg.Mark(
                                from == to ? captions.texts().say("report.stays", road) : road.toString(),
                                road.share()))
                        .orElse(MapSvg.Mark.NONE));
        return "<div class=\"slide\">" + heading("report.machine") + picture + "<p>" + say("report.machine-key")
                + "</p></div>\n";
    }

    private String heading(String key) {
        return "<h2>" + say(key) + "</h2>\n";
    }

    private String scores() {
        return table(ReportTable.scores(report, captions), "grid scores") + "<p>" + say("report.score-key") + "</p>\n";
    }

    private static String table(ReportTable table, String style) {
        StringBuilder html = new StringBuilder("<div class=\"wide\"><table class=\"" + style + "\">\n<tr><td></td>");
        table.columns()
                .forEach(column -> html.append("<th scope=\"col\"><span>" + escape(column.heading()) + "</span></th>"));
        for (int row = 0; row < table.names().size(); row++) {
            html.append("</tr>\n<tr><th scope=\"row\">" + escape(table.names().get(row)) + "</th>");
            for (ReportTable.Column column : table.columns()) {
                html.append(cell(column.cells().get(row)));
            }
        }
        return html + "</tr>\n</table></div>\n";
    }

    private static String cell(ReportTable.Cell cell) {
        String kind = switch (cell.tone()) {
            case NONE -> "";
            case GOOD -> "done";
            case MIXED -> "helped";
            case BAD -> "stuck";
        };
        return cell(kind, cell.text() + (cell.marks().isEmpty() ? "" : "<sup>" + cell.marks() + "</sup>"));
    }

    private String mistakes() {
        String rows = report.toGoOver().stream()
                .map(missed -> "<tr><td class=\"plot\">"
                        + bar("stuck", missed.misses().size(), report.learners().size())
                        + "</td><td class=\"count\">"
                        + say("report.share", missed.misses().size(), missed.asked())
                        + "</td><td><div class=\"question\">" + withTables(captions.question(missed))
                        + "</div><div class=\"answers\">" + withCode(captions.answers(missed)) + "</div></td></tr>\n")
                .collect(joining());
        return rows.isEmpty()
                ? "<p>" + say("report.no-mistakes") + "</p>\n"
                : "<table class=\"chart\">\n" + rows + "</table>\n";
    }

    /** A pack's table comes as a paragraph of Markdown rows. */
    private static String withTables(String text) {
        return Stream.of(text.split("\n\n", -1))
                .map(paragraph -> MarkdownTable.at(paragraph.lines().toList())
                        .map(HtmlReport::table)
                        .orElseGet(() -> withCode(paragraph)))
                .collect(joining("\n"));
    }

    private static String table(MarkdownTable table) {
        return table.rows().stream()
                .map(row -> row.stream().map(cell -> cell("", withCode(cell))).collect(joining("", "<tr>", "</tr>")))
                .collect(joining("", "<table class=\"grid\">", "</table>"));
    }

    private static String withCode(String text) {
        return escape(text).replaceAll("`([^`]*)`", "<code>$1</code>");
    }

    private String chapters() {
        int all = report.learners().size();
        return report.tallies().stream()
                .map(tally ->
                        "<tr><th scope=\"row\">" + escape(captions.title(tally.column())) + "</th><td class=\"plot\">"
                                + bar("done", tally.done(), all) + bar("stuck", tally.stuck(), all) + "</td><td>"
                                + escape(captions.tally(tally)) + "</td></tr>\n")
                .collect(joining("", "<table class=\"chart\">\n", "</table>\n"));
    }

    private static String bar(String kind, long part, long whole) {
        return "<span class=\"bar " + kind + "\" style=\"width:" + 100 * part / Math.max(1, whole) + "%\"></span>";
    }

    private String grid() {
        return "<p>" + say("report.page-key") + "</p>" + table(ReportTable.chapters(report, captions), "grid");
    }

    private static String cell(String kind, String html) {
        return "<td class=\"" + kind + "\">" + html + "</td>";
    }

    private String say(String key, Object... details) {
        return escape(captions.texts().say(key, details));
    }
}

package markword.workshop;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import markword.story.Folder;
import markword.text.MarkdownTable;
import markword.text.Spelling;
import markword.text.Texts;

/** A class's results as one HTML page, which loads nothing and runs nothing. */
public record HtmlReport(ClassReport report, ReportWording captions) {
    public String html() {
        Texts texts = captions.texts();
        String title = escape(texts.say("report.title", report.learners().size()));
        String warnings = report.warnings().stream()
                .map(warning -> "<li>" + escape(texts.say(warning)) + "</li>")
                .collect(joining());
        return "<!DOCTYPE html>\n<html lang=\"" + texts.language() + "\"><head><meta charset=\"utf-8\">"
                + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
                + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
                + "<title>" + title + "</title><style>\n" + Folder.STORY.require("templates/report.css")
                + "</style></head><body>\n<h1>" + title + "</h1>\n"
                + (warnings.isEmpty() ? "" : "<ul class=\"warnings\">" + warnings + "</ul>\n")
                + heading("report.scores") + scores() + heading("report.mistakes") + mistakes()
                + heading("report.chapters") + chapters()
                + heading("report.learners") + grid() + "</body></html>\n";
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

    private static String escape(String text) {
        return Spelling.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}

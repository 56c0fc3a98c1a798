package markword.workshop;

import markword.story.Folder;
import markword.text.Spelling;

/** A page that loads nothing and runs nothing. */
final class HtmlPage {
    private HtmlPage() {}

    /** @param kind the class of its body, for the style sheet */
    static String of(String language, String title, String kind, String body) {
        return "<!DOCTYPE html>\n<html lang=\"" + language + "\"><head><meta charset=\"utf-8\">"
                + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
                + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
                + "<title>" + escape(title) + "</title><style>\n" + Folder.STORY.require("templates/page.css")
                + "</style></head><body class=\"" + kind + "\">\n" + body + "</body></html>\n";
    }

    static String escape(String text) {
        return Spelling.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}

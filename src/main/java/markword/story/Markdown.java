package markword.story;

import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.renderer.html.HtmlRenderer;

/** Markdown as HTML. A tag in it stays text. */
public final class Markdown {
    private Markdown() {}

    public static String html(String markdown) {
        return HtmlRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .escapeHtml(true)
                .sanitizeUrls(true)
                .build()
                .render(ProseReader.MARKDOWN.parse(markdown));
    }
}

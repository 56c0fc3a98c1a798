package markword.story;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.lock.Profile;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Reads a chapter's Markdown: a title, and a section under each second-level heading. */
final class ProseReader {
    static final Parser MARKDOWN = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();
    private static final Pattern HEADING = Pattern.compile("([^(]*)(?:\\(([^)]*)\\))?");
    private static final Pattern UNSPACED_HEADING = Pattern.compile("(?m)^(#{1,2})[\u3000\u00a0]?(?=[^#\\s])");
    /** A line break in the source is a space, except between two Chinese characters. */
    private static final Pattern SOFT_BREAK = Pattern.compile("(?<=[\u2e80-\uffef])\r|\r(?=[\u2e80-\uffef])");

    private static final int DEEPEST = 24;

    private final String file;

    private ProseReader(String file) {
        this.file = file;
    }

    static Prose read(Folder folder, String name, Faults faults) {
        String source = UNSPACED_HEADING.matcher(folder.require(name)).replaceAll("$1 ");
        return new ProseReader(folder.name(name)).prose(MARKDOWN.parse(Lettering.numbered(source)), faults);
    }

    private Prose prose(Node document, Faults faults) {
        Node first = document.getFirstChild();
        while (first != null && isComment(first)) {
            first = first.getNext();
        }
        if (!(first instanceof Heading title) || title.getLevel() != 1) {
            throw new UserError("pack.no-title").at(file, 1);
        }
        List<Prose.Section> sections = new ArrayList<>();
        for (Node block = title.getNext(); block != null; block = block.getNext()) {
            if (block instanceof Heading heading) {
                faults.attempt(() -> section(heading)).ifPresent(sections::add);
            } else if (block.getPrevious() == title && !isComment(block)) {
                faults.accept(new UserError("pack.no-heading").at(file, line(block)));
            }
        }
        return new Prose(file, text(title), sections);
    }

    private Prose.Section section(Heading heading) {
        String name = Spelling.fold(text(heading)).replaceAll("\\s+", " ");
        Matcher parts = HEADING.matcher(name);
        boolean usual = parts.matches();
        String key = Lettering.inKey(usual ? parts.group(1).strip() : name);
        List<Profile> profiles = !usual || parts.group(2) == null
                ? List.of()
                : Stream.of(parts.group(2).split(","))
                        .map(String::strip)
                        .map(id -> Named.find(Profile.values(), id)
                                .orElseThrow(
                                        () -> Spelling.unknown("pack.unknown-value", id, Named.ids(Profile.values()))
                                                .at(file, line(heading))))
                        .toList();
        List<String> paragraphs = new ArrayList<>();
        List<String> choices = new ArrayList<>();
        for (Node block = heading.getNext(); block != null && !(block instanceof Heading); block = block.getNext()) {
            if (block instanceof OrderedList && (key.startsWith("question ") || key.equals("repair"))) {
                children(block).forEach(item -> choices.add(text(item)));
            } else if (!isComment(block)) {
                paragraphs.add(text(block));
            }
        }
        return new Prose.Section(key, profiles, String.join("\n\n", paragraphs), choices, line(heading));
    }

    /** It stays Markdown, with one line for each row, since only the screen knows how much room there is. */
    private String table(Node table) {
        List<String> rows = new ArrayList<>();
        for (Node part : children(table)) {
            for (Node row : children(part)) {
                rows.add(children(row).stream()
                        .map(cell -> text(cell).replace("|", "\\|"))
                        .collect(joining(" | ", "| ", " |")));
                if (rows.size() == 1) {
                    rows.add("|" + " --- |".repeat(children(row).size()));
                }
            }
        }
        return String.join("\n", rows);
    }

    private String text(Node node) {
        if (node instanceof TableBlock) {
            return table(node);
        }
        StringBuilder text = new StringBuilder();
        children(node).forEach(child -> write(child, text, line(node), 1));
        text.append(literal(node));
        return SOFT_BREAK.matcher(text).replaceAll("").replace('\r', ' ').stripTrailing();
    }

    private void write(Node node, StringBuilder text, int line, int depth) {
        if (depth > DEEPEST) {
            throw new UserError("pack.too-deep", DEEPEST).at(file, line);
        }
        if (node instanceof TableBlock) {
            text.append("\n").append(table(node)).append("\n");
            return;
        }
        text.append(node instanceof ListItem ? "- " : literal(node));
        children(node).forEach(child -> write(child, text, line, depth + 1));
        text.append(node instanceof ListItem ? "\n" : "");
    }

    private static String literal(Node node) {
        if (node instanceof Text words) {
            return words.getLiteral();
        } else if (node instanceof Code code) {
            return "`" + code.getLiteral() + "`";
        } else if (node instanceof HtmlInline html) {
            return html.getLiteral();
        } else if (node instanceof HtmlBlock html) {
            return html.getLiteral();
        } else if (node instanceof FencedCodeBlock code) {
            return code.getLiteral().indent(2);
        } else if (node instanceof IndentedCodeBlock code) {
            return code.getLiteral().indent(2);
        }
        if (node instanceof SoftLineBreak) {
            return "\r";
        }
        return node instanceof HardLineBreak ? "\n" : "";
    }

    private static boolean isComment(Node block) {
        return block instanceof HtmlBlock html && html.getLiteral().strip().startsWith("<!--");
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    private static int line(Node block) {
        return block.getSourceSpans().isEmpty()
                ? 1
                : block.getSourceSpans().get(0).getLineIndex() + 1;
    }
}

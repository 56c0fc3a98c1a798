package markword.story;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import markword.program.Audit;
import markword.program.JavaSource;
import markword.text.Spelling;
import markword.text.UserError;

/** A chapter's Java file, with the part that may be repaired between two comments. */
public record MarkedSource(String name, String text) {
    public static final String BEGIN = "// repair: from here";
    public static final String END = "// repair: to here";

    private static final Pattern COMMENT = Pattern.compile("//[^\n]*|(?s)/\\*.*?\\*/");
    private static final Pattern IMPORT = Pattern.compile("\\bimport\\s[\\w.*\\s]+;");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s.*\n");
    private static final Pattern MARKED = Pattern.compile("(?s)(.*?" + BEGIN + "[^\n]*\n)(.*\n)?([^\n]*" + END + ".*)");

    /** For compiling and for showing. The two comments are not shown. */
    public JavaSource source() {
        return new JavaSource(
                name,
                text,
                text.lines()
                        .map(line -> line.contains(BEGIN) || line.contains(END) ? "" : line)
                        .toList(),
                null);
    }

    public boolean isMarked() {
        return MARKED.matcher(text).matches();
    }

    public String markedPart() {
        return requireNonNullElse(parts().group(2), "");
    }

    public Audit audit() {
        int before = (int) parts().group(1).lines().count();
        return new Audit(before + 1, before + (int) markedPart().lines().count());
    }

    /**
     * This file with the marked part and the imports of a player's copy, and nothing else of it. Where it can, the
     * marked part keeps the line numbers that it has in the copy.
     */
    public MarkedSource withPartOf(MarkedSource copy) {
        String head = parts().group(1);
        Matcher declared = PACKAGE.matcher(head);
        int top = declared.find() ? declared.end() : 0;
        List<String> known = imports();
        String added = copy.imports().stream()
                .filter(line -> !known.contains(line))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        int padding = copy.audit().firstLine()
                - audit().firstLine()
                - (int) added.lines().count();
        return new MarkedSource(
                name,
                head.substring(0, top)
                        + added
                        + "\n".repeat(Math.max(0, padding))
                        + head.substring(top)
                        + copy.markedPart()
                        + parts().group(3));
    }

    /** Whether a copy has the same code outside the marks. Comments, imports and spacing are no code. */
    public boolean hasTheFrameOf(MarkedSource copy) {
        return frame().equals(copy.frame());
    }

    private String frame() {
        String code = COMMENT.matcher(parts().group(1) + parts().group(3)).replaceAll("");
        return IMPORT.matcher(code).replaceAll("").replaceAll("\\s+", "");
    }

    private List<String> imports() {
        return IMPORT.matcher(COMMENT.matcher(parts().group(1)).replaceAll(""))
                .results()
                .map(found -> found.group().replaceAll("\\s+", " "))
                .toList();
    }

    /** With more members at the end of its last class. */
    public MarkedSource plus(String members) {
        int end = Math.max(0, text.lastIndexOf('}'));
        return new MarkedSource(name, text.substring(0, end) + members + text.substring(end));
    }

    /** @param edits each piece of text in the marked part, and what takes its place */
    public MarkedSource patched(Map<String, String> edits) {
        String part = markedPart();
        for (Map.Entry<String, String> edit : edits.entrySet()) {
            if (!part.contains(edit.getKey())) {
                throw new UserError("pack.patch-misses", Spelling.brief(edit.getKey()));
            }
            part = part.replace(edit.getKey(), edit.getValue());
        }
        return new MarkedSource(name, parts().group(1) + part + parts().group(3));
    }

    private Matcher parts() {
        Matcher parts = MARKED.matcher(text);
        if (!parts.matches()) {
            throw new UserError("pack.no-marks", name, BEGIN, END);
        }
        return parts;
    }
}

package markword.story;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import markword.text.Spelling;

/**
 * A Chinese keyboard types full-width colons, commas and spaces. Where they are YAML's own punctuation they are made plain.
 * In a title, or a program's text or output, they are left as they are.
 */
final class FullWidthYaml {
    /** Anything in quotes, and the rest of the line after a key that takes a title or a program's output. */
    private static final Pattern VERBATIM = Pattern.compile(
            "\"(?:\\\\.|[^\"\\\\])*+\"|(?<![\\w])'[^']*+'|(?<=(?:thrown|prints|is|title|zh-Han[st])(?:: |：))[^\\s\\[{\"'［｛][^}｝#]*+$");

    private static final Pattern OPENS_A_BLOCK = Pattern.compile("[:-] +[|>][+-]?\\s*$");

    private FullWidthYaml() {}

    static String plain(String yaml) {
        List<String> lines = new ArrayList<>();
        int block = -1;
        for (String line : yaml.lines().toList()) {
            if (block >= 0 && (line.isBlank() || indent(line) > block)) {
                lines.add(line);
                continue;
            }
            String plain = plainLine(line);
            block = OPENS_A_BLOCK.matcher(plain).find() ? indent(plain.replaceFirst("^( *)- (?![|>])", "$1  ")) : -1;
            lines.add(plain);
        }
        return String.join("\n", lines);
    }

    private static String plainLine(String line) {
        StringBuilder plain = new StringBuilder();
        int end = 0;
        for (Matcher verbatim = VERBATIM.matcher(line); verbatim.find(); end = verbatim.end()) {
            plain.append(narrow(line.substring(end, verbatim.start()))).append(verbatim.group());
        }
        return plain + narrow(line.substring(end));
    }

    private static String narrow(String text) {
        return Spelling.narrow(text.replace("\u3000", "  ").replace("：", ": "));
    }

    private static int indent(String line) {
        return line.length() - line.replaceFirst("^ +", "").length();
    }
}

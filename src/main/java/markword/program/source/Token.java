package markword.program.source;

import java.util.ArrayList;
import java.util.List;

/** A word, a literal or one character of punctuation. It is all the parsing that a text can have before it is Java. */
record Token(String text, int start) {
    int end() {
        return start + text.length();
    }

    boolean is(String spelt) {
        return text.equals(spelt);
    }

    boolean isWord() {
        return Character.isJavaIdentifierStart(text.charAt(0));
    }

    /** Comments and Java's own white space are left out. */
    static List<Token> of(String source) {
        List<Token> tokens = new ArrayList<>();
        for (int at = 0; at < source.length(); ) {
            int end = endOf(source, at);
            boolean comment = source.startsWith("//", at) || source.startsWith("/*", at);
            if (!comment && " \t\f\r\n".indexOf(source.charAt(at)) < 0) {
                tokens.add(new Token(source.substring(at, end), at));
            }
            at = end;
        }
        return tokens;
    }

    private static int endOf(String source, int at) {
        char first = source.charAt(at);
        int end = at + 1;
        if (source.startsWith("/*", at)) {
            int close = source.indexOf("*/", at + 2);
            return close < 0 ? source.length() : close + 2;
        } else if (source.startsWith("//", at)) {
            while (end < source.length() && !isLineBreak(source.charAt(end))) {
                end++;
            }
        } else if (source.startsWith("\"\"\"", at)) {
            for (end = at + 3; end < source.length() && !source.startsWith("\"\"\"", end); end++) {
                end += source.charAt(end) == '\\' ? 1 : 0;
            }
            end += 3;
        } else if (first == '"' || first == '\'') {
            return endOfLiteral(source, end, String.valueOf(first));
        } else if (first == '“' || first == '”') {
            return endOfLiteral(source, end, "“”\"");
        } else if (first == '‘' || first == '’') {
            return endOfLiteral(source, end, "‘’'");
        } else if (Character.isJavaIdentifierStart(first) || (first >= '0' && first <= '9')) {
            while (end < source.length() && Character.isJavaIdentifierPart(source.charAt(end))) {
                end++;
            }
        }
        return Math.min(end, source.length());
    }

    private static int endOfLiteral(String source, int from, String closers) {
        int end = from;
        for (; end < source.length() && !isLineBreak(source.charAt(end)); end++) {
            if (closers.indexOf(source.charAt(end)) >= 0) {
                return end + 1;
            }
            end += source.charAt(end) == '\\' ? 1 : 0;
        }
        return Math.min(end, source.length());
    }

    private static boolean isLineBreak(char character) {
        return character == '\n' || character == '\r';
    }
}

package markword.program.source;

import java.util.List;

/** Puts Java's own characters in place of those of a Chinese keyboard, a word processor or a web page. */
final class Punctuation {
    private static final String LOOK_ALIKES = "。【】《》–—−×";
    private static final String MEANT = ".[]<>---*";
    /** From the full-width forms down to ASCII. */
    private static final int FULL_WIDTH = '！' - '!';

    private Punctuation() {}

    /** Strings and comments stay as they are. */
    static String mend(String source) {
        Edits edits = new Edits(source);
        for (Token token :
                source.chars().allMatch(character -> character <= '~') ? List.<Token>of() : Token.of(source)) {
            String meant = meant(token.text());
            if (!token.is(meant)) {
                edits.replace(token.start(), token.end(), meant);
            }
        }
        return edits.apply();
    }

    private static String meant(String token) {
        char first = token.charAt(0);
        if (token.length() > 1) {
            String quote = first == '“' || first == '”' ? "\"" : "'";
            return "“”‘’".indexOf(first) < 0 ? token : quote + token.substring(1, token.length() - 1) + quote;
        } else if (first >= '！' && first <= '～' && !Character.isJavaIdentifierStart(first)) {
            return String.valueOf((char) (first - FULL_WIDTH));
        } else if (Character.isSpaceChar(first) || Character.getType(first) == Character.FORMAT) {
            return " ";
        }
        return LOOK_ALIKES.indexOf(first) < 0 ? token : String.valueOf(MEANT.charAt(LOOK_ALIKES.indexOf(first)));
    }
}

package markword.terminal;

import markword.header.State;

/** A colour, by what it is used for. Nothing is said by colour alone. */
public enum Style {
    PLAIN(""),
    STRONG("1"),
    FAINT("2"),
    CODE("36"),
    CHANGED("1;33"),
    GOOD("32"),
    BAD("31"),
    BIAS("1;35"),
    THIN("1;36"),
    FAT("1;31"),
    LIT("1;7"),
    LIT_BIAS("1;7;35"),
    LIT_THIN("1;7;36"),
    LIT_FAT("1;7;31");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    String paint(String text) {
        return this == PLAIN || text.isBlank() ? text : "\033[" + code + "m" + text + "\033[0m";
    }

    public static Style of(State state) {
        return switch (state) {
            case BIASABLE, BIASED -> BIAS;
            case THIN -> THIN;
            case FAT -> FAT;
            default -> STRONG;
        };
    }

    /** The current state, on a diagram. */
    public static Style lit(State state) {
        return switch (of(state)) {
            case BIAS -> LIT_BIAS;
            case THIN -> LIT_THIN;
            case FAT -> LIT_FAT;
            default -> LIT;
        };
    }
}

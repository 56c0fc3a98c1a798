package markword.program;

/**
 * A line of a program.
 *
 * @param number counted from one, or zero if no line is meant
 */
public record SourceLine(SourceFile file, int number) {
    public static final SourceLine NONE = new SourceFile(new JavaSource("", ""), true).line(0);

    public boolean isKnown() {
        return number > 0;
    }

    public String code() {
        return file.source().line(number).strip();
    }

    /** As a stack trace spells it, such as {@code Bank.java:12}. */
    public String withFile() {
        return file.source().fileName() + ":" + number;
    }

    /** The number alone will do for the file that the user named. */
    @Override
    public String toString() {
        return file.isMain() || !isKnown() ? String.valueOf(number) : withFile();
    }
}

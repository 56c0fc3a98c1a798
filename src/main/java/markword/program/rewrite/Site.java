package markword.program.rewrite;

import markword.program.SourceLine;

/**
 * A place in a program that has a hook, with the expression that the hook is about.
 *
 * @param name the expression as the source would spell it, or "" if that cannot be told
 * @param inClass the simple name of the class that has the field, or else the code
 */
public record Site(SourceLine line, String name, Origin origin, String inClass) {
    public enum Origin {
        STATIC_FIELD,
        FIELD,
        LOCAL,
        ELEMENT,
        LITERAL,
        OTHER
    }

    public static final Site NOWHERE = new Site(SourceLine.NONE, "", Origin.OTHER, "");

    /** With its class, if it is a plain name. */
    public String qualified() {
        return inClass.isEmpty() || origin == Origin.LOCAL || !name.matches("[\\p{javaJavaIdentifierPart}]+")
                ? name
                : inClass + "." + name;
    }
}

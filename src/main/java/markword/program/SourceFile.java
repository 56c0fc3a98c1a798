package markword.program;

import org.jspecify.annotations.Nullable;

/** One of the files that a program's classes came from. It has no text if only the classes are at hand. */
public record SourceFile(JavaSource source, boolean isMain) {
    public SourceLine line(int number) {
        return new SourceLine(this, number);
    }

    /** Hashing the text would be slow. */
    @Override
    public int hashCode() {
        return source.name().hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFile file && file.source.name().equals(source.name());
    }
}

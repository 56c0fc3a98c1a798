package markword.jvm;

import markword.text.UserError;

/** A child JVM died, or did not answer in time. */
public final class ChildLost extends UserError {
    private static final long serialVersionUID = 1;

    private final String lastWords;

    public ChildLost(String lastWords) {
        super("jvm.lost", lastWords);
        this.lastWords = lastWords;
    }

    public boolean ranOutOfMemory() {
        return lastWords.contains("OutOfMemoryError");
    }

    String lastWords() {
        return lastWords;
    }

    /** No line of a file is to blame. */
    @Override
    public UserError at(String file, int line) {
        return this;
    }
}

package markword.terminal;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the player's lines and key presses come from. */
public interface Keyboard extends AutoCloseable {
    /** Longer than any move or file name, so what is cut off was never going to be understood. */
    int LONGEST_LINE = 5_000;

    enum Key {
        FORWARD,
        BACK,
        QUIT
    }

    /** The next line, or null at the end of input. */
    @Nullable
    String line(String prompt);

    /**
     * Reads with an alarm set, which ends a prompt at which nothing has been typed. A pipe is never woken.
     *
     * @return nothing, if the alarm went off first
     */
    default <T> Optional<T> unless(BooleanSupplier alarm, Supplier<T> reading) {
        return Optional.of(reading.get());
    }

    Key key(String prompt);

    /** One key press, where there are keys, and else the start of a line. It is -1 at the end of input. */
    default int character(String prompt) {
        String line = line(prompt);
        return line == null || line.isEmpty() ? -1 : line.charAt(0);
    }

    /** From the words so far to those that may come next. */
    default void completeWith(Function<List<String>, Collection<String>> completions) {}

    /** Does some work that Ctrl-C may interrupt. */
    default <T> T interruptibly(Supplier<T> work) {
        return work.get();
    }

    /** Lets another program, such as an editor, have the terminal. */
    default <T> T lend(Supplier<T> work) {
        return work.get();
    }

    /** The terminal's width, or zero if that is not known. */
    int columns();

    /** The terminal's height, or zero if there is no screen for anything to scroll off. */
    int rows();

    boolean colour();

    /** Whether a picture may change by itself. */
    default boolean hasMotion() {
        return false;
    }

    @Override
    default void close() {}
}

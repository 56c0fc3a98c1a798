package markword.terminal;

import java.util.List;

/** Where a {@link Screen} puts its text: a {@link Scroll}, or the story's part of the {@link Board}. */
interface Surface {
    /** Some text, which can be laid out again when the width changes. */
    interface Paragraph {
        List<Line> lines(int width);
    }

    /** The columns between the margins. */
    int width();

    void add(Paragraph paragraph);

    /** A blank row, unless there is one already. */
    void gap();

    /** A note on work in hand, which the next note replaces. An empty one takes it away. */
    default void note(String note) {}

    /** The player has answered a prompt, so all that was shown has been read. */
    default void prompted() {}

    default void flush() {}
}

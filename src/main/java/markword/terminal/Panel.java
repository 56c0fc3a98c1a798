package markword.terminal;

import java.util.List;

/** What stands still on the board, above and below the story. It is immutable, and is drawn again on a resize. */
public interface Panel {
    /**
     * The parts above the story, from the top. A long text may cover the lower ones.
     *
     * @param height the terminal's
     * @param most how many rows the story leaves. It should give up what it can to keep within them
     * @param settled false for the brief first frame of a motion
     */
    List<List<Line>> sections(int width, int height, int most, boolean settled);

    /** What goes just above a prompt for a move. */
    List<Line> footer(int width);

    boolean hasMotion();
}

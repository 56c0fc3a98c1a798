package markword.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Widget;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** JLine's line editing, history and completion, drawn on the board's last row in place of JLine's own display. */
final class BoardReader extends WakeableReader {
    /** Draws the board, with so much of a line typed. */
    interface Drawing {
        void draw(String typed, int cursor, List<Line> completions);
    }

    private final Board board;
    private final FullScreen screen;
    private final Drawing drawing;

    BoardReader(JLineKeyboard tty, Board board, FullScreen screen, Drawing drawing) {
        super(tty.terminal(), tty::alarm);
        this.board = board;
        this.screen = screen;
        this.drawing = drawing;
        setVariable(AMBIGUOUS_BINDING, 50L);
        bind(board::pageUp, "\033[5~");
        bind(board::pageDown, "\033[6~");
        bind(board::closeOverlay, "\033");
        bind(screen::suspend, "\032");
    }

    private void bind(Runnable action, String keys) {
        Widget widget = () -> {
            action.run();
            return true;
        };
        requireNonNull(getKeyMaps().get(MAIN)).bind(widget, keys);
    }

    /** A bare Enter first reads on, or closes what is open. A line that has words in it is always taken. */
    @Override
    protected boolean acceptLine() {
        return (buf.length() == 0 && (board.pageDown() || board.closeOverlay())) || super.acceptLine();
    }

    @Override
    protected void redisplay(boolean flush) {
        List<Line> completions = new ArrayList<>();
        for (AttributedString row :
                post == null ? List.<AttributedString>of() : post.get().columnSplitLength(size.getColumns() - 2)) {
            completions.add(new Line().add(row.toString().stripTrailing(), Style.CODE));
        }
        drawing.draw(buf.toString(), buf.upToCursor().length(), completions);
    }

    @Override
    protected synchronized void handleSignal(Terminal.Signal signal) {
        size = terminal.getSize();
        clearScreen();
        redisplay();
    }

    @Override
    public boolean clearScreen() {
        screen.forget();
        return true;
    }

    @Override
    protected void cleanup() {
        post = null;
        history.moveToEnd();
    }
}

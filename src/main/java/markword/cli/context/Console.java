package markword.cli.context;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import markword.jvm.Background;
import markword.terminal.JLineKeyboard;
import markword.terminal.Keyboard;
import markword.terminal.PipeKeyboard;
import markword.terminal.Screen;
import markword.text.Texts;
import org.jspecify.annotations.Nullable;

/** The keyboard and the screen of one run of the game. Each is made when it is first asked for. */
public final class Console implements AutoCloseable {
    private final Host host;
    private final Texts texts;
    private final Look look;
    private final OutputStream stdout;
    private @Nullable CompletableFuture<JLineKeyboard> early;
    private @Nullable PrintWriter out;
    private @Nullable Keyboard keyboard;
    private @Nullable Keyboard board;
    private @Nullable Screen screen;

    Console(Host host, Texts texts, Look look, OutputStream stdout) {
        this.host = host;
        this.texts = texts;
        this.look = look;
        this.stdout = stdout;
    }

    /** How the game is shown in a terminal. */
    public enum Look {
        BOARD,
        /** The board, without motion. */
        STILL,
        SCROLL,
        PLAIN
    }

    /** Opening a terminal takes as long as starting the child, so play does both at once. */
    public void openTerminalEarly() {
        if (host.terminal() && early == null) {
            playOn(() -> new JLineKeyboard(host.charset()));
        }
    }

    public void playOn(Supplier<JLineKeyboard> terminal) {
        early = CompletableFuture.supplyAsync(terminal, Background.THREADS);
    }

    public Keyboard keyboard() {
        if (keyboard == null && host.terminal()) {
            JLineKeyboard tty = early == null ? new JLineKeyboard(host.charset()) : early.join();
            out = tty.writer();
            keyboard = tty;
        } else if (keyboard == null) {
            out = CommandContext.writer(stdout, host.charset());
            keyboard = new PipeKeyboard(
                    new BufferedReader(new InputStreamReader(host.in(), host.charset())),
                    out,
                    size("COLUMNS"),
                    size("LINES"));
        }
        return keyboard;
    }

    /** For play: the board's keyboard, where the terminal can hold the board, and else the usual one. */
    public Keyboard openBoard() {
        if (board == null && look.compareTo(Look.STILL) <= 0 && keyboard() instanceof JLineKeyboard tty) {
            board = screen().openBoard(tty, look == Look.STILL).orElse(null);
        }
        return board == null ? keyboard() : board;
    }

    /** What is printed from now on must outlast the game. */
    public void closeBoard() {
        if (board != null) {
            board.close();
            board = null;
            screen = null;
        }
    }

    private int size(String variable) {
        return host.variable(variable)
                .filter(value -> value.matches("\\d{1,4}"))
                .map(Integer::parseInt)
                .orElse(0);
    }

    public Screen screen() {
        if (screen == null) {
            Keyboard keys = keyboard();
            Screen.Drawing drawing = host.drawsBoxes() ? Screen.Drawing.BOXES : Screen.Drawing.ASCII;
            screen = new Screen(
                    requireNonNull(out),
                    keys::columns,
                    look != Look.PLAIN
                            && keys.colour()
                            && host.variable("NO_COLOR").isEmpty(),
                    look == Look.PLAIN ? Screen.Drawing.PLAIN : drawing,
                    texts);
        }
        return screen;
    }

    boolean hasBoard() {
        return board != null;
    }

    void flush() {
        if (screen != null) {
            screen.flush();
        }
    }

    @Override
    public void close() {
        if (keyboard != null || early != null) {
            keyboard().close();
        }
    }
}

package markword.terminal;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.Curses;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** Takes the whole terminal, writes the rows that have changed, and gives the terminal back as it was. */
final class FullScreen implements AutoCloseable {
    private final Terminal terminal;
    private final Thread onExit = new Thread(this::leaveAtExit);
    private final Terminal.SignalHandler onStop;
    private final List<String> shown = new ArrayList<>();
    private @Nullable Size shownSize;

    /** The terminal's modes as they were, while it is taken. */
    private @Nullable Attributes cooked;

    private boolean closed;

    FullScreen(Terminal terminal) {
        this.terminal = terminal;
        onStop = terminal.handle(Terminal.Signal.TSTP, signal -> suspend());
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    static boolean isPossible(Terminal terminal) {
        return terminal.getStringCapability(Capability.cursor_address) != null
                && terminal.getStringCapability(Capability.clr_eol) != null;
    }

    /** Keys are not echoed even between prompts, or they would land on the board. */
    synchronized void enter() {
        if (cooked == null && !closed) {
            cooked = terminal.enterRawMode();
            // Between prompts nothing reads the keys, so Ctrl-C and Ctrl-Z must come as signals.
            Attributes raw = terminal.getAttributes();
            raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
            terminal.setAttributes(raw);
            terminal.writer().print(code(Capability.enter_ca_mode));
            shownSize = null;
        }
    }

    /** Has the next frame written whole. */
    synchronized void forget() {
        shownSize = null;
    }

    /**
     * Each row is addressed by its number, so a character whose width the terminal judges otherwise spoils one row at most.
     * JLine's Display moves by relative steps, and scrolls to save bytes.
     */
    synchronized void draw(Size size, List<String> rows, int cursor) {
        if (cooked == null) {
            return;
        }
        StringBuilder frame = new StringBuilder(code(Capability.cursor_invisible));
        if (!size.equals(shownSize)) {
            shown.clear();
            shownSize = size;
        }
        for (int row = 0; row < rows.size(); row++) {
            if (row >= shown.size() || !shown.get(row).equals(rows.get(row))) {
                frame.append(code(Capability.cursor_address, row, 0))
                        .append(rows.get(row))
                        .append(code(Capability.clr_eol));
            }
        }
        frame.append(code(Capability.cursor_address, rows.size() - 1, cursor)).append(code(Capability.cursor_normal));
        shown.clear();
        shown.addAll(rows);
        terminal.writer().print(frame);
        terminal.flush();
    }

    private String code(Capability capability, Object... parameters) {
        String template = terminal.getStringCapability(capability);
        return template == null ? "" : Curses.tputs(template, parameters);
    }

    private String farewell() {
        String exit = code(Capability.exit_ca_mode);
        return code(Capability.keypad_local) + (exit.isEmpty() ? "\r\n" : exit);
    }

    synchronized void leave() {
        if (cooked != null) {
            terminal.writer().print(farewell());
            terminal.flush();
            terminal.setAttributes(cooked);
            cooked = null;
        }
    }

    /** JLine's own hook puts the modes back, and may have closed the terminal by now. */
    private synchronized void leaveAtExit() {
        if (cooked != null) {
            cooked = null;
            closed = true;
            System.out.print(farewell());
            System.out.flush();
        }
    }

    /** Gives the terminal back, and then stops the game and its children as Ctrl-Z would. It returns after {@code fg}. */
    synchronized void suspend() {
        if (File.separatorChar == '\\') {
            return;
        }
        boolean taken = cooked != null;
        leave();
        Terminal.SignalHandler ours = terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
        try {
            new ProcessBuilder("sh", "-c", "kill -TSTP 0").start().onExit().join();
        } catch (IOException noShell) {
            terminal.puts(Capability.bell);
        }
        terminal.handle(Terminal.Signal.TSTP, ours);
        if (taken) {
            enter();
            terminal.puts(Capability.keypad_xmit);
        }
    }

    @Override
    public synchronized void close() {
        leave();
        closed = true;
        terminal.handle(Terminal.Signal.TSTP, onStop);
        Runtime.getRuntime().removeShutdownHook(onExit);
    }
}

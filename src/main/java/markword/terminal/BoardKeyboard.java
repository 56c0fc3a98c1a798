package markword.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import markword.text.Texts;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** A terminal that shows the {@link Board}. It is drawn at each prompt, and while the game is slow to come to one. */
final class BoardKeyboard implements Keyboard {
    private static final long MOTION_MILLIS = 350;
    private static final long WORKING_MILLIS = 400;

    private record Typing(String prompt, String typed, int cursor, List<Line> completions) {}

    final Board board;
    private final JLineKeyboard tty;
    private final Ink ink;
    private final Texts texts;
    private final boolean still;
    private final FullScreen screen;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "board");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable BoardReader reader;
    private @Nullable Future<?> due;

    /** Null between prompts. */
    private @Nullable Typing typing;

    /** @param still whether a move that passes through two states is drawn without motion */
    BoardKeyboard(JLineKeyboard tty, Ink ink, Texts texts, boolean still) {
        this.tty = tty;
        this.ink = ink;
        this.texts = texts;
        this.still = still;
        board = new Board(texts, tty.terminal()::getSize);
        screen = new FullScreen(tty.terminal());
    }

    @Override
    public @Nullable String line(String prompt) {
        begin(prompt);
        if (reader == null) {
            reader = new BoardReader(
                    tty,
                    board,
                    screen,
                    (typed, cursor, completions) ->
                            show(new Typing(requireNonNull(typing).prompt, typed, cursor, completions)));
            tty.configure(reader);
        }
        String line = JLineKeyboard.edit(reader, prompt);
        end(line == null || line.isBlank() ? "" : (prompt.endsWith("]? ") ? "? " : prompt) + line);
        return line;
    }

    @Override
    public <T> Optional<T> unless(BooleanSupplier alarm, Supplier<T> reading) {
        Optional<T> read = tty.unless(alarm, reading);
        if (read.isEmpty()) {
            stopTyping();
        }
        return read;
    }

    @Override
    public Key key(String prompt) {
        begin(prompt);
        Terminal.SignalHandler before = tty.terminal().handle(Terminal.Signal.WINCH, signal -> redraw());
        Key key;
        do {
            redraw();
            key = tty.readKey();
        } while (key == Key.FORWARD && board.pageDown());
        tty.terminal().handle(Terminal.Signal.WINCH, before);
        end("");
        return key;
    }

    private synchronized void begin(String prompt) {
        cancel();
        screen.enter();
        typing = new Typing(prompt, "", 0, List.of());
        if (still) {
            board.settle();
        } else if (board.isMoving()) {
            due = timer.schedule(this::settle, MOTION_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private synchronized void settle() {
        if (typing != null && board.settle()) {
            redraw();
        }
    }

    private synchronized void end(String echo) {
        stopTyping();
        board.read(echo);
    }

    private synchronized void stopTyping() {
        cancel();
        typing = null;
        board.settle();
        due = timer.scheduleWithFixedDelay(this::showWork, WORKING_MILLIS, WORKING_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void cancel() {
        Optional.ofNullable(due).ifPresent(task -> task.cancel(false));
        due = null;
    }

    private synchronized void showWork() {
        if (typing == null) {
            int dots = 1 + (int) (System.nanoTime() / 1_000_000 / WORKING_MILLIS % 3);
            draw(new Typing(texts.say("board.working") + ".".repeat(dots), "", 0, List.of()));
        }
    }

    private synchronized void show(Typing now) {
        typing = now;
        if (!now.typed.isEmpty()) {
            board.settle();
        }
        draw(now);
    }

    private synchronized void redraw() {
        Optional.ofNullable(typing).ifPresent(this::draw);
    }

    private void draw(Typing now) {
        Size size = board.size();
        int width = Board.fullWidth(size);
        List<String> rows = new ArrayList<>();
        for (Line line : board.rows(size, now.prompt.equals("> "), now.completions)) {
            rows.add(ink.row(line.folded(width).get(0)));
        }
        // A long line slides to the left, so that the cursor stays in view.
        Line before = new Line().add(now.prompt, Style.STRONG).add(now.typed.substring(0, now.cursor));
        List<Line> folds = before.folded(width - 1);
        Line row = new Line().add(folds.get(folds.size() - 1));
        int cursor = row.width() + 1;
        rows.add(ink.row(row.add(now.typed.substring(now.cursor)).folded(width).get(0)));
        screen.draw(size, rows, cursor);
    }

    @Override
    public <T> T lend(Supplier<T> work) {
        screen.leave();
        try {
            return work.get();
        } finally {
            screen.enter();
        }
    }

    @Override
    public void completeWith(Function<List<String>, Collection<String>> completions) {
        tty.completeWith(completions);
    }

    @Override
    public <T> T interruptibly(Supplier<T> work) {
        return tty.interruptibly(work);
    }

    @Override
    public int columns() {
        return tty.columns();
    }

    @Override
    public int rows() {
        return tty.rows();
    }

    @Override
    public boolean hasMotion() {
        return !still;
    }

    @Override
    public boolean colour() {
        return tty.colour();
    }

    /** The last words are left on the terminal's own screen. */
    @Override
    public synchronized void close() {
        timer.shutdownNow();
        screen.close();
        board.unread().forEach(line -> tty.writer().println(ink.row(line)));
        tty.writer().flush();
    }
}

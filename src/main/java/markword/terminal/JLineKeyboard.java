package markword.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A real terminal, with line editing, completion and history. */
public final class JLineKeyboard implements Keyboard {
    /** Held, or the level would be collected with the logger. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private @Nullable LineReader reader;
    private @Nullable BooleanSupplier alarm;
    private Function<List<String>, Collection<String>> completions = words -> List.of();

    public JLineKeyboard(Charset charset) {
        this(TerminalBuilder.builder()
                .system(true)
                .encoding(charset)
                .stdinEncoding(charset)
                .stdoutEncoding(charset));
    }

    private JLineKeyboard(TerminalBuilder builder) {
        JLINE_LOG.setLevel(Level.OFF);
        // Otherwise one Ctrl-C arrives twice, as a key and as a signal.
        System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
        try {
            terminal = builder.dumb(true).graphemeCluster(false).ffm(false).build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A terminal that is not there, on which some keys have been typed. Playing on it loads the classes that a real one needs. */
    public static JLineKeyboard unseen(String keys) {
        new JLineKeyboard(UTF_8).close();
        return new JLineKeyboard(TerminalBuilder.builder()
                .system(false)
                .type("xterm-256color")
                .size(new Size(Board.LEAST_COLUMNS, Board.LEAST_ROWS))
                .streams(new ByteArrayInputStream(keys.getBytes(UTF_8)), OutputStream.nullOutputStream()));
    }

    public PrintWriter writer() {
        return terminal.writer();
    }

    Terminal terminal() {
        return terminal;
    }

    private LineReader reader() {
        if (reader == null) {
            LineReaderImpl own = new WakeableReader(terminal, this::alarm);
            configure(own);
            reader = own;
        }
        return reader;
    }

    void configure(LineReaderImpl editor) {
        // Between prompts there is no line for Ctrl-C to clear, and it must not end the game.
        terminal.handle(Terminal.Signal.INT, signal -> {});
        editor.setParser(new DefaultParser().escapeChars(new char[0]).quoteChars(new char[0]));
        editor.setCompleter((unused, line, candidates) -> completions
                .apply(line.words().subList(0, line.wordIndex()))
                .forEach(word -> candidates.add(new Candidate(word))));
        editor.option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.LIST_PACKED, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .option(LineReader.Option.HISTORY_BEEP, false)
                .variable(LineReader.BLINK_MATCHING_PAREN, 0L);
        insertInBulk(editor);
    }

    /** JLine draws the whole line again after each key, so a long paste is taken in as one. */
    private static void insertInBulk(LineReaderImpl reader) {
        Widget insert = reader.getBuiltinWidgets().get(LineReader.SELF_INSERT);
        reader.getWidgets().put(LineReader.SELF_INSERT, () -> {
            boolean inserted = requireNonNull(insert).apply();
            StringBuilder pasted = new StringBuilder();
            for (int next = reader.peekCharacter(1);
                    next >= ' ' && !Character.isISOControl(next);
                    next = reader.peekCharacter(1)) {
                int letter = reader.readCharacter();
                if (reader.getBuffer().length() + pasted.length() < LONGEST_LINE) {
                    pasted.appendCodePoint(letter);
                }
            }
            reader.getBuffer().write(pasted);
            return inserted;
        });
    }

    @Override
    public @Nullable String line(String prompt) {
        return edit(reader(), prompt);
    }

    @Nullable
    BooleanSupplier alarm() {
        return alarm;
    }

    @Override
    public <T> Optional<T> unless(BooleanSupplier wakes, Supplier<T> reading) {
        alarm = wakes;
        try {
            return Optional.of(reading.get());
        } catch (WakeableReader.Woken woken) {
            return Optional.empty();
        } finally {
            alarm = null;
        }
    }

    static @Nullable String edit(LineReader editor, String prompt) {
        while (true) {
            try {
                return editor.readLine(prompt.replace("%", "%%"));
            } catch (UserInterruptException cleared) {
                Thread.interrupted();
            } catch (EndOfFileException end) {
                return end.getPartialLine() == null || end.getPartialLine().isEmpty() ? null : end.getPartialLine();
            } catch (IOError hungUp) {
                return null;
            }
        }
    }

    @Override
    public Key key(String prompt) {
        return after(prompt, this::readKey);
    }

    Key readKey() {
        KeyMap<Key> keys = new KeyMap<>();
        // Presenters' clickers send the arrows, or Page Down and Page Up.
        keys.bind(Key.FORWARD, " ", "\r", "\n", "n", "\033[C", "\033OC", "\033[B", "\033OB", "\033[6~");
        keys.bind(Key.BACK, "b", "p", "\b", "\177", "\033[D", "\033OD", "\033[A", "\033OA", "\033[5~");
        keys.bind(Key.QUIT, "q", "\003", "\004");
        return unbuffered(reader -> requireNonNullElse(reader.readBinding(keys), Key.QUIT), Key.QUIT);
    }

    @Override
    public int character(String prompt) {
        return after(prompt, () -> unbuffered(BindingReader::readCharacter, -1));
    }

    private <T> T after(String prompt, Supplier<T> read) {
        Attributes cooked = terminal.enterRawMode();
        try {
            writer().print(prompt);
            writer().flush();
            return read.get();
        } finally {
            terminal.setAttributes(cooked);
            writer().println();
        }
    }

    /** Ctrl-C comes as a key. */
    private <T> T unbuffered(Function<BindingReader, T> read, T atTheEnd) {
        Attributes cooked = terminal.enterRawMode();
        try {
            Attributes raw = terminal.getAttributes();
            raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
            terminal.setAttributes(raw);
            return read.apply(new BindingReader(terminal.reader()));
        } catch (EndOfFileException | IOError end) {
            return atTheEnd;
        } finally {
            terminal.setAttributes(cooked);
        }
    }

    @Override
    public void completeWith(Function<List<String>, Collection<String>> next) {
        completions = next;
    }

    @Override
    public <T> T interruptibly(Supplier<T> work) {
        Thread worker = Thread.currentThread();
        Terminal.SignalHandler before = terminal.handle(Terminal.Signal.INT, signal -> worker.interrupt());
        try {
            return work.get();
        } finally {
            terminal.handle(Terminal.Signal.INT, before);
            Thread.interrupted();
        }
    }

    @Override
    public int columns() {
        return terminal.getSize().getColumns();
    }

    @Override
    public int rows() {
        return terminal.getSize().getRows();
    }

    @Override
    public boolean colour() {
        return !terminal.getType().startsWith(Terminal.TYPE_DUMB);
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

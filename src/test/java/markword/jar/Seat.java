package markword.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jline.utils.ScreenTerminal;

/** The finished jar in a pseudo-terminal, with an emulator that shows what stands on its screen. */
final class Seat implements AutoCloseable {
    private static final Pattern ESCAPE = Pattern.compile("\033(\\[[?0-9;]*[a-zA-Z]|[=>])");

    /** Every frame of the board ends by showing the cursor again. */
    private static final String FRAME_ENDS = "\033[?25h";

    final PtyProcess game;
    final StringBuilder raw = new StringBuilder();
    private final ScreenTerminal screen;
    private final Reader output;

    Seat(ProcessBuilder command, int columns, int rows) throws IOException {
        screen = new ScreenTerminal(columns, rows);
        game = new PtyProcessBuilder(command.command().toArray(String[]::new))
                .setEnvironment(command.environment())
                .setDirectory(command.directory().toString())
                .setInitialColumns(columns)
                .setInitialRows(rows)
                .start();
        output = new InputStreamReader(game.getInputStream(), UTF_8);
    }

    private void read() throws IOException {
        char[] chunk = new char[8192];
        int count = output.read(chunk);
        assertThat(count).as(shown()).isNotNegative();
        raw.append(chunk, 0, count);
        screen.write(new String(chunk, 0, count));
    }

    /** Reads until what has come from now on matches, with its escape codes left out. */
    String await(String pattern) throws IOException {
        int from = raw.length();
        while (true) {
            read();
            String fresh = ESCAPE.matcher(raw.substring(from)).replaceAll("").replace("\r", "");
            if (fresh.matches(pattern)) {
                return fresh;
            }
        }
    }

    /** Reads until a whole frame of the board passes a test. */
    String awaitBoard(Predicate<String> test) throws IOException {
        do {
            read();
        } while (raw.lastIndexOf(FRAME_ENDS) < raw.lastIndexOf("\033[?25l")
                || raw.indexOf(FRAME_ENDS) < 0
                || !test.test(shown()));
        return shown();
    }

    String awaitPrompt() throws IOException {
        return awaitBoard(shown -> prompt().matches(">|.*\\?"));
    }

    /** Types a line on the board, and returns the screen at the next prompt. */
    String type(String line) throws IOException {
        if (!line.isEmpty()) {
            press(line);
            awaitBoard(shown -> prompt().endsWith(line));
        }
        int before = raw.length();
        press("\r");
        return awaitBoard(shown -> raw.indexOf(FRAME_ENDS, before) >= 0 && prompt().matches(">|.*\\?"));
    }

    void press(String keys) throws IOException {
        game.getOutputStream().write(keys.getBytes(UTF_8));
        game.getOutputStream().flush();
    }

    void resize(int columns, int rows) {
        screen.setSize(columns, rows);
        game.setWinSize(new WinSize(columns, rows));
    }

    /** The second cell of a wide character is left out. */
    String shown() {
        return screen.toString()
                .replace("\0", "")
                .lines()
                .map(String::stripTrailing)
                .collect(joining("\n", "", "\n"));
    }

    String prompt() {
        List<String> rows = shown().lines().toList();
        return rows.get(rows.size() - 1).strip();
    }

    @Override
    public void close() {
        game.destroyForcibly();
    }
}

package bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The game in a pseudo-terminal, with a stopwatch from Enter to the end of the board's next frame. */
final class Seat implements AutoCloseable {
    private static final String FRAME_BEGINS = "\033[?25l";
    private static final String FRAME_ENDS = "\033[?25h";

    private final PtyProcess game;
    private final Reader screen;
    final double startMillis;

    /** The latest frame, as it was sent. */
    String sent = "";

    Seat(Path home, String... command) throws IOException {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("MARKWORD_STILL", "1");
        environment.putAll(Map.of("MARKWORD_HOME", home.toString(), "TERM", "xterm-256color", "LANG", "C.UTF-8"));
        long start = System.nanoTime();
        game = new PtyProcessBuilder(command)
                .setEnvironment(environment)
                .setInitialColumns(80)
                .setInitialRows(24)
                .start();
        screen = new InputStreamReader(game.getInputStream(), UTF_8);
        awaitFrame(">");
        startMillis = (System.nanoTime() - start) / 1e6;
    }

    double type(String line) throws IOException {
        if (!line.isEmpty()) {
            press(line, line);
        }
        return press("\r", "");
    }

    /** The milliseconds from some keys to the end of a frame that has a text in it. */
    double press(String keys, String text) throws IOException {
        long start = System.nanoTime();
        game.getOutputStream().write(keys.getBytes(UTF_8));
        game.getOutputStream().flush();
        awaitFrame(text);
        return (System.nanoTime() - start) / 1e6;
    }

    private void awaitFrame(String text) throws IOException {
        StringBuilder frames = new StringBuilder();
        char[] chunk = new char[16_384];
        sent = "";
        while (!sent.contains(text) || !sent.contains(FRAME_ENDS)) {
            frames.append(chunk, 0, screen.read(chunk));
            sent = frames.substring(Math.max(0, frames.lastIndexOf(FRAME_BEGINS)));
            sent = sent.contains("working.") ? "" : sent;
        }
    }

    List<ProcessHandle> processes() {
        ProcessHandle parent = ProcessHandle.of(game.pid()).orElseThrow();
        return Stream.concat(Stream.of(parent), parent.descendants()).toList();
    }

    @Override
    public void close() throws InterruptedException {
        game.destroyForcibly().waitFor();
    }
}

package markword.jar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** For tests that start the jar in an emulated terminal of 80×24. */
abstract class OnTheBoard {
    static final String TAKES_THE_TERMINAL = "\033[?1049h";
    static final String GIVES_IT_BACK = "\033[?1049l";

    @TempDir
    Path home;

    Seat seat;

    String start(Map<String, String> changes, String... args) throws IOException {
        ProcessBuilder jar = Jar.at(home, args);
        jar.environment().put("MARKWORD_STILL", "1");
        jar.environment().putAll(changes);
        seat = new Seat(jar, 80, 24);
        return seat.awaitPrompt();
    }

    /** A test that waited in vain shows what it was looking at. */
    @RegisterExtension
    final AfterEachCallback end = test -> {
        if (seat != null) {
            test.getExecutionException()
                    .ifPresent(failure -> failure.addSuppressed(new AssertionError("\n" + seat.shown())));
            seat.close();
        }
    };
}

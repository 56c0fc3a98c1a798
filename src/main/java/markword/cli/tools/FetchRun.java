package markword.cli.tools;

import java.nio.file.Path;
import java.util.Optional;
import markword.cli.context.CommandContext;
import markword.jvm.Jdk;
import markword.jvm.fetch.JavaFetch;
import markword.terminal.CtrlC;
import markword.text.Message;

/** {@code doctor --fetch}: says what is being fetched and how far it has come. Beside JSON, that goes to standard error. */
final class FetchRun implements JavaFetch.Listener {
    private static final int MEGABYTE = 1 << 20;

    private final CommandContext context;
    private final boolean json;
    private long shown = -1;

    FetchRun(CommandContext context, boolean json) {
        this.context = context;
        this.json = json;
    }

    Jdk fetch() {
        Path data = context.host.folders().data();
        Optional<Jdk> earlier = Jdk.at(JavaFetch.folder(data)).filter(Jdk::showsBias);
        if (earlier.isPresent()) {
            say(Message.of("fetch.already", JavaFetch.folder(data)));
            return earlier.get();
        }
        System.setProperty("java.net.useSystemProxies", "true");
        JavaFetch fetch = new JavaFetch(data, context.host.environment(), this);
        say(Message.of("fetch.asking", fetch.address().getHost()));
        Jdk jdk;
        try {
            jdk = CtrlC.interrupts(fetch::run);
        } finally {
            progress("");
        }
        say(Message.of("fetch.done", JavaFetch.folder(data)));
        return jdk;
    }

    @Override
    public void found(String file, String host, long bytes) {
        say(
                bytes < 0
                        ? Message.of("fetch.found", file, host)
                        : Message.of("fetch.found-size", file, host, megabytes(bytes)));
    }

    /** A terminal is told of every megabyte, and a pipe of every tenth. */
    @Override
    public void received(long bytes, long of) {
        long step = bytes / MEGABYTE / (context.host.terminal() ? 1 : 10);
        if (step != shown) {
            shown = step;
            Message note = Message.of("fetch.progress", bytes / MEGABYTE, of < 0 ? "?" : megabytes(of));
            if (context.host.terminal()) {
                progress(context.texts.say(note));
            } else {
                say(note);
            }
        }
    }

    private static long megabytes(long bytes) {
        return (bytes + MEGABYTE - 1) / MEGABYTE;
    }

    private void progress(String note) {
        if (context.host.terminal() && !json) {
            context.screen().inPlace(note);
        }
    }

    private void say(Message message) {
        if (json) {
            context.warn(message);
        } else {
            context.screen().say(message);
            context.flush();
        }
    }
}

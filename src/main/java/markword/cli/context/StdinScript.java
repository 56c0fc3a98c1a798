package markword.cli.context;

import java.io.InputStream;
import java.util.Iterator;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import markword.script.MoveSource;
import markword.script.Script;
import markword.script.Words;
import markword.text.InputTooLarge;
import markword.text.TextFile;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/**
 * A script on standard input, whose moves are played as they arrive, so that another program can drive the game. It is
 * read ahead on a thread of its own, so that one past the limit is refused at once.
 */
final class StdinScript implements MoveSource {
    private static final Object END = new Object();

    private final BlockingQueue<Object> arrived = new LinkedBlockingQueue<>();
    private final String name;
    private final Runnable beforeWaiting;
    private volatile @Nullable InputTooLarge tooLarge;

    StdinScript(InputStream in, String name, Runnable beforeWaiting) {
        this.name = name;
        this.beforeWaiting = beforeWaiting;
        Thread reader = new Thread(() -> read(in), "stdin");
        reader.setDaemon(true);
        reader.start();
    }

    @Override
    public String name() {
        return name;
    }

    private void read(InputStream in) {
        try {
            Script.read(name, TextFile.lines(in, name, CommandContext.LARGEST_SCRIPT), Words.parser(), arrived::add);
        } catch (InputTooLarge error) {
            tooLarge = error;
        } catch (UserError error) {
            arrived.add(error);
        } finally {
            arrived.add(END);
        }
    }

    @Override
    public Iterator<Script.ScriptedMove> iterator() {
        return Stream.generate(this::take)
                .takeWhile(next -> next != END)
                .map(Script.ScriptedMove.class::cast)
                .iterator();
    }

    private Object take() {
        if (arrived.isEmpty()) {
            beforeWaiting.run();
        }
        try {
            Object next = arrived.take();
            if (tooLarge != null) {
                throw tooLarge;
            }
            if (next instanceof UserError inTurn) {
                throw inTurn;
            }
            return next;
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }
}

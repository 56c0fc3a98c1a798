package markword.terminal;

import java.util.HashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jline.keymap.KeyMap;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/** JLine's line editing, at a prompt that can stop waiting while nothing has been typed at it. */
class WakeableReader extends LineReaderImpl {
    private static final long LOOK_MILLIS = 100;

    /** Comes out of {@code readLine}. */
    static final class Woken extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Supplier<@Nullable BooleanSupplier> alarm;

    /** @param alarm gives what is to wake the present prompt, if anything is */
    WakeableReader(Terminal terminal, Supplier<@Nullable BooleanSupplier> alarm) {
        super(terminal, "markword", new HashMap<>());
        this.alarm = alarm;
    }

    @Override
    protected <T> T doReadBinding(KeyMap<T> keys, KeyMap<T> local) {
        BooleanSupplier wakes = alarm.get();
        if (wakes != null && buf.length() == 0) {
            awaitAKey(wakes);
        }
        return super.doReadBinding(keys, local);
    }

    /** A resize needs the lock meanwhile. */
    private void awaitAKey(BooleanSupplier wakes) {
        boolean locked = lock.isHeldByCurrentThread();
        if (locked) {
            lock.unlock();
        }
        try {
            while (peekCharacter(LOOK_MILLIS) == NonBlockingReader.READ_EXPIRED) {
                if (wakes.getAsBoolean()) {
                    throw new Woken();
                }
            }
        } finally {
            if (locked) {
                lock.lock();
            }
        }
    }
}

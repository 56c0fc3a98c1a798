package markword.probe.watch;

import static markword.probe.watch.WatchHooks.LEDGER;
import static markword.probe.watch.WatchHooks.TURN;

import java.util.concurrent.locks.ReentrantReadWriteLock;
import markword.probe.HookFrames;
import markword.probe.Protocol.Watch.Kind;
import markword.probe.Protocol.Watch.Mode;
import org.jspecify.annotations.Nullable;

/** What a watched program calls on either side of a call of a synchronizer. */
public final class SynchronizerHooks {
    private static final Kind[] KINDS = Kind.values();
    private static final Mode[] MODES = Mode.values();

    private SynchronizerHooks() {}

    /**
     * Gives what {@link #after} is to be given. A call that only lets others go on keeps the turn until then, so that it
     * is told before what it lets happen.
     */
    public static @Nullable Object before(@Nullable Object receiver, int kind, int mode, int site) {
        if (receiver == null || !isTheJdks(receiver)) {
            return null;
        }
        TURN.lock();
        boolean keepsTheTurn = false;
        try {
            LEDGER.settle();
            LEDGER.activity++;
            Object call = LEDGER.synchronizers.begin(KINDS[kind], receiver, modeOf(receiver, MODES[mode]), site);
            keepsTheTurn = KINDS[kind] != Kind.LOCK
                    && KINDS[kind] != Kind.AWAIT
                    && receiver.getClass().getClassLoader() == null;
            return call;
        } finally {
            if (!keepsTheTurn) {
                TURN.holder = null;
            }
        }
    }

    /** A lock that the program has written itself shows by what it is made of. */
    private static boolean isTheJdks(Object receiver) {
        return receiver.getClass().getClassLoader() == null
                || receiver.getClass().getSuperclass() != Object.class;
    }

    private static Mode modeOf(Object receiver, Mode called) {
        if (receiver instanceof ReentrantReadWriteLock.ReadLock
                || receiver.getClass().getName().endsWith("$ReadLockView")) {
            return Mode.READ;
        }
        return receiver instanceof ReentrantReadWriteLock.WriteLock ? Mode.WRITE : called;
    }

    /** @param result above zero if it succeeded */
    public static void after(long result, @Nullable Object call) {
        end(call, result > 0, "");
    }

    public static void threw(Throwable thrown, @Nullable Object call) {
        end(call, false, HookFrames.hide(thrown).getClass().getSimpleName());
    }

    private static void end(@Nullable Object call, boolean succeeded, String thrown) {
        if (call != null) {
            TURN.lock();
            try {
                LEDGER.activity++;
                LEDGER.synchronizers.end((SynchronizerLedger.Call) call, succeeded, thrown);
            } finally {
                TURN.holder = null;
            }
        }
    }
}

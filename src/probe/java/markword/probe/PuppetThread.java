package markword.probe;

import java.util.concurrent.locks.LockSupport;

/**
 * A real thread that makes moves in real {@code synchronized} blocks. It takes no lock of its own and allocates
 * nothing, since either could change a header.
 */
final class PuppetThread extends Thread {
    // Besides the protocol's orders and activities.
    static final char IDLE = '.';
    static final char RETIRE = 'q';
    static final char UNSETTLED = '?';

    private static final int LAPS = 200;

    /** Made in advance: an exception's constructor takes a lock, which would need room on the lock stack. */
    private static final RuntimeException OWN_EXCEPTION = new RuntimeException();

    /** The move in progress. The main thread sets it, and this thread clears it when the move is over. */
    volatile char order = IDLE;

    volatile LockTarget aim;
    volatile Thread toInterrupt = this;
    volatile int hash;
    volatile char thrown = Protocol.NOTHING_THROWN;
    /** Its open blocks on each object. Whoever has read {@link #order} sees them as they are. */
    final int[] depths;

    /** Whether its wait or sleep will last. One that is about to throw shows the same state for a moment. */
    private volatile boolean parks;

    volatile boolean woken;
    private boolean interruptPending;

    PuppetThread(String name, LockTarget[] targets) {
        super(name);
        aim = targets[0];
        depths = new int[targets.length];
        setDaemon(true);
    }

    void give(char move, LockTarget target) {
        aim = target;
        woken = false;
        parks = false;
        order = move;
        LockSupport.unpark(this);
    }

    @Override
    public void run() {
        serve();
    }

    /** Makes moves until told to leave the innermost block. */
    private void serve() {
        while (true) {
            char move = next();
            if (move == Protocol.EXIT || move == RETIRE) {
                return;
            }
            try {
                make(move, aim);
            } catch (InterruptedException e) {
                thrown = Protocol.INTERRUPTED;
            } catch (IllegalMonitorStateException e) {
                thrown = Protocol.NOT_OWNER;
            }
            if (order == RETIRE) {
                return;
            }
            order = IDLE;
        }
    }

    private char next() {
        while (order == IDLE) {
            // A set flag would make every park return at once.
            interruptPending |= Thread.interrupted();
            LockSupport.park();
        }

        return order;
    }

    private void make(char move, LockTarget target) throws InterruptedException {
        switch (move) {
            case Protocol.ENTER:
                enter(target);
                break;
            case Protocol.SPIN:
                // From this frame, so that its Lock Record is where that of a plain entry would be.
                if (spinsUntilFree(target)) {
                    enter(target);
                }
                break;
            case Protocol.THROW:
                throw OWN_EXCEPTION;
            case Protocol.HASH:
                hash = target.object.hashCode();
                break;
            case Protocol.WAIT:
                await(target);
                break;
            case Protocol.NOTIFY:
                target.object.notify();
                break;
            case Protocol.NOTIFY_ALL:
                target.object.notifyAll();
                break;
            case Protocol.SLEEP:
                restoreInterrupt();
                parks = !isInterrupted();
                Thread.sleep(Long.MAX_VALUE);
                break;
            case Protocol.INTERRUPT:
                toInterrupt.interrupt();
                break;
            default:
                throw new IllegalArgumentException("no such move: " + move);
        }
    }

    private void enter(LockTarget target) {
        try {
            synchronized (target.object) {
                PuppetThread before = target.inside;
                target.inside = this;
                depths[target.index]++;
                order = IDLE;
                try {
                    serve();
                } finally {
                    depths[target.index]--;
                    target.inside = before;
                }
            }
        } catch (RuntimeException e) {
            thrown = Protocol.OWN_EXCEPTION;
        }
    }

    /** A few laps. The main thread orders more during every move, so a spinner costs nothing between moves. */
    private static boolean spinsUntilFree(LockTarget target) {
        for (int lap = 0; lap < LAPS; lap++) {
            if (target.inside == null) {
                return true;
            }
        }
        return false;
    }

    private void await(LockTarget target) throws InterruptedException {
        boolean holder = target.inside == this;
        if (holder) {
            restoreInterrupt();
            parks = !isInterrupted();
            target.inside = parks ? null : this;
        }
        try {
            target.object.wait();
        } finally {
            if (holder) {
                target.inside = this;
            }
        }
    }

    private void restoreInterrupt() {
        if (interruptPending) {
            interruptPending = false;
            interrupt();
        }
    }

    /** Its activity if it will stay so until the next move, and else {@link #UNSETTLED}. */
    char rest() {
        char move = order;
        if (move == IDLE) {
            return Protocol.RUNNING;
        }
        boolean lasting = parks && !woken;
        State state = getState();
        if (move == Protocol.SLEEP) {
            return state == State.TIMED_WAITING && lasting ? Protocol.SLEEPING : UNSETTLED;
        }
        // A thread's state changes before the lock inflates, and stays stale after the lock is released.
        if ((move != Protocol.ENTER && move != Protocol.WAIT) || RawHeader.tag(aim.object) != RawHeader.FAT) {
            return UNSETTLED;
        }
        PuppetThread inside = aim.inside;
        if (state == State.BLOCKED && (move == Protocol.ENTER || parks) && inside != null && inside != this) {
            return Protocol.BLOCKED;
        }
        return move == Protocol.WAIT && state == State.WAITING && lasting ? Protocol.WAITING : UNSETTLED;
    }
}

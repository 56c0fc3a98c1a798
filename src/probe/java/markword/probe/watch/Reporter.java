package markword.probe.watch;

import java.util.concurrent.locks.LockSupport;
import markword.probe.Cells;
import markword.probe.HookFrames;
import markword.probe.Protocol;
import markword.probe.Protocol.Watch.Ending;

/** The one thread that watching adds. It notices who has blocked or ended, and ends a program that hangs. */
final class Reporter extends Thread implements Thread.UncaughtExceptionHandler {
    private static final long LOOK_NANOS = 2_000_000;
    private static final int LOOKS_TO_A_BEAT = 25;

    private final SpinLock turn;
    private final Timeline timeline;
    private final MonitorLedger ledger;
    final HangDetector hangs;
    private final long limitNanos = Long.getLong(Protocol.Watch.MILLIS, 0) * 1_000_000;
    private boolean summarised;

    /** Outside the program's own group, where {@code Thread.activeCount()} would count it. */
    Reporter(SpinLock turn, Timeline timeline, MonitorLedger ledger) {
        super(HangDetector.rootGroup(), "markword watch");
        this.turn = turn;
        this.timeline = timeline;
        this.ledger = ledger;
        hangs = new HangDetector(timeline.threads, this);
        setDaemon(true);
    }

    void begin() {
        Thread.setDefaultUncaughtExceptionHandler(this);
        Runtime.getRuntime().addShutdownHook(new Thread(getThreadGroup(), "markword summary") {
            @Override
            public void run() {
                turn.lock();
                try {
                    summarise(Ending.FINISHED);
                } finally {
                    turn.holder = null;
                }
            }
        });
        start();
    }

    @Override
    public void run() {
        long ran = 0;
        for (long look = 1; ; look++) {
            long start = System.nanoTime();
            LockSupport.parkNanos(LOOK_NANOS);
            Thread.interrupted();
            try {
                look(look % LOOKS_TO_A_BEAT == 0, ran > limitNanos);
            } catch (OutOfMemoryError theProgramsOwn) {
                continue;
            }
            // Time for which Ctrl-Z stopped everything does not count.
            ran += Math.min(System.nanoTime() - start, 1_000_000_000L);
        }
    }

    private void look(boolean beat, boolean timeIsUp) {
        turn.lock();
        try {
            ledger.settle();
            timeline.noticeEnds();
            if (beat) {
                timeline.out.add(Cells.of(Protocol.Watch.BEAT));
                timeline.out.flush();
            }
            if (timeIsUp || (beat && hangs.hasHung(ledger.activity))) {
                summarise(timeIsUp ? Ending.TIME : Ending.HUNG);
                Runtime.getRuntime().halt(1);
            }
        } finally {
            turn.holder = null;
        }
    }

    private void summarise(Ending ending) {
        if (summarised) {
            timeline.out.add(Cells.of(Protocol.Watch.OVER).put(ending));
            return;
        }
        summarised = true;
        ledger.settle();
        timeline.noticeEnds();
        timeline.flushCounts();
        new Survivors(timeline, ledger, hangs.classWaits).tell(hangs.programThreads(), ending != Ending.FINISHED);
        for (WatchedThread thread : timeline.threads.alive) {
            thread.endWaiting();
        }
        for (WatchedLock lock : ledger.locks.all) {
            lock.summarise(timeline.out);
        }
        timeline.out.add(Cells.of(Protocol.Watch.OVER).put(ending));
        timeline.out.flush();
        timeline.out.unbuffered = true;
    }

    /** Prints what the JDK would have printed. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        turn.lock();
        try {
            timeline.threads.current().thrown = thrown.getClass().getName();
        } finally {
            turn.holder = null;
        }
        if (!thrown.getClass().getName().equals("java.lang.ThreadDeath")) {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            HookFrames.hide(thrown).printStackTrace();
        }
    }
}

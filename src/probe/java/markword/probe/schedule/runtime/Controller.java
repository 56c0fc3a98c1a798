package markword.probe.schedule.runtime;

import java.util.ArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import markword.probe.ScheduleProtocol.Doubt;
import org.jspecify.annotations.Nullable;

/** What the child's main thread does with a run: begins it, waits for the turn to come back, and abandons it. */
public final class Controller {
    private static final long LOOK_NANOS = 50_000_000;
    private static final int LOOKS_AT_A_STANDSTILL = 20;

    private Controller() {}

    public static void begin(Run run) {
        Image.Loader loader = run.image.new Loader();
        System.identityHashCode(loader);
        Thread main = new Thread(() -> run.image.callMain(loader), "main");
        main.setDaemon(false);
        Thread.setDefaultUncaughtExceptionHandler(null);
        ScheduledThread first = new ScheduledThread(run, main, 1);
        run.heap.shadow(first, main);
        run.heap.shadow(first, System.out);
        run.heap.shadow(first, System.err);
        run.threads.add(first);
        run.alive = 1;
        resume(run);
    }

    static void resume(Run run) {
        run.controllersTurn = false;
        run.passTheTurn();
    }

    /** @param mustStop why the run is to be given up, once there is a reason */
    public static void await(Run run, Supplier<@Nullable Doubt> mustStop) {
        ScheduledThread suspect = null;
        for (int looks = 0; !run.controllersTurn; ) {
            LockSupport.parkNanos(LOOK_NANOS);
            if (run.controllersTurn) {
                break;
            }
            ScheduledThread running = run.running;
            boolean stands =
                    running != null && running.thread.getState() != Thread.State.RUNNABLE && running.next == null;
            looks = stands && running == suspect ? looks + 1 : 0;
            suspect = running;
            Doubt why = looks == LOOKS_AT_A_STANDSTILL ? Doubt.STUCK_IN_JDK : mustStop.get();
            if (why != null) {
                run.giveUp(why, running);
            }
        }
    }

    public static void abandon(Run run) {
        run.over = true;
        run.steering.abandon(new ArrayList<>(run.threads));
    }
}

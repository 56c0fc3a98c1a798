package markword.jvm;

import java.util.concurrent.Executor;

/** Where work that waits for a process, a pipe or a lock is run. */
public final class Background {
    /**
     * A daemon thread for each task. The common pool would not do: on two cores it has one worker, so a task that waits
     * for another task would wait for ever.
     */
    public static final Executor THREADS = task -> {
        Thread thread = new Thread(task, "background");
        thread.setDaemon(true);
        thread.start();
    };

    private Background() {}
}

package markword.probe.schedule.runtime;

import org.jspecify.annotations.Nullable;

/** A program's own report that something went wrong: a stack trace that it prints, or the status that it exits with. */
public final class Symptom {
    public final ScheduledThread thread;
    public final int site;
    public final @Nullable Throwable thrown;
    public final int status;
    /** How many moves it took to get there. */
    public final int after;

    public Symptom(ScheduledThread thread, int site, @Nullable Throwable thrown, int status) {
        this.thread = thread;
        this.site = site;
        this.thrown = thrown;
        this.status = status;
        after = thread.run.schedule.size();
    }
}

package markword.probe.schedule.runtime;

import markword.probe.ScheduleProtocol;
import markword.probe.schedule.model.Hashes;

/** The digest of a whole run, which two runs share if the program cannot tell them apart. */
public final class States {
    private States() {}

    /** With as much of what has been printed as the search is looking at. */
    public static long of(Run run) {
        return butForOutput(run) + (run.hasFailed() ? 0 : run.output.digest(run.knowledge.printing));
    }

    public static long butForOutput(Run run) {
        int flags = (run.spuriousUsed ? 1 : 0) + (run.hasFailed() ? 2 : 0) + (run.caught == null ? 0 : 4);
        long state = Hashes.mix(run.heap.sum, flags, run.clockRead ? run.now : 0);
        for (int i = 0; i < run.threads.size(); i++) {
            state += run.threads.get(i).state();
        }
        if (run.image.has(ScheduleProtocol.AUDITED)) {
            state += Hashes.mix(run.countedHash, Math.min(Run.MOST_COUNTED, run.output.lines));
        }
        return state;
    }

    public static void collectGarbage(Run run) {
        if (run.heap.garbage != null) {
            run.heap.garbage.collect(run.threads, run.threads.stream().allMatch(ScheduledThread::isOutsideCollections));
        }
    }
}

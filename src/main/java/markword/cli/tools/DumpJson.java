package markword.cli.tools;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import markword.dump.Diagnosis;
import markword.dump.DumpedThread;
import markword.dump.ThreadDump;
import org.jspecify.annotations.Nullable;

/** What {@code decode --json} prints of a thread dump. */
record DumpJson(
        Diagnosis.Verdict verdict,
        List<Diagnosis.Gap> missing,
        int threads,
        List<List<String>> deadlocks,
        List<Lock> locks) {
    record Lock(
            String address,
            @SerializedName("class") String type,
            @Nullable String owner,
            List<String> blocked,
            List<String> waiting) {}

    static DumpJson of(Diagnosis diagnosis) {
        ThreadDump dump = diagnosis.dump();
        return new DumpJson(
                diagnosis.verdict(),
                diagnosis.gaps(),
                dump.count(),
                dump.deadlocks().stream().map(DumpJson::names).toList(),
                dump.queues().stream()
                        .filter(queue -> !queue.lock().isClassInit())
                        .map(DumpJson::lock)
                        .toList());
    }

    private static Lock lock(ThreadDump.Queue queue) {
        DumpedThread owner = queue.owner();
        return new Lock(
                queue.lock().spelt(),
                queue.lock().type(),
                owner == null ? null : owner.name(),
                names(queue.blocked()),
                names(queue.waiting()));
    }

    private static List<String> names(List<DumpedThread> threads) {
        return threads.stream().map(DumpedThread::name).toList();
    }
}

package markword.program.schedule;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import markword.jvm.ChildJvm;
import markword.jvm.PatchedJdk;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;

/** A child JVM for stepping or searching one program. It starts at once, and gets the program when that is ready. */
final class ScheduleChild implements AutoCloseable {
    final ChildJvm jvm;

    ScheduleChild(PatchedJdk jdk, List<String> flags) {
        jvm = new ChildJvm(
                jdk.jdk(),
                Stream.concat(flags.stream(), jdk.flags().stream()).toList(),
                ScheduleProtocol.MAIN,
                List.of());
    }

    ScheduleChild load(ScheduleRewriter rewritten) {
        send(rewritten.load);
        return this;
    }

    void send(Cells.Builder order) {
        jvm.send(order + "\n");
    }

    Cells receive(Duration patience) {
        return new Cells(jvm.receive(patience));
    }

    @Override
    public void close() {
        jvm.close();
    }
}

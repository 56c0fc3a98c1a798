package markword.program.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import markword.jvm.ChildJvm;
import markword.jvm.Flags;
import markword.jvm.Jdk;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.program.ClassFiles;
import markword.program.Program;
import markword.program.TemporaryJar;
import org.jspecify.annotations.Nullable;

/** A child JVM with one program loaded, for stepping or for searching. */
final class ScheduleChild implements AutoCloseable {

    final ChildJvm jvm;
    private final @Nullable TemporaryJar agent;

    ScheduleChild(Jdk jdk, List<String> flags, ScheduleRewriter rewritten, Program program, boolean realMonitors) {
        agent = rewritten.facts.mayPark()
                ? new TemporaryJar(
                        List.of(), Map.of("Premain-Class", ScheduleProtocol.AGENT, "Can-Retransform-Classes", "true"))
                : null;
        List<String> all = new ArrayList<>(flags);
        if (agent != null) {
            all.addAll(Flags.agent(agent.path()));
        }
        Cells.Builder load = Cells.of(ScheduleProtocol.LOAD)
                .put(ClassFiles.binaryName(rewritten.main))
                .put(rewritten.main.sourceFile)
                .put(rewritten.facts.flags()
                        | (realMonitors ? ScheduleProtocol.REAL_MONITORS : 0)
                        | (program.audit() == null ? 0 : ScheduleProtocol.AUDITED))
                .put(rewritten.classes.size());
        jvm = new ChildJvm(jdk, all, ScheduleProtocol.MAIN, List.of());
        rewritten.classes.forEach(type -> load.put(ClassFiles.binaryName(type)).put(ClassFiles.write(type)));
        rewritten.table.writeTo(load);
        program.libraries().forEach(library -> load.put(library.toString()));
        send(load);
    }

    void send(Cells.Builder order) {
        jvm.send(order + "\n");
    }

    /** By the time that the child answers, it has read its agent's jar. */
    Cells receive(Duration patience) {
        Cells answer = new Cells(jvm.receive(patience));
        if (agent != null) {
            agent.close();
        }
        return answer;
    }

    @Override
    public void close() {
        jvm.close();
        if (agent != null) {
            agent.close();
        }
    }
}

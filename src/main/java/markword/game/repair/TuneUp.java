package markword.game.repair;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.game.puzzle.ProgramRun;
import markword.game.puzzle.ScheduleGraph;
import markword.goal.Goal;
import markword.goal.ProgramFact;
import markword.jvm.InstalledJvm;
import markword.lock.ObjectId;
import markword.lock.Rule;
import markword.lock.Transition;
import markword.program.Audit;
import markword.program.ClassFiles;
import markword.program.Program;
import markword.program.schedule.ProgramStage;
import markword.text.Message;
import org.objectweb.asm.tree.MethodInsnNode;

/** Plays every schedule of a correct program on real monitors, and reads the headers after each step. */
record TuneUp(Program program, InstalledJvm installed, Duration patience) {
    /** These lock inside the JDK, and a call of theirs is one step, so no schedule can show two threads meeting there. */
    private static final Pattern LOCKS_UNSEEN = Pattern.compile(
            "java/(lang/StringBuffer|util/(Vector|Stack|Hashtable|Properties"
                    + "|concurrent/(ConcurrentHashMap|CopyOnWrite\\w+|\\w+Blocking\\w+)))\\..*|java/util/Collections\\.synchronized.*");

    Optional<Judgement> objection() {
        long start = System.nanoTime();
        try (ProgramStage stage = new ProgramStage(program, installed)) {
            ScheduleGraph.Shortest fat = new ScheduleGraph(stage, Goal.of(new ProgramFact.Inflated()), false)
                    .shortest(
                            Integer.MAX_VALUE,
                            () -> Thread.currentThread().isInterrupted()
                                    || System.nanoTime() - start > patience.toNanos());
            if (fat.moves() != null) {
                ProgramRun run = ProgramRun.free(stage);
                fat.moves().forEach(run::play);
                ObjectId lock = ProgramFact.Inflated.culprit(run.position()).orElseThrow();
                Rule cause = run.lastTurn()
                        .flatMap(turn -> turn.road(lock))
                        .map(Transition::rule)
                        .orElse(null);
                return Optional.of(new Judgement.Inflates(program, run.position(), lock, cause));
            }
            Optional<Message> doubt =
                    fat.complete() ? unseenLock() : Optional.of(Message.of("repair.too-many-positions"));
            return doubt.map(reason -> new Judgement.NotProved(List.of(reason)));
        }
    }

    private Optional<Message> unseenLock() {
        Audit audit = Objects.requireNonNull(program.audit());
        return program.classes().stream()
                .flatMap(type -> type.methods.stream())
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .flatMap(instruction -> instruction instanceof MethodInsnNode call && !audit.isFixed(call)
                        ? Stream.of(call)
                        : Stream.empty())
                .filter(call ->
                        LOCKS_UNSEEN.matcher(call.owner + "." + call.name).matches())
                .findFirst()
                .map(call -> Message.of("repair.locks-unseen", ClassFiles.simpleName(call.owner)));
    }
}

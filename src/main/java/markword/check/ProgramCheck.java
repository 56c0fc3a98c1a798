package markword.check;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import markword.game.campaign.JvmSelector;
import markword.game.puzzle.ProgramRun;
import markword.game.puzzle.ScheduleGraph;
import markword.game.repair.Judgement;
import markword.game.repair.RepairJudge;
import markword.goal.ProgramFact;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdk;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.program.Precompiled;
import markword.program.Program;
import markword.program.schedule.Hunt;
import markword.program.schedule.ProgramStage;
import markword.story.Chapter;
import markword.story.Step;
import markword.text.Message;
import markword.text.TextFamily;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** Proves a chapter that has a program: its solutions, its par, that it takes thought, and its patches. */
final class ProgramCheck {
    private static final TextFamily<Step.Shortcut> SHORTCUTS = TextFamily.of("proof.won-by.%s", Step.Shortcut.values());

    final List<UserError> faults = new ArrayList<>();
    final List<Message> notes = new ArrayList<>();
    private final Chapter chapter;
    private final List<InstalledJvm> jvms;
    private final Set<Jvm> lostOn = new HashSet<>();
    private @Nullable Integer luckyWins;

    /** @param inDepth false to see only that the solutions win */
    ProgramCheck(Chapter chapter, Jdks jdks, boolean inDepth) {
        this.chapter = chapter;
        List<InstalledJvm> here = chapter.profiles().stream()
                .flatMap(profile -> JvmSelector.forPrograms(jdks, profile).stream())
                .toList();
        jvms = here.isEmpty()
                ? new JvmSelector(jdks, null, null).installed(chapter).stream().toList()
                : here;
        if (jvms.isEmpty()) {
            notes.add(Message.of(
                    "proof.not-live",
                    chapter.profiles().get(0).id(),
                    jdks.missing(chapter.profiles().get(0))));
            return;
        }
        try {
            // What the oldest compiles, the others run.
            Jdk oldest = jvms.stream()
                    .min(Comparator.comparingInt(installed -> installed.jvm().feature()))
                    .orElseThrow()
                    .jdk();
            Program program = Precompiled.orCompile(chapter.sources().get(0).source(), oldest);
            jvms.forEach(installed -> solutions(program, installed));
            if (inDepth && faults.isEmpty()) {
                chapter.steps(Step.Break.class).forEach(round -> thought(program, round));
                chapter.steps(Step.Repair.class).forEach(this::patches);
            }
        } catch (UserError fault) {
            faults.add(fault);
        }
    }

    PackCheck.Proved proved() {
        return new PackCheck.Proved(
                chapter,
                jvms.stream()
                        .map(InstalledJvm::jvm)
                        .filter(jvm -> !lostOn.contains(jvm))
                        .toList(),
                luckyWins);
    }

    private void solutions(Program program, InstalledJvm installed) {
        try (ProgramStage stage = new ProgramStage(program, installed)) {
            for (Step.Break round : chapter.steps(Step.Break.class)) {
                try {
                    ProgramRun run = new ProgramRun(round, stage);
                    boolean wonAtOnce = run.goal().met();
                    run.playSolution();
                    if (wonAtOnce || !run.solved()) {
                        throw new UserError(wonAtOnce ? "proof.round-won-at-once" : "proof.round-not-won");
                    }
                } catch (UserError fault) {
                    lostOn.add(installed.jvm());
                    faults.add(new UserError("proof.on", installed.jvm().id(), fault).at(chapter.file(), round.line()));
                }
            }
        }
    }

    /** Only a goal about headers can come out differently from one profile to the next. */
    private void thought(Program program, Step.Break round) {
        Set<Step.Shortcut> reported = EnumSet.noneOf(Step.Shortcut.class);
        for (InstalledJvm installed : ProgramFact.readsHeaders(round.goal()) ? jvms : jvms.subList(0, 1)) {
            try (ProgramStage stage = new ProgramStage(program, installed, ProgramFact.readsHeaders(round.goal()))) {
                ScheduleGraph graph = new ScheduleGraph(stage, round.goal(), round.spurious());
                int lucky = graph.luckyWins();
                luckyWins = Math.max(lucky, requireNonNullElse(luckyWins, 0));
                graph.shortcuts(lucky).stream()
                        .filter(way -> !round.shortcuts().contains(way) && reported.add(way))
                        .forEach(way -> faults.add(new UserError("proof.too-plain", SHORTCUTS.of(way, lucky), way.id())
                                .at(chapter.file(), round.line())));
                ScheduleGraph.Shortest better = graph.shortest(round.solution().size() - 1);
                if (better.moves() != null) {
                    faults.add(new UserError(
                                    "proof.round-beaten",
                                    better.moves().size(),
                                    better.moves().toString())
                            .at(chapter.file(), round.line()));
                } else if (!better.complete()) {
                    notes.add(Message.of("proof.round-unconfirmed").at(chapter.file(), round.line()));
                }
            }
        }
    }

    private void patches(Step.Repair repair) {
        try (RepairJudge judge = new RepairJudge(repair, jvms.get(0))) {
            Judgement asItStands = judge.judge(repair.program(), Hunt.Listener.NONE);
            if (asItStands instanceof Judgement.Proved) {
                faults.add(new UserError(repair.tuneUp() ? "proof.nothing-to-tune" : "proof.nothing-to-repair")
                        .at(chapter.file(), repair.line()));
            }
            for (int patch = 1; patch <= repair.patches().size(); patch++) {
                fault(
                                patch,
                                repair.answers().contains(patch),
                                judge.judge(repair.patches().get(patch - 1), Hunt.Listener.NONE))
                        .ifPresent(fault -> faults.add(fault.at(chapter.file(), repair.line())));
            }
            if (repair.tuneUp() && (repair.answers().isEmpty() || asItStands instanceof Judgement.Broken)) {
                faults.add(new UserError("proof.no-tune-up").at(chapter.file(), repair.line()));
            }
        }
    }

    private static Optional<UserError> fault(int patch, boolean right, Judgement judgement) {
        if (right && judgement instanceof Judgement.WorkUndone undone) {
            return Optional.of(new UserError("proof.patch-undone", patch, undone.how()));
        }
        boolean asGiven = !(judgement instanceof Judgement.NotProved) && right == judgement instanceof Judgement.Proved;
        return asGiven
                ? Optional.empty()
                : Optional.of(new UserError(right ? "proof.patch-not-safe" : "proof.patch-not-broken", patch));
    }
}

package markword.cli.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import markword.cli.context.CommandContext;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.game.Game;
import markword.game.Turn;
import markword.game.campaign.JvmSelector;
import markword.game.puzzle.Endless;
import markword.game.puzzle.MoveRun;
import markword.game.puzzle.ProgramRun;
import markword.game.puzzle.PuzzleRun;
import markword.jvm.InstalledJvm;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Rule;
import markword.program.JavaSource;
import markword.program.Precompiled;
import markword.program.Program;
import markword.program.schedule.ProgramStage;
import markword.program.schedule.Setup;
import markword.script.MoveSource;
import markword.stage.Recordings;
import markword.stage.Stage;
import markword.story.Chapter;
import markword.story.Pack;
import markword.story.Prose;
import markword.story.Step;
import markword.text.Message;
import markword.text.UserError;
import markword.view.puzzle.FactWording;
import markword.view.puzzle.GoalView;
import markword.view.puzzle.LockFactWording;
import markword.view.puzzle.ProgramFactWording;
import markword.view.puzzle.TurnView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class RunCommand extends Subcommand {
    @Parameters(arity = "0..*", paramLabel = "SCRIPT", descriptionKey = "option.script")
    List<String> files = new ArrayList<>();

    @Option(names = "--chapter", paramLabel = "ID", descriptionKey = "option.run-chapter")
    @Nullable
    String chapterId;

    @Option(names = "--program", paramLabel = "FILE.java", descriptionKey = "option.run-program")
    @Nullable
    String programFile;

    @Option(names = "--repair", paramLabel = "FILE.java", descriptionKey = "option.repair")
    @Nullable
    String repairFile;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "option.seed")
    @Nullable
    Long seed;

    @Option(names = "--recorded", descriptionKey = "option.recorded")
    boolean recorded;

    @Mixin
    Sources sources = new Sources();

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Trust trust = new Trust();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        if (repairFile != null) {
            return runRepair(context, repairFile);
        }
        if (files.isEmpty()) {
            throw new UserError("run.needs-script");
        }
        if (seed != null && !context.pack(packs.folder).meansEndless(chapterId)) {
            throw new UserError("endless.only");
        }
        if (programFile != null && chapterId != null) {
            throw new UserError("run.program-or-chapter");
        }
        if (recorded && (programFile != null || (jvms.profile() != null && jvms.profile() != Profile.BIASED))) {
            throw new UserError("run.not-recorded");
        }
        if (programFile != null) {
            return runProgram(context, sources.read(programFile));
        }
        if (chapterId != null) {
            return runChapter(context, context.pack(packs.folder), chapterId);
        }
        Stage stage = recorded ? Recordings.biased().stage() : context.stages.stage(installed(context));
        for (String file : files) {
            MoveSource script = context.moves(file);
            Game game = new Game(stage);
            play(context, script, game, game::play, rule -> Optional.empty());
        }
        return DONE;
    }

    private InstalledJvm installed(CommandContext context) {
        return packs.folder == null
                ? jvms.installed(context)
                : context.jdks(jvms.java.path)
                        .choose(jvms.selector(context, context.pack(packs.folder))
                                .wanted());
    }

    private int runProgram(CommandContext context, JavaSource source) {
        Program program = new ProgramLoader(context, jvms, sources).forScheduling(source);
        int status = DONE;
        try (ProgramStage stage = new ProgramStage(program, jvms.forAProgram(context))) {
            for (String file : files) {
                ProgramRun run = ProgramRun.free(stage.with(Setup.NONE));
                new ScheduleRun(context, run, format.json).play(file);
                status = run.game().position().limit() == null ? status : UNDECIDED;
            }
        }
        return status;
    }

    private int runRepair(CommandContext context, String file) {
        if (chapterId == null || !files.isEmpty() || programFile != null || recorded || seed != null) {
            throw new UserError("run.repair-alone");
        }
        Pack pack = context.pack(packs.folder);
        Chapter chapter = pack.chapter(pack.find(chapterId));
        if (chapter.steps(Step.Repair.class).isEmpty()) {
            throw new UserError("run.no-repair", chapter.id());
        }
        if (!chapter.builtIn()) {
            context.requireTrust(pack, trust.given, false);
        }
        return new RepairRun(context, chapter, format.json)
                .judge(sources.read(file), jvms.selector(context, pack).requireInstalled(chapter));
    }

    private Chapter endless(JvmSelector selector) {
        if (seed == null) {
            throw new UserError("endless.needs-seed");
        }
        return Endless.chapter(
                Endless.requireSeed(seed), selector.forEndless().jvm().traits());
    }

    private int runChapter(CommandContext context, Pack pack, String named) {
        JvmSelector selector = jvms.selector(context, pack);
        Chapter chapter = pack.meansEndless(named) ? endless(selector) : pack.chapter(pack.find(named));
        if (chapter.par().isEmpty()) {
            throw new UserError("run.no-moves", chapter.id());
        }
        if (selector.asked() != null && !chapter.profiles().contains(selector.asked())) {
            throw new UserError(
                    "run.other-profile",
                    chapter.id(),
                    chapter.profiles().stream().map(Profile::id).toList());
        }
        if (recorded && (chapter.play().isEmpty() || !chapter.profiles().contains(Profile.BIASED))) {
            throw new UserError("run.not-recorded");
        }
        if (chapter.firstRound().isPresent()) {
            if (!chapter.builtIn()) {
                context.requireTrust(pack, trust.given, false);
            }
            return runRound(context, chapter, selector.requireInstalled(chapter));
        }
        Step.Play play = chapter.play().orElseThrow();
        Stage stage = recorded ? Recordings.biased().stage() : context.stages.stage(selector.requireInstalled(chapter));
        Profile profile = stage.jvm().profile();
        Optional<Stage> opponent = chapter.opponent(profile)
                .map(other -> context.stages.second(selector.jdks().choose(other)));
        Prose prose = chapter.prose(context.texts.language());
        int status = DONE;
        for (String file : files) {
            MoveSource script = context.moves(file);
            MoveRun run = new MoveRun(play, stage);
            opponent.ifPresent(run::alsoOn);
            play(context, script, run.game(), run::play, rule -> prose.find("on " + rule.id(), profile));
            status = Math.max(status, judge(context, chapter, profile, run, new LockFactWording(context.texts)));
        }
        return status;
    }

    private int runRound(CommandContext context, Chapter chapter, InstalledJvm installed) {
        Step.Break round = chapter.firstRound().orElseThrow();
        int status = DONE;
        try (ProgramStage stage =
                new ProgramStage(Precompiled.orCompile(round.program().source(), installed.jdk()), installed)) {
            for (String file : files) {
                ProgramRun run = new ProgramRun(round, stage);
                new ScheduleRun(context, run, format.json).play(file);
                status = Math.max(
                        status,
                        judge(context, chapter, installed.jvm().profile(), run, new ProgramFactWording(context.texts)));
            }
        }
        return status;
    }

    private <C> int judge(
            CommandContext context, Chapter chapter, Profile profile, PuzzleRun<?, ?, C> run, FactWording<C> facts) {
        if (format.json) {
            context.emit(new RunJson.Judged(chapter.id(), run.solved()));
        } else {
            Prose prose = chapter.prose(context.texts.language());
            String goal =
                    chapter.firstRound().map(round -> round.section("goal")).orElse("goal");
            GoalView.of(context.screen(), facts, prose, profile).outcome(chapter.id(), prose.text(goal, profile), run);
        }
        return run.solved() ? DONE : FAILED;
    }

    private void play(
            CommandContext context,
            MoveSource script,
            Game game,
            Function<Move, Turn> player,
            Function<Rule, Optional<String>> narration) {
        if (!format.json) {
            TurnView view = new TurnView(context.screen(), game.stage().label(), narration);
            view.opening(script.name(), game);
            context.flush();
            script.play(move -> view.whole(player.apply(move)));
            return;
        }
        context.emit(RunJson.first(game));
        context.flush();
        AtomicInteger steps = new AtomicInteger();
        script.play(move -> {
            Turn turn = player.apply(move);
            context.emit(RunJson.of(steps.incrementAndGet(), turn));
            if (turn.recovered()) {
                context.warn(Message.of("turn.recovered"));
            }
        });
    }
}

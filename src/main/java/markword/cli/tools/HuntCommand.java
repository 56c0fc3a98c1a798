package markword.cli.tools;

import java.time.Duration;
import java.util.List;
import markword.cli.context.CommandContext;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.jvm.PatchedJdk;
import markword.play.ProgramControls;
import markword.program.JavaSource;
import markword.program.Program;
import markword.program.SourceLine;
import markword.program.schedule.Doubt;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import markword.terminal.CtrlC;
import markword.text.Texts;
import markword.view.tools.HuntView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class HuntCommand extends Subcommand {
    private static final int USUAL_SECONDS = 5;
    /** Nobody would wait for more orders of the same lines than this. */
    private static final int OUTPUTS_ON_SCREEN = 20;

    private static final Duration USUALLY_AFTER_A_FAULT = Duration.ofSeconds(1);

    record FindingJson(
            HuntResult.Kind kind,
            List<String> schedule,
            @Nullable SourceLine line,
            @Nullable String exception,
            @Nullable Integer status,
            @Nullable String output,
            @Nullable String field,
            List<HuntResult.Access> accesses,
            @Nullable Integer cycleStart,
            boolean spurious,
            boolean overtakes) {}

    record VariationJson(String output, List<String> schedule) {}

    record DoubtJson(Doubt.Reason reason, SourceLine line, String text) {}

    record ResultJson(
            HuntResult.Verdict verdict,
            boolean complete,
            long runs,
            List<String> outputs,
            List<FindingJson> findings,
            List<DoubtJson> doubts,
            List<VariationJson> varies,
            boolean endless,
            List<FindingJson> unavoidable) {}

    @Parameters(paramLabel = "FILE.java", descriptionKey = "option.program")
    String file = "";

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Sources sources = new Sources();

    @Mixin
    Seconds seconds = new Seconds();

    @Option(names = "--first", descriptionKey = "option.first")
    boolean first;

    @Option(names = "--expect", paramLabel = "TEXT", descriptionKey = "option.expect")
    String expected = "";

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        JavaSource source = sources.read(file);
        Duration limit = seconds.or(USUAL_SECONDS);
        Duration afterAFault = seconds.given == null ? USUALLY_AFTER_A_FAULT : limit;
        Hunt.Effort effort = new Hunt.Effort(
                limit,
                first ? Duration.ZERO : afterAFault,
                format.json || seconds.given != null ? Integer.MAX_VALUE : OUTPUTS_ON_SCREEN,
                true,
                expected);

        HuntView view = format.json ? null : new HuntView(context.screen(), context.host.terminal());
        Program program;
        HuntResult result;
        try (Hunt hunt = new Hunt(jdk(context))) {
            program = new ProgramLoader(context, jvms, sources).forScheduling(source);
            hunt.moveTo(jdk(context));

            result = CtrlC.interrupts(() -> hunt.search(program, effort, view == null ? Hunt.Listener.NONE : view));
        }
        if (view == null) {
            context.emit(json(result, context.texts));
        } else {
            List<HuntResult.Finding> shown = view.finish(result, expected);
            if (context.host.terminal() && !shown.isEmpty()) {
                offerToPlay(context, program, shown);
            }
        }
        return switch (result.verdict()) {
            case SAFE -> DONE;
            case FAILS -> FAILED;
            case UNDECIDED -> UNDECIDED;
        };
    }

    private PatchedJdk jdk(CommandContext context) {
        return context.prepared(context.jdks(jvms.java.path).patched(jvms.jdkForAProgram(context)), format.json);
    }

    private void offerToPlay(CommandContext context, Program program, List<HuntResult.Finding> findings) {
        context.flush();
        int chosen = context.console
                        .keyboard()
                        .character(" "
                                + context.texts.say(
                                        findings.size() == 1 ? "hunt.play-it" : "hunt.play-one", findings.size())
                                + " ")
                - '1';
        if (chosen >= 0 && chosen < findings.size()) {
            try (ProgramStage stage = new ProgramStage(program, jvms.forAProgram(context))
                    .with(findings.get(chosen).setup())) {
                ProgramControls.explore(
                        context.screen(),
                        context.console.openBoard(),
                        stage,
                        findings.get(chosen).schedule());
            }
        }
    }

    private static ResultJson json(HuntResult result, Texts texts) {
        return new ResultJson(
                result.verdict(),
                result.complete(),
                result.runs(),
                result.outputs(),
                result.findings().stream().map(HuntCommand::json).toList(),
                result.doubts().stream()
                        .map(doubt -> new DoubtJson(doubt.reason(), doubt.line(), texts.say(doubt.message())))
                        .toList(),
                result.varies().stream()
                        .map(example -> new VariationJson(example.end().output(), example.lines()))
                        .toList(),
                result.endless(),
                result.unavoidable().stream().map(HuntCommand::json).toList());
    }

    private static FindingJson json(HuntResult.Finding finding) {
        Position.Failure failure = finding.failure();
        boolean exits = finding.kind() == HuntResult.Kind.EXIT;
        HuntResult.Race race = finding.race();
        SourceLine line = race == null ? null : race.second().line();
        return new FindingJson(
                finding.kind(),
                finding.lines(),
                failure == null ? line : failure.line(),
                failure == null || exits ? null : failure.exception(),
                failure != null && exits ? Integer.valueOf(failure.exception()) : null,
                finding.kind() == HuntResult.Kind.OUTPUT ? finding.end().output() : null,
                race == null ? null : race.field(),
                race == null ? List.of() : List.of(race.first(), race.second()),
                finding.kind() == HuntResult.Kind.LIVELOCK ? finding.cycleStart() : null,
                finding.spuriousWakeUp().isPresent(),
                finding.overtaking() != null);
    }
}

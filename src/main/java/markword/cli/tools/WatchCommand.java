package markword.cli.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.cli.context.Subcommand;
import markword.jvm.Jdk;
import markword.jvm.JvmLabel;
import markword.jvm.ProgramJvm;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.program.Program;
import markword.program.watch.WatchEvent;
import markword.program.watch.WatchRun;
import markword.program.watch.WatchSummary;
import markword.terminal.CtrlC;
import markword.text.Message;
import markword.view.tools.TimelineView;
import markword.view.tools.WatchSummaryView;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class WatchCommand extends Subcommand {
    private static final int USUAL_SECONDS = 60;

    /** A reader tires of a loop sooner than a program does. */
    private static final int REPEATS_ON_SCREEN = 2;

    private static final int REPEATS_IN_JSON = 50;

    @Parameters(index = "0", paramLabel = "FILE.java", descriptionKey = "option.program")
    String file = "";

    @Parameters(index = "1..*", paramLabel = "ARGS", descriptionKey = "option.arguments")
    List<String> arguments = new ArrayList<>();

    @Mixin
    Jvms jvms = new Jvms();

    @Option(names = "--flag", paramLabel = "FLAG", descriptionKey = "option.flag")
    List<String> flags = new ArrayList<>();

    @Mixin
    Sources sources = new Sources();

    @Mixin
    Seconds seconds = new Seconds();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        JavaSource source = sources.read(file);
        WatchRun.Options options = new WatchRun.Options(
                arguments,
                context.host.in(),
                seconds.or(USUAL_SECONDS),
                format.json ? REPEATS_IN_JSON : REPEATS_ON_SCREEN);
        Jdk jdk = jvms.jdkForAProgram(context);
        ProgramJvm jvm;
        Program program;
        try (Javac javac = new Javac(jdk)) {
            jvm = ProgramJvm.of(jvms.forAProgram(context), jvms.profile() != null, flags);
            if (jvm.ignoresBiasFlag()) {
                context.warn(Message.of("watch.idle-bias-flag", jvm.jvm().feature()));
            }
            if (!format.json) {
                context.screen();
            }
            program = javac.compile(source, sources.libraries(), jvm.compilerOptions());
        }
        Consumer<WatchEvent> listener = format.json ? json(context, jvm) : timeline(context, source, jvm);
        WatchSummary summary =
                CtrlC.interrupts(() -> WatchRun.run(program, jvm, options, listener.andThen(event -> context.flush())));
        if (format.json) {
            context.emit(WatchJson.of(summary));
        } else {
            new WatchSummaryView(context.screen()).draw(summary);
        }
        return switch (summary.ended()) {
            case FINISHED -> DONE;
            case DEADLOCK, STUCK -> FAILED;
            case TIME, INTERRUPTED -> UNDECIDED;
        };
    }

    private static Consumer<WatchEvent> json(CommandContext context, ProgramJvm jvm) {
        context.emit(new WatchJson.Start(new JsonOutput.JvmJson(jvm.jvm()), jvm.flags()));
        return event -> WatchJson.of(event).ifPresent(context::emit);
    }

    private static Consumer<WatchEvent> timeline(CommandContext context, JavaSource source, ProgramJvm jvm) {
        TimelineView view = new TimelineView(context.screen());
        view.heading(source.fileName(), JvmLabel.of(jvm.jvm(), false));
        context.flush();
        return view::draw;
    }
}

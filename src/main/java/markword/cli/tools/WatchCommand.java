package markword.cli.tools;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.jvm.JvmLabel;
import markword.jvm.ProgramJvm;
import markword.program.ClassPath;
import markword.program.JavaSource;
import markword.program.Program;
import markword.program.watch.Flood;
import markword.program.watch.WatchEvent;
import markword.program.watch.WatchRun;
import markword.program.watch.WatchSummary;
import markword.terminal.CtrlC;
import markword.text.Message;
import markword.text.UserError;
import markword.view.tools.TimelineView;
import markword.view.tools.WatchSummaryView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class WatchCommand extends Subcommand {
    private static final int USUAL_SECONDS = 60;

    /** A reader tires of a loop sooner than a program does. */
    private static final int REPEATS_ON_SCREEN = 2;

    private static final int REPEATS_IN_JSON = 50;

    @Parameters(index = "0", arity = "0..1", paramLabel = "FILE.java | FILE.jar", descriptionKey = "option.watched")
    @Nullable
    String file;

    @Parameters(index = "1..*", paramLabel = "ARGS", descriptionKey = "option.arguments")
    List<String> arguments = new ArrayList<>();

    @Mixin
    Jvms jvms = new Jvms();

    @Option(names = "--flag", paramLabel = "FLAG", descriptionKey = "option.flag")
    List<String> flags = new ArrayList<>();

    @Option(names = "--main", paramLabel = "CLASS", descriptionKey = "option.main")
    @Nullable
    String mainClass;

    @Mixin
    Sources sources = new Sources();

    @Mixin
    Seconds seconds = new Seconds();

    @Option(names = "--every-line", descriptionKey = "option.every-line")
    boolean everyLine;

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        Duration limit = seconds.or(USUAL_SECONDS);
        ProgramLoader loader = new ProgramLoader(context, jvms, sources);
        Program program = load(context, loader);
        loader.requireLauncherFor(program);
        ProgramJvm jvm = jvm(context);
        if (jvm.ignoresBiasFlag()) {
            context.warn(Message.of("watch.idle-bias-flag", jvm.jvm().feature()));
        }
        WatchRun.Options options = new WatchRun.Options(
                arguments, context.host.in(), limit, format.json ? REPEATS_IN_JSON : REPEATS_ON_SCREEN);
        Consumer<WatchEvent> listener = format.json ? json(context, jvm) : timeline(context, program.source(), jvm);
        Consumer<WatchEvent> shown = listener.andThen(event -> {
            if (!(event instanceof WatchEvent.Output)) {
                context.flush();
            }
        });
        Flood flood = new Flood(shown);
        WatchSummary summary =
                CtrlC.interrupts(() -> WatchRun.run(program, jvm, options, format.json || everyLine ? shown : flood));
        flood.flush();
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

    private ProgramJvm jvm(CommandContext context) {
        return ProgramJvm.of(jvms.forAProgram(context), jvms.profile() != null, flags);
    }

    private Program load(CommandContext context, ProgramLoader loader) {
        if (file != null && file.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            return ClassPath.program(
                    Stream.concat(Stream.of(ClassPath.entry(file)), sources.libraries().stream())
                            .toList(),
                    mainClass);
        } else if (file != null && (mainClass == null || JavaSource.isNamedLikeOne(file))) {
            Program program =
                    loader.compile(sources.read(file), () -> jvm(context).compilerOptions());
            return mainClass == null ? program : program.startingIn(mainClass);
        } else if (mainClass == null) {
            throw new UserError("watch.what");
        }
        // With a class named and no file, every word is the program's own.
        if (file != null) {
            arguments.add(0, file);
        }
        return ClassPath.program(sources.libraries().isEmpty() ? ClassPath.parse(".") : sources.libraries(), mainClass);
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

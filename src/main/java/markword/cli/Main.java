package markword.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.cli.context.CheckedOutput;
import markword.cli.context.CommandContext;
import markword.cli.context.Console;
import markword.cli.context.Host;
import markword.cli.context.Subcommand;
import markword.cli.play.AskCommand;
import markword.cli.play.ChaptersCommand;
import markword.cli.play.LabCommand;
import markword.cli.play.MythsCommand;
import markword.cli.play.PlayCommand;
import markword.cli.play.ReplayCommand;
import markword.cli.play.ReviewCommand;
import markword.cli.play.SandboxCommand;
import markword.cli.play.SheetCommand;
import markword.cli.tools.CompareCommand;
import markword.cli.tools.DecodeCommand;
import markword.cli.tools.DoctorCommand;
import markword.cli.tools.ExportCommand;
import markword.cli.tools.HuntCommand;
import markword.cli.tools.RunCommand;
import markword.cli.tools.StepCommand;
import markword.cli.tools.WatchCommand;
import markword.cli.workshop.CheckCommand;
import markword.cli.workshop.HandInCommand;
import markword.cli.workshop.KitCommand;
import markword.cli.workshop.NewCommand;
import markword.cli.workshop.RecordCommand;
import markword.cli.workshop.ReportCommand;
import markword.cli.workshop.RulesCommand;
import markword.cli.workshop.WorksheetCommand;
import markword.jvm.ChildLost;
import markword.jvm.NoJvm;
import markword.text.Languages;
import markword.text.Message;
import markword.text.Scratch;
import markword.text.Spelling;
import markword.text.TextFamily;
import markword.text.Texts;
import markword.text.UserError;
import markword.text.UserFile;
import markword.view.puzzle.HelpView;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Picks the command, runs it, and turns an error into a message and an exit status. */
public final class Main {
    static final List<String> COMMANDS =
            Stream.concat(Audience.allCommands().stream(), Stream.of("record")).toList();
    static final TextFamily<String> JOBS = new TextFamily<>("command.%s", () -> COMMANDS, name -> name);
    static final TextFamily<String> EXAMPLES = new TextFamily<>("command.%s.example", () -> COMMANDS, name -> name);

    private Main() {}

    public static void main(String[] args) {
        int status = run(Host.system(), args);
        Scratch.sweep();
        System.exit(status);
    }

    public static int run(Host host, String... args) {
        List<String> words = List.of(args);
        // What follows a double dash is a watched program's own.
        List<String> ours = words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
        Optional<String> named = option(ours, "--lang");
        String locale = named.filter(tag -> Languages.of(tag).isPresent())
                .or(host::locale)
                .orElseGet(() -> Locale.getDefault().toLanguageTag());
        Texts texts = new Texts(Languages.of(locale).orElse(Languages.FIRST));
        try (CommandContext context = new CommandContext(host, texts, look(host, ours), Main::dispatch)) {
            try {
                named.filter(tag -> Languages.of(tag).isEmpty()).ifPresent(tag -> {
                    throw Spelling.unknown("error.no-language", tag, Languages.all());
                });
                int status = dispatch(context, commandFirst(words));
                context.flush();
                return status;
            } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
                context.console.closeBoard();
                return explain(failure, context, words);
            }
        } catch (CheckedOutput.Lost whileExplaining) {
            return Subcommand.BAD_INPUT;
        }
    }

    private static Console.Look look(Host host, List<String> words) {
        if (words.contains("--plain") || host.variable("MARKWORD_PLAIN").isPresent()) {
            return Console.Look.PLAIN;
        }
        if (words.contains("--scroll") || host.variable("MARKWORD_SCROLL").isPresent()) {
            return Console.Look.SCROLL;
        }
        return host.variable("MARKWORD_STILL").isPresent() ? Console.Look.STILL : Console.Look.BOARD;
    }

    private static int explain(Throwable failure, CommandContext context, List<String> words) {
        if (failure instanceof CheckedOutput.Lost lost) {
            context.warn(Message.of(
                    "error.output-lost",
                    String.valueOf(requireNonNull(lost.getCause()).getMessage())));
            return Subcommand.BAD_INPUT;
        }
        if (failure instanceof UserFile.Occupied occupied) {
            context.warn(Message.of("file.or-force", occupied));
            return Subcommand.BAD_INPUT;
        }
        if (failure instanceof UserError error) {
            context.warn(error);
            return error instanceof NoJvm || error instanceof ChildLost ? Subcommand.NO_JVM : Subcommand.BAD_INPUT;
        }
        context.warn(FaultFile.keep(failure, context.host, words));
        return Subcommand.FAILED;
    }

    static String version() {
        return requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    private static Optional<String> option(List<String> words, String name) {
        return IntStream.range(0, words.size())
                .mapToObj(i -> words.get(i).equals(name) && i + 1 < words.size()
                        ? name + "=" + words.get(i + 1)
                        : words.get(i))
                .filter(word -> word.startsWith(name + "="))
                .map(word -> word.substring(name.length() + 1))
                .findFirst();
    }

    /** Options belong after the command, but people put them first too. */
    private static List<String> commandFirst(List<String> words) {
        int at = 0;
        while (at < words.size() && words.get(at).startsWith("--")) {
            at += Set.of("--lang", "--jvm", "--java", "--pack").contains(words.get(at)) ? 2 : 1;
        }
        List<String> ordered = new ArrayList<>(words);
        if (at < words.size() && COMMANDS.contains(words.get(at))) {
            ordered.add(0, ordered.remove(at));
        }
        return ordered;
    }

    static int dispatch(CommandContext context, List<String> words) {
        String first = words.isEmpty() ? "play" : words.get(0);
        if (Set.of("--version", "-V", "version").contains(first)) {
            context.emit("markword " + version());
            return Subcommand.DONE;
        }
        if (first.equals("help") && words.size() > 1 && !words.get(1).startsWith("-")) {
            return dispatch(
                    context,
                    Stream.concat(words.stream().skip(1), Stream.of("--help")).toList());
        }
        if (first.equals("help") || (first.startsWith("-") && (words.contains("--help") || words.contains("-h")))) {
            new HelpView(context.screen()).commands(Audience.jobs(context.texts));
            return Subcommand.DONE;
        }
        // Only the one command is given to picocli, which takes its time over each.
        String name = first.startsWith("-") ? "play" : first;
        Subcommand job = job(name);
        if (job instanceof PlayCommand || job instanceof SandboxCommand || job instanceof StepCommand) {
            context.console.openTerminalEarly();
        }
        if (words.isEmpty()) {
            return job.run(context);
        }
        CommandLine parser = new CommandLine(job)
                .setCommandName("markword " + name)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                // A JVM flag is a term.
                .setUnmatchedOptionsArePositionalParams(job instanceof AskCommand);
        try {
            parser.parseArgs(words.stream().skip(first.startsWith("-") ? 0 : 1).toArray(String[]::new));
        } catch (ParameterException e) {
            throw new UserError("usage.see-help", Usage.fault(e, parser.getCommandSpec()), name);
        }
        if (job.help) {
            Usage.help(context, parser, name);
            return Subcommand.DONE;
        }
        return job.run(context);
    }

    static Subcommand job(String name) {
        return switch (name) {
            case "play" -> new PlayCommand();
            case "review" -> new ReviewCommand();
            case "sandbox" -> new SandboxCommand();
            case "chapters" -> new ChaptersCommand();
            case "sheet" -> new SheetCommand();
            case "lab" -> new LabCommand();
            case "myths" -> new MythsCommand();
            case "ask" -> new AskCommand();
            case "watch" -> new WatchCommand();
            case "step" -> new StepCommand();
            case "hunt" -> new HuntCommand();
            case "decode" -> new DecodeCommand();
            case "run" -> new RunCommand();
            case "compare" -> new CompareCommand();
            case "export" -> new ExportCommand();
            case "replay" -> new ReplayCommand();
            case "doctor" -> new DoctorCommand();
            case "new" -> new NewCommand();
            case "check" -> new CheckCommand();
            case "hand-in" -> new HandInCommand();
            case "report" -> new ReportCommand();
            case "worksheet" -> new WorksheetCommand();
            case "kit" -> new KitCommand();
            case "rules" -> new RulesCommand();
            case "record" -> new RecordCommand();
            case "completion" -> new CompletionCommand();
            default -> throw Spelling.unknown("usage.no-command", name, Audience.allCommands());
        };
    }
}

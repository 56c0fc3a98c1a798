package markword.cli;

import java.util.List;
import java.util.Map;
import java.util.Set;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.lab.LabId;
import markword.lock.Profile;
import markword.story.Myth;
import markword.text.Languages;
import markword.text.Named;
import markword.text.Spelling;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Parameters;

/** Prints a completion script for bash and zsh. */
final class CompletionCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "bash|zsh", descriptionKey = "option.shell")
    String shell = "bash";

    @Override
    public int run(CommandContext context) {
        if (!Set.of("bash", "zsh").contains(shell)) {
            throw Spelling.unknown("usage.no-shell", shell, List.of("bash", "zsh"));
        }
        List<String> chapters = context.story().chapters();
        Map<String, List<String>> candidates = Map.of(
                "option.lang",
                Languages.all(),
                "option.jvm",
                Named.ids(Profile.values()),
                "option.decode-jvm",
                Named.ids(Profile.values()),
                "option.chapter",
                chapters,
                "option.run-chapter",
                chapters,
                "option.lab",
                LabId.names(),
                "option.myth",
                Myth.all().stream().map(Myth::id).toList());
        CommandSpec root = CommandSpec.create().name("markword").mixinStandardHelpOptions(true);
        for (String name : Audience.allCommands()) {
            CommandSpec command = CommandSpec.create();
            for (ArgSpec arg : new CommandLine(Main.job(name)).getCommandSpec().args()) {
                List<String> words = candidates.get(arg.descriptionKey());
                command.add(
                        arg instanceof OptionSpec option
                                ? option.toBuilder().completionCandidates(words).build()
                                : ((PositionalParamSpec) arg)
                                        .toBuilder().completionCandidates(words).build());
            }
            root.addSubcommand(name, command);
        }
        context.emit(AutoComplete.bash("markword", new CommandLine(root)));
        return DONE;
    }
}

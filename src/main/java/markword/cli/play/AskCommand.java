package markword.cli.play;

import java.util.ArrayList;
import java.util.List;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.view.Glossary;
import picocli.CommandLine.Parameters;

public final class AskCommand extends Subcommand {
    @Parameters(paramLabel = "TERM", descriptionKey = "option.term")
    List<String> words = new ArrayList<>();

    @Override
    public int run(CommandContext context) {
        new Glossary(context.screen()).ask(String.join(" ", words));
        return DONE;
    }
}

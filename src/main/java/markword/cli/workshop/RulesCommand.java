package markword.cli.workshop;

import markword.check.RuleTable;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;

public final class RulesCommand extends Subcommand {
    @Override
    public int run(CommandContext context) {
        context.emit(RuleTable.markdown(context.texts).stripTrailing());
        return DONE;
    }
}

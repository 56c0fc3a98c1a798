package markword.cli;

import java.io.PrintWriter;
import java.util.ListResourceBundle;
import markword.cli.context.CommandContext;
import markword.text.Spelling;
import markword.text.UserError;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts what picocli knows of a command into the player's language. */
final class Usage {
    private Usage() {}

    static UserError fault(ParameterException e, CommandSpec spec) {
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            return word.startsWith("-")
                    ? Spelling.unknown(
                            "usage.no-option",
                            word,
                            spec.options().stream()
                                    .map(option -> option.longestName())
                                    .toList())
                    : new UserError("usage.extra", Spelling.brief(word));
        }
        if (e instanceof MissingParameterException missing) {
            return new UserError(
                    "usage.missing",
                    missing.getMissing().stream()
                            .map(arg -> (arg instanceof CommandLine.Model.OptionSpec option
                                            ? option.longestName() + " "
                                            : "")
                                    + arg.paramLabel())
                            .toList());
        }
        return new UserError("usage.bad", String.valueOf(e.getMessage()));
    }

    static void help(CommandContext context, CommandLine parser, String name) {
        parser.setResourceBundle(new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return context.texts.templates().entrySet().stream()
                        .map(text -> new Object[] {text.getKey(), text.getValue()})
                        .toArray(Object[][]::new);
            }
        });
        parser.setSeparator(" ")
                .getCommandSpec()
                .usageMessage()
                .synopsisHeading(context.texts.say("usage.heading") + " ")
                .abbreviateSynopsis(true)
                .description("", context.texts.say(Main.JOBS.of(name)), "")
                .footer("", context.texts.say("usage.example", context.texts.say(Main.EXAMPLES.of(name))));
        PrintWriter out = CommandContext.writer(context.stdout, context.host.charset());
        parser.usage(out, CommandLine.Help.Ansi.OFF);
        out.flush();
    }
}

package markword.cli.tools;

import java.util.List;
import markword.cli.context.CommandContext;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.play.ProgramControls;
import markword.program.JavaSource;
import markword.program.Program;
import markword.program.schedule.ProgramStage;
import markword.terminal.Keyboard;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

public final class StepCommand extends Subcommand {
    @Parameters(paramLabel = "FILE.java", descriptionKey = "option.program")
    String file = "";

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Sources sources = new Sources();

    @Override
    public int run(CommandContext context) {
        JavaSource source = sources.read(file);
        context.prepared(context.jdks(jvms.java.path).patched(jvms.jdkForAProgram(context)), false);
        // First, or the board would hide what is said about the program.
        Keyboard keyboard = context.console.openBoard();
        Program program = new ProgramLoader(context, jvms, sources).forScheduling(source);
        try (ProgramStage stage = new ProgramStage(program, jvms.forAProgram(context))) {
            ProgramControls.explore(context.screen(), keyboard, stage, List.of());
        }
        return DONE;
    }
}

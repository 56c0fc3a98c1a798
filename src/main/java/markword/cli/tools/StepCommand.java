package markword.cli.tools;

import java.util.List;
import markword.cli.context.CommandContext;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.play.ProgramControls;
import markword.program.Program;
import markword.program.schedule.ProgramStage;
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
        Program program = new ProgramLoader(context, jvms, sources).forScheduling(sources.read(file));
        context.prepared(context.jdks(jvms.java.path).patched(jvms.jdkForAProgram(context)), false);
        try (ProgramStage stage = new ProgramStage(program, jvms.forAProgram(context))) {
            ProgramControls.explore(context.screen(), context.console.openBoard(), stage, List.of());
        }
        return DONE;
    }
}

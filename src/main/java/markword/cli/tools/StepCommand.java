package markword.cli.tools;

import java.util.List;
import markword.cli.context.CommandContext;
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
        context.prepared(context.jdks(jvms.java.path).patched(jvms.jdkForAProgram(context)), false);
        Program program = sources.compileForScheduling(sources.read(file), jvms.jdkForAProgram(context));
        try (ProgramStage stage = new ProgramStage(program, jvms.forAProgram(context))) {
            ProgramControls.explore(context.screen(), context.console.openBoard(), stage, List.of());
        }
        return DONE;
    }
}

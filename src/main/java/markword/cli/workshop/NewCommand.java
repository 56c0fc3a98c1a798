package markword.cli.workshop;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import markword.cli.context.CommandContext;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.lab.LabId;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.story.Folder;
import markword.story.Pack;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.workshop.ProgramPack;
import markword.workshop.StarterPack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", descriptionKey = "option.new")
    String folder = "";

    @Option(names = "--from", paramLabel = "FILE.java", descriptionKey = "option.from")
    @Nullable
    String from;

    @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "option.encoding")
    @Nullable
    String encoding;

    @Mixin
    Jvms jvms = new Jvms();

    @Mixin
    Force force = new Force();

    @Override
    public int run(CommandContext context) {
        Path root = TextFile.path(folder);
        String language = context.texts.language();
        Map<String, String> contents = from == null
                ? StarterPack.files(language)
                : ProgramPack.files(program(context, from), jvms.forAProgram(context), language);
        List<Path> files = StarterPack.write(root, contents, force.given);
        // Its code is the user's own, and has just been run.
        context.requireTrust(Pack.read(new Folder.OnDisk(root), LabId.names()), true, false);
        context.screen()
                .say(
                        "new.done",
                        files.stream().map(file -> "  " + file).collect(joining("\n")),
                        Spelling.quoted(folder));
        return DONE;
    }

    private JavaSource program(CommandContext context, String file) {
        JavaSource source = JavaSource.read(file, encoding);
        new ProgramLoader(context, jvms, new Sources()).forScheduling(source);
        try (Javac javac = new Javac(jvms.jdkForAProgram(context))) {
            return javac.asOneFile(source);
        }
    }
}

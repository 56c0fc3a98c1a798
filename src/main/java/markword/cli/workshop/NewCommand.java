package markword.cli.workshop;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import markword.cli.context.CommandContext;
import markword.cli.context.ProgramLoader;
import markword.cli.context.Subcommand;
import markword.lab.LabId;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.story.Folder;
import markword.story.MarkedSource;
import markword.story.Pack;
import markword.terminal.Style;
import markword.text.Languages;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.workshop.ProgramChapter;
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
        Pack existing = from != null && Files.isRegularFile(root.resolve(Pack.FILE)) ? read(root) : null;
        // The new chapter's code is the user's own, and has just been run. That of the other chapters may be a
        // stranger's.
        boolean trusted = existing == null || context.files().trusts(existing);
        ProgramChapter.Made chapter = from == null
                ? null
                : ProgramChapter.of(
                        program(context, from),
                        jvms.forAProgram(context),
                        existing == null ? List.of(language) : languages(existing, language));
        List<Path> files;
        if (chapter == null) {
            files = StarterPack.write(root, language, force.given);
        } else {
            files = existing == null
                    ? StarterPack.write(root, language, chapter, force.given)
                    : StarterPack.add(root, existing, chapter, force.given);
        }
        Pack pack = read(root);
        context.files().remember(pack);
        if (trusted) {
            context.requireTrust(pack, true, false);
        }
        String done = "new.done";
        if (existing != null) {
            done = existing.chapters().equals(pack.chapters()) ? "new.replaced" : "new.added";
        }
        context.screen()
                .say(done, files.stream().map(file -> "  " + file).collect(joining("\n")), Spelling.quoted(folder));
        if (chapter != null && !chapter.hasRepair()) {
            context.screen().gap();
            context.screen().say(Style.CHANGED, "new.nothing-to-repair", MarkedSource.BEGIN, MarkedSource.END);
        }
        return DONE;
    }

    private static Pack read(Path root) {
        return Pack.read(new Folder.OnDisk(root), LabId.names());
    }

    /** A pack that lists no languages takes a chapter in any. */
    private static List<String> languages(Pack pack, String own) {
        return pack.languages().size() == Languages.all().size() ? List.of(own) : pack.languages();
    }

    private JavaSource program(CommandContext context, String file) {
        JavaSource source = JavaSource.read(file, encoding);
        new ProgramLoader(context, jvms, new Sources()).forScheduling(source);
        try (Javac javac = new Javac(jvms.jdkForAProgram(context))) {
            return javac.asOneFile(source);
        }
    }
}

package markword.cli.workshop;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import markword.cli.context.CommandContext;
import markword.cli.context.PackFinder;
import markword.cli.context.Subcommand;
import markword.story.Pack;
import markword.text.Message;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.text.UserError;
import markword.view.puzzle.QuestionView;
import markword.workshop.HandIn;
import markword.workshop.ReportWording;
import markword.workshop.Scoring;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

public final class HandInCommand extends Subcommand {
    @Option(names = "--name", required = true, paramLabel = "NAME", descriptionKey = "option.name")
    String name = "";

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "option.out")
    String file = "";

    @Mixin
    Force force = new Force();

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        Pack pack = pack(context);
        HandIn handIn = HandIn.of(name, pack, context.progress(pack), context.files());
        handIn.write(TextFile.path(file), force.given);
        if (format.json) {
            context.emit(handIn);
        } else {
            context.screen().unbroken(new ReportWording(context.texts, Scoring.of(pack)).score(handIn));
        }
        if (handIn.chapters().stream().noneMatch(HandIn.Score::started)) {
            context.warn(Message.of("hand-in.nothing"));
        }
        return DONE;
    }

    /** The one that was named, if anything was played in it; or else the one that was played. */
    private Pack pack(CommandContext context) {
        PackFinder finder = new PackFinder(context);
        Pack usual = context.pack(packs.folder);
        List<String> played = finder.played();
        if (played.isEmpty()
                || played.indexOf(usual.id()) == 0
                || (packs.folder != null && played.contains(usual.id()))) {
            return usual;
        }
        List<Optional<Pack>> found = played.stream()
                .map(id -> finder.withId(id, List.of(Path.of("."))))
                .toList();
        List<String> options = IntStream.range(0, played.size())
                .mapToObj(i -> found.get(i).map(HandInCommand::option).orElse("--pack <" + played.get(i) + ">"))
                .toList();
        if (packs.folder != null) {
            throw new UserError("hand-in.not-played", packs.folder, options);
        }
        int chosen = played.size() == 1 ? 0 : ask(context, found, options);
        Pack pack = found.get(chosen).orElseThrow(() -> new UserError("hand-in.where", played.get(chosen)));
        context.note(Message.of("hand-in.of", pack.title(context.texts.language())));
        return pack;
    }

    private static String option(Pack pack) {
        return pack.isStory() ? "--pack " + Pack.STORY : pack.option().strip();
    }

    private int ask(CommandContext context, List<Optional<Pack>> found, List<String> options) {
        if (!context.host.terminal() || format.json) {
            throw new UserError("hand-in.which", options);
        }
        new QuestionView(context.screen())
                .offer(
                        context.texts.say("hand-in.ask"),
                        IntStream.range(0, found.size())
                                .mapToObj(i -> found.get(i)
                                        .map(pack -> pack.title(context.texts.language()))
                                        .orElse(options.get(i)))
                                .toList());
        context.flush();
        String typed =
                Spelling.plain(requireNonNullElse(context.console.keyboard().line("? "), ""));
        if (!typed.matches("[1-9]\\d?") || Integer.parseInt(typed) > found.size()) {
            throw new UserError("hand-in.which", options);
        }
        return Integer.parseInt(typed) - 1;
    }
}

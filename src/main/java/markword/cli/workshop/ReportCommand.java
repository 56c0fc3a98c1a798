package markword.cli.workshop;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.cli.context.CommandContext;
import markword.cli.context.PackFinder;
import markword.cli.context.Subcommand;
import markword.progress.ProgressEvent;
import markword.story.Pack;
import markword.text.TextFile;
import markword.text.UserError;
import markword.text.UserFile;
import markword.view.tools.ReportView;
import markword.workshop.ClassList;
import markword.workshop.ClassReport;
import markword.workshop.CsvReport;
import markword.workshop.HandIn;
import markword.workshop.HtmlReport;
import markword.workshop.ReportWording;
import markword.workshop.Scoring;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class ReportCommand extends Subcommand {
    record LearnerJson(
            String name,
            String file,
            String pack,
            List<HandIn.Score> chapters,
            List<ProgressEvent.Predicted> predictions,
            Scoring.Tally score) {}

    @Parameters(paramLabel = "DIR", descriptionKey = "option.hand-ins")
    String folder = "";

    @Option(names = "--csv", paramLabel = "FILE", descriptionKey = "option.csv")
    @Nullable
    String csv;

    @Option(names = "--html", paramLabel = "FILE", descriptionKey = "option.html")
    @Nullable
    String html;

    @Option(names = "--roster", paramLabel = "FILE", descriptionKey = "option.roster")
    @Nullable
    String roster;

    @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "option.roster-encoding")
    @Nullable
    String encoding;

    @Mixin
    Force force = new Force();

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        Pack pack = context.pack(packs.folder);
        Path handIns = TextFile.path(folder);
        List<Path> near = List.of(Path.of("."), handIns, handIns.resolve(".."));
        Scoring scoring =
                new Scoring(id -> id.equals(pack.id()) ? Optional.of(pack) : new PackFinder(context).withId(id, near));
        ClassReport report = ClassReport.read(handIns, packs.folder == null ? null : pack.id(), scoring);
        Optional<String> usual = report.usualPack();
        if (usual.isPresent() && !format.json) {
            // One learner who played the wrong pack would swamp the tables.
            report = ClassReport.read(handIns, usual.get(), scoring);
        }
        if (roster != null) {
            report = report.against(new ClassList(roster, TextFile.readAs(roster, TextFile.MEGABYTE, encoding)));
        }
        ReportWording captions = new ReportWording(context.texts, scoring);
        report.warnings().forEach(context::warn);
        if (report.learners().isEmpty()) {
            throw new UserError("report.none", folder);
        }
        List<UserFile> files = new ArrayList<>();
        if (csv != null) {
            files.add(file(csv, CsvReport.of(report, context.texts)));
        }
        if (html != null) {
            files.add(file(html, new HtmlReport(report, captions).html()));
        }
        UserFile.writeAll(files);
        if (format.json) {
            for (ClassReport.Learner learner : report.learners()) {
                HandIn handIn = learner.handIn();
                context.emit(new LearnerJson(
                        handIn.name(),
                        String.valueOf(learner.file().getFileName()),
                        handIn.pack(),
                        handIn.chapters(),
                        handIn.predictions(),
                        learner.score()));
            }
            Optional.ofNullable(report.attendance()).ifPresent(context::emit);
        } else {
            new ReportView(context.screen(), captions).draw(report);
        }
        return DONE;
    }

    /** A report can be made again and a hand-in cannot, so not even force replaces one. */
    private UserFile file(String name, String text) {
        Path file = TextFile.path(name);
        if (roster != null
                && file.toAbsolutePath()
                        .normalize()
                        .equals(TextFile.path(roster).toAbsolutePath().normalize())) {
            throw new UserError("file.named-twice", name);
        }
        if (HandIn.find(file).isPresent()) {
            throw new UserError("report.is-hand-in", name);
        }
        return UserFile.of(file, text, force.given);
    }
}

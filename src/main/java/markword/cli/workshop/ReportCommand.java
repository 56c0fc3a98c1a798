package markword.cli.workshop;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import markword.cli.context.CommandContext;
import markword.cli.context.Subcommand;
import markword.progress.ProgressEvent;
import markword.story.Pack;
import markword.text.TextFile;
import markword.text.UserError;
import markword.text.UserFile;
import markword.view.tools.ReportView;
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

    @Mixin
    Force force = new Force();

    @Mixin
    Packs packs = new Packs();

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        Pack pack = context.pack(packs.folder);
        Scoring scoring = new Scoring(pack);
        ClassReport report = ClassReport.read(TextFile.path(folder), packs.folder == null ? null : pack.id(), scoring);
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
        } else {
            new ReportView(context.screen(), captions).draw(report);
        }
        return DONE;
    }

    /** A report can be made again and a hand-in cannot, so not even force replaces one. */
    private UserFile file(String name, String text) {
        Path file = TextFile.path(name);
        if (HandIn.find(file).isPresent()) {
            throw new UserError("report.is-hand-in", name);
        }
        return UserFile.of(file, text, force.given);
    }
}

package markword.workshop;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.lock.Concept;
import markword.story.Pack;
import markword.text.Message;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/**
 * What a folder of hand-ins says about a class.
 *
 * @param warnings files that were skipped, and names that came twice
 * @param attendance null if no roster was given
 */
public record ClassReport(
        List<Learner> learners,
        List<Column> columns,
        List<Message> warnings,
        @Nullable Attendance attendance) {
    public static final int MOST_FILES = 2_000;
    private static final int MOST_MISSED = 6;

    /** @param label the name, with the file's if another hand-in has the same */
    public record Learner(String label, Path file, HandIn handIn, List<Scoring.FirstAnswer> answers) {
        public Scoring.Tally score() {
            return Scoring.Tally.of(answers);
        }

        public Scoring.Tally score(Concept concept) {
            return Scoring.Tally.of(answers.stream(), concept);
        }

        public Optional<HandIn.Score> score(Column column) {
            return handIn.chapters().stream()
                    .filter(score ->
                            handIn.pack().equals(column.pack) && score.id().equals(column.chapter))
                    .findFirst();
        }
    }

    /** @param unlisted the names on hand-ins that the roster does not have, which may be misspelt */
    public record Attendance(List<String> missing, List<String> unlisted) {}

    public record Column(String label, String pack, String chapter) {}

    /** How many finished a chapter, began it and did not, took hints, read its solution, and wrote a repair of their own. */
    public record Tally(
            Column column, long done, long stuck, long hinted, long solutions, long ownRepairs, long repairs) {}

    /** One question: the answers of those who missed it, and how many met it. */
    public record Missed(List<Scoring.FirstAnswer> misses, int asked) {}

    /** @param pack the id of the only pack to count, or null for all */
    public static ClassReport read(Path folder, @Nullable String pack, Scoring scoring) {
        List<Message> warnings = new ArrayList<>();
        Map<Path, HandIn> handIns = new LinkedHashMap<>();
        for (Path file : files(folder)) {
            try {
                HandIn handIn = HandIn.read(file);
                if (pack != null && !pack.equals(handIn.pack())) {
                    String other =
                            scoring.pack(handIn.pack()).filter(Pack::isStory).isPresent() ? Pack.STORY : handIn.pack();
                    boolean builtIn = other.equals(Pack.STORY) || Pack.PLAYLISTS.contains(other);
                    throw new UserError(
                            "report.other-pack",
                            file.getFileName(),
                            builtIn ? other : "<" + other + ">",
                            handIn.name());
                }
                handIns.put(file, handIn);
                long invented = handIn.predictions().stream()
                        .filter(predicted -> scoring.isInvented(handIn, predicted))
                        .count();
                if (invented > 0) {
                    warnings.add(Message.of("report.invented", file.getFileName(), invented));
                }
            } catch (UserError reason) {
                warnings.add(Message.of("report.skipped", reason));
            }
        }
        Map<String, List<Path>> byName = handIns.keySet().stream()
                .collect(groupingBy(
                        file -> Spelling.fold(requireNonNull(handIns.get(file)).name()),
                        TreeMap::new,
                        Collectors.toList()));
        List<Learner> learners = new ArrayList<>();
        for (List<Path> files : byName.values()) {
            for (Path file : files) {
                HandIn handIn = requireNonNull(handIns.get(file));
                learners.add(new Learner(
                        handIn.name() + (files.size() > 1 ? " (" + file.getFileName() + ")" : ""),
                        file,
                        handIn,
                        scoring.firstAnswers(handIn)));
            }
            if (files.size() > 1) {
                warnings.add(Message.of(
                        "report.same-name",
                        learners.get(learners.size() - 1).handIn.name(),
                        files.stream()
                                .map(file -> String.valueOf(file.getFileName()))
                                .toList()));
            }
        }
        List<String> packs =
                handIns.values().stream().map(HandIn::pack).distinct().toList();
        packs.stream()
                .filter(id -> scoring.pack(id).isEmpty())
                .forEach(id -> warnings.add(Message.of("report.needs-pack", id)));
        boolean onePack = packs.size() <= 1;
        if (!onePack) {
            warnings.add(Message.of("report.mixed-packs", packs));
        }
        List<Column> columns = handIns.values().stream()
                .flatMap(handIn -> handIn.chapters().stream()
                        .filter(score -> scoring.pack(handIn.pack()).isEmpty()
                                || scoring.chapter(handIn.pack(), score.id()).isPresent())
                        .map(score -> new Column(
                                (onePack ? "" : handIn.pack() + "/") + score.id(), handIn.pack(), score.id())))
                .distinct()
                .toList();
        return new ClassReport(learners, columns, warnings, null);
    }

    public ClassReport against(ClassList roster) {
        return new ClassReport(
                learners,
                columns,
                warnings,
                roster.attendance(
                        learners.stream().map(learner -> learner.handIn.name()).toList()));
    }

    private static List<Path> files(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new UserError("file.not-folder", folder);
        }
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> files = listing.limit(MOST_FILES + 1).sorted().toList();
            if (files.size() > MOST_FILES) {
                throw new UserError("report.too-many", MOST_FILES);
            }
            return files;
        } catch (IOException e) {
            throw TextFile.trouble(folder.toString(), e);
        }
    }

    public List<Tally> tallies() {
        return columns.stream()
                .map(column -> {
                    List<HandIn.Score> scores = learners.stream()
                            .flatMap(learner -> learner.score(column).stream())
                            .toList();
                    return new Tally(
                            column,
                            scores.stream().filter(HandIn.Score::done).count(),
                            scores.stream().filter(HandIn.Score::stuck).count(),
                            scores.stream().filter(score -> score.hints() > 0).count(),
                            scores.stream().filter(HandIn.Score::solution).count(),
                            scores.stream()
                                    .filter(score -> score.repair() == HandIn.Repair.OWN)
                                    .count(),
                            scores.stream()
                                    .filter(score -> score.repair() != null)
                                    .count());
                })
                .toList();
    }

    /** The chapters that held people up, worst first. */
    public List<Tally> troubles() {
        return tallies().stream()
                .filter(tally -> tally.stuck + tally.hinted + tally.solutions > 0)
                .sorted(Comparator.comparingLong(Tally::stuck)
                        .thenComparingLong(Tally::solutions)
                        .thenComparingLong(Tally::hinted)
                        .reversed())
                .toList();
    }

    /** Those that anyone was asked about. */
    public List<Concept> concepts() {
        return answers()
                .map(answer -> answer.predicted().concept())
                .distinct()
                .sorted()
                .toList();
    }

    public Scoring.Tally score() {
        return Scoring.Tally.of(answers().toList());
    }

    public Scoring.Tally score(Concept concept) {
        return Scoring.Tally.of(answers(), concept);
    }

    /** The questions that most people missed. */
    public List<Missed> toGoOver() {
        return answers()
                .collect(groupingBy(
                        answer -> answer.pack() + "/" + answer.question(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(met -> new Missed(
                        met.stream()
                                .filter(answer -> !answer.predicted().right())
                                .toList(),
                        met.size()))
                .filter(missed -> !missed.misses.isEmpty())
                .sorted(Comparator.comparingInt((Missed missed) -> -missed.misses.size())
                        .thenComparingInt(Missed::asked))
                .limit(MOST_MISSED)
                .toList();
    }

    Stream<Scoring.FirstAnswer> answers() {
        return learners.stream().flatMap(learner -> learner.answers.stream());
    }

    /** The pack of most of the hand-ins, if some are of another. */
    public Optional<String> usualPack() {
        return learners.stream()
                .collect(groupingBy(learner -> learner.handIn.pack(), Collectors.counting()))
                .entrySet()
                .stream()
                .filter(pack -> pack.getValue() < learners.size() && 2 * pack.getValue() > learners.size())
                .map(Map.Entry::getKey)
                .findFirst();
    }
}

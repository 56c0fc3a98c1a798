package markword.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import markword.game.campaign.PlayerFiles;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.story.Chapter;
import markword.story.Folder;
import markword.story.Pack;
import markword.story.Step;
import markword.text.Json;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.text.UserError;
import markword.text.UserFile;
import org.jspecify.annotations.Nullable;

/**
 * One learner's results. It holds nothing about them but the name that they gave.
 *
 * @param predictions every answer and every skip, in order. Version 1 has no skips
 * @param unscored the questions among them that not everyone is asked, each as CHAPTER/QUESTION. Version 1 has none
 */
public record HandIn(
        String format,
        int version,
        String name,
        String pack,
        List<Score> chapters,
        List<ProgressEvent.Predicted> predictions,
        @Nullable List<String> unscored) {
    public static final int VERSION = 3;
    public static final int LONGEST_NAME = 60;
    private static final String FORMAT = "markword-hand-in";
    private static final int LARGEST = 16 * TextFile.MEGABYTE;

    /** The marked part of a chapter's program, as it was given and as the learner left it. */
    public record Edit(String before, String after) {
        /** A diff takes time by the square of this. */
        private static final int MOST_LINES = 2_000;

        boolean whole() {
            return Stream.of(before, after)
                    .allMatch(text -> text != null
                            && text.length() <= Folder.LARGEST_FILE
                            && text.lines().count() <= MOST_LINES);
        }
    }

    public enum Repair implements Named {
        OWN,
        PATCH
    }

    /**
     * @param repair how its program was repaired, if it has been
     * @param edit the learner's own, which was accepted if the repair is {@code OWN}. Versions 1 and 2 have none
     * @param moves the fewest in which it was solved; zero if it was not, or has no moves
     * @param solution whether the solution was read
     */
    public record Score(
            String id,
            boolean started,
            boolean done,
            int moves,
            int par,
            int hints,
            boolean solution,
            @Nullable Repair repair,
            @Nullable Edit edit) {
        static Score of(String id, Progress progress, @Nullable Edit edit) {
            Optional<ProgressEvent.Solved> best = progress.best(id);
            Set<Integer> hints = progress.hints(id);
            boolean solution = hints.contains(ProgressEvent.Hinted.SOLUTION);
            return new Score(
                    id,
                    progress.tried(id),
                    progress.done(id).isPresent(),
                    best.map(ProgressEvent.Solved::moves).orElse(0),
                    best.map(ProgressEvent.Solved::par).orElse(0),
                    hints.size() - (solution ? 1 : 0),
                    solution,
                    repair(id, progress),
                    edit);
        }

        private static @Nullable Repair repair(String id, Progress progress) {
            List<ProgressEvent.Repaired> repairs = progress.all(ProgressEvent.Repaired.class);
            if (repairs.contains(new ProgressEvent.Repaired(id, true))) {
                return Repair.OWN;
            }
            return repairs.contains(new ProgressEvent.Repaired(id, false)) ? Repair.PATCH : null;
        }

        /** Whether this could be the same learner's score, later on. */
        boolean contains(Score earlier) {
            return id.equals(earlier.id)
                    && (started || !earlier.started)
                    && (done || !earlier.done)
                    && (earlier.moves == 0 || (moves > 0 && moves <= earlier.moves))
                    && hints >= earlier.hints
                    && (solution || !earlier.solution)
                    && (earlier.edit == null || edit != null)
                    && (earlier.repair == null || earlier.repair == repair || repair == Repair.OWN);
        }

        public boolean stuck() {
            return started && !done;
        }
    }

    public static HandIn of(String name, Pack pack, Progress progress, PlayerFiles files) {
        String given = name.strip();
        if (Spelling.plain(given).isEmpty()
                || given.length() > LONGEST_NAME
                || given.chars().anyMatch(c -> Character.isISOControl(c) || c == '\uFFFD')) {
            throw new UserError("hand-in.bad-name", LONGEST_NAME);
        }
        List<Score> scores = pack.chapters().stream()
                .map(id -> Score.of(id, progress, progress.tried(id) ? edit(pack, pack.chapter(id), files) : null))
                .toList();
        List<ProgressEvent.Predicted> predictions = progress.all(ProgressEvent.Predicted.class);
        return new HandIn(
                FORMAT,
                VERSION,
                given,
                pack.id(),
                scores,
                predictions,
                Scoring.of(pack).unscored(pack, predictions));
    }

    private static @Nullable Edit edit(Pack pack, Chapter chapter, PlayerFiles files) {
        return chapter.steps(Step.Repair.class).stream()
                .map(Step.Repair::program)
                .flatMap(original -> files
                        .ownRepair(pack, chapter, original)
                        .map(copy -> new Edit(original.markedPart(), copy.markedPart()))
                        .stream())
                .filter(Edit::whole)
                .findFirst()
                .orElse(null);
    }

    public static HandIn read(Path file) {
        String name = String.valueOf(file.getFileName());
        if (!Files.isRegularFile(file)) {
            throw new UserError("hand-in.stray", name);
        }
        String text = TextFile.read(file, name, LARGEST);
        if (!text.contains(FORMAT)) {
            throw new UserError("hand-in.stray", name);
        }
        try {
            JsonObject json = Json.GSON.fromJson(text, JsonObject.class);
            if (json.get("version") instanceof JsonPrimitive version
                    && version.isNumber()
                    && version.getAsInt() > VERSION) {
                throw new UserError("hand-in.newer", name);
            }
            return Optional.of(Json.GSON.fromJson(json, HandIn.class))
                    .filter(HandIn::whole)
                    .orElseThrow(() -> new UserError("hand-in.damaged", name));
        } catch (JsonParseException | NumberFormatException e) {
            throw new UserError("hand-in.damaged", name);
        }
    }

    private boolean whole() {
        return FORMAT.equals(format)
                && version >= 1
                && name != null
                && !name.isBlank()
                && name.length() <= LONGEST_NAME
                && isId(pack)
                && chapters != null
                && chapters.size() <= Pack.MOST_CHAPTERS
                && chapters.stream()
                        .allMatch(score -> score != null
                                && isId(score.id)
                                && score.moves >= 0
                                && score.par >= 0
                                && score.hints >= 0
                                && (score.edit == null || score.edit.whole()))
                && predictions != null
                && predictions.stream().allMatch(predicted -> predicted != null && predicted.whole());
    }

    private static boolean isId(@Nullable String id) {
        return id != null && id.matches("[a-z0-9-]{1,40}");
    }

    /** Without {@code force}, it replaces only a hand-in that it wholly contains. */
    public void write(Path file, boolean force) {
        String json = Json.GSON.toJson(this) + "\n";
        if (json.getBytes(UTF_8).length > LARGEST) {
            throw new UserError("file.too-big", file, LARGEST / 1024);
        }
        new UserFile(
                        file,
                        json,
                        existing ->
                                force || find(existing).filter(this::contains).isPresent())
                .write();
    }

    private boolean contains(HandIn earlier) {
        return earlier.name.equals(name)
                && earlier.pack.equals(pack)
                && earlier.predictions.size() <= predictions.size()
                && earlier.predictions.equals(predictions.subList(0, earlier.predictions.size()))
                && earlier.chapters.stream()
                        .filter(Score::started)
                        .allMatch(old -> chapters.stream().anyMatch(score -> score.contains(old)));
    }

    public static Optional<HandIn> find(Path file) {
        try {
            return Optional.of(read(file));
        } catch (UserError notAHandIn) {
            return Optional.empty();
        }
    }

    public long done() {
        return chapters.stream().filter(Score::done).count();
    }

    public long atPar() {
        return chapters.stream()
                .filter(score -> score.moves > 0 && score.moves <= score.par)
                .count();
    }

    public long solutions() {
        return chapters.stream().filter(Score::solution).count();
    }

    public int hints() {
        return chapters.stream().mapToInt(Score::hints).sum();
    }
}

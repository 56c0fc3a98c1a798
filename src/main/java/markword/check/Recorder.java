package markword.check;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import markword.game.Game;
import markword.game.campaign.JvmSelector;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.jvm.Jvm;
import markword.lab.Lab;
import markword.lab.LabRecordings;
import markword.lab.LabRunner;
import markword.lab.Result;
import markword.lab.Round;
import markword.lab.Variant;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Traits;
import markword.lock.WorldChange;
import markword.stage.Recording;
import markword.stage.Recordings;
import markword.stage.Stage;
import markword.stage.StagePool;
import markword.story.Chapter;
import markword.story.Faults;
import markword.story.Myth;
import markword.story.Pack;
import markword.text.Json;
import markword.text.UserError;
import markword.text.UserFile;

/** Makes the recordings that the story needs, and holds those that were shipped against the live JVMs. */
public final class Recorder {
    public record Made(int games, int labRuns) {}

    private record Wanted(Profile profile, List<Move> moves) {}

    /** How many positions are recorded round the solution of a puzzle. */
    private static final int ROUND_A_BIASED_PUZZLE = 1_500;

    private static final int ROUND_A_DUEL = 300;
    private static final int ROUND_ANY_OTHER = 120;

    private static final int TRIES_AT_A_RACE = 10;

    private Recorder() {}

    private static List<Wanted> games(Pack story) {
        Set<Wanted> wanted = new LinkedHashSet<>();
        for (String id : story.chapters()) {
            Chapter chapter = story.chapter(id);
            chapter.play()
                    .ifPresent(play -> chapter.profiles()
                            .forEach(profile -> wanted.add(
                                    new Wanted(profile, play.on(profile).wholeGame()))));
        }
        Myth.all().stream()
                .filter(myth -> myth.holds() != null)
                .forEach(myth -> myth.profiles().forEach(profile -> wanted.add(new Wanted(profile, myth.script()))));
        return wanted.stream().sorted(Comparator.comparing(Wanted::profile)).toList();
    }

    /** Records everything anew, into the story's folder. It needs every JVM that the story mentions. */
    public static Made record(Pack story, Jdks jdks, Path folder) {
        if (!Files.isRegularFile(folder.resolve("myths.yaml"))) {
            throw new UserError("record.not-the-story", folder);
        }
        Recording biased;
        List<Recording> games = new ArrayList<>();
        try (StagePool stages = new StagePool()) {
            Stage stage = stages.stage(jdks.choose(Profile.BIASED));
            biased = GraphRecorder.record(stage, biasedScope(story, stage.jvm().traits()));
            for (Profile profile : Profile.values()) {
                Stage other = stages.stage(jdks.choose(profile));
                scopes(story, other.jvm()).forEach(scope -> games.add(GraphRecorder.record(other, scope)));
            }
        }
        Map<List<Object>, Result> results = new LinkedHashMap<>();
        Consumer<Result> keep = result ->
                results.putIfAbsent(List.of(result.lab(), result.variant(), result.jvm()), result.asRecording());
        for (Lab lab : Lab.all()) {
            special(lab)
                    .forEach(variant -> keep.accept(LabRunner.run(
                            lab,
                            variant,
                            variant.need()
                                    .installed(jdks, null)
                                    .orElseThrow(() -> variant.need().missing(jdks)))));
            lab.rounds().stream()
                    .filter(round -> round.shy() != null)
                    .forEach(round -> keep.accept(raceThatShows(lab, round, jdks)));
        }
        for (Myth myth : Myth.all()) {
            Optional.ofNullable(myth.trial())
                    .ifPresent(trial -> MythVerdict.allInstalled(myth, jdks)
                            .forEach(installed -> keep.accept(MythVerdict.run(trial, installed))));
        }
        UserFile.writeAll(List.of(
                file(folder.resolve(Recordings.BIASED), List.of(biased)),
                file(folder.resolve(Recordings.GAMES), games),
                file(
                        folder.resolve(Recordings.JVMS),
                        jdks.allInstalled().stream().map(InstalledJvm::jvm).toList()),
                file(folder.resolve(LabRecordings.FILE), results.values())));
        return new Made(games.size() + 1, results.size());
    }

    private static Stream<Chapter> puzzles(Pack story, Profile profile) {
        return story.chapters().stream()
                .map(story::chapter)
                .filter(chapter ->
                        chapter.play().isPresent() && chapter.profiles().contains(profile));
    }

    private static RecordingScope biasedScope(Pack story, Traits traits) {
        return puzzles(story, Profile.BIASED)
                .map(chapter -> RecordingScope.of(
                        PuzzleCheck.of(chapter, Profile.BIASED),
                        chapter.profiles().equals(Chapter.ANY) ? ROUND_ANY_OTHER : ROUND_A_BIASED_PUZZLE))
                .reduce(RecordingScope.twoThreads(traits), RecordingScope::and);
    }

    /** Each is a recording of its own, since outside the classic header one hash shows in many different words. */
    private static Stream<RecordingScope> scopes(Pack story, Jvm jvm) {
        Profile profile = jvm.profile();
        Stream<RecordingScope> puzzles = puzzles(story, profile)
                .filter(chapter -> profile != Profile.BIASED)
                .map(chapter -> RecordingScope.of(PuzzleCheck.of(chapter, profile), positionsRound(chapter)));
        Stream<RecordingScope> myths = Myth.all().stream()
                .filter(myth -> myth.holds() != null && myth.profiles().contains(profile))
                .map(myth -> RecordingScope.of(myth.script()));
        return Stream.concat(puzzles, myths).distinct();
    }

    /** A chapter that any JVM can play, or that has the biased recording to fall back on, needs only its solution. */
    private static int positionsRound(Chapter chapter) {
        if (chapter.profiles().equals(Chapter.ANY) || chapter.bias()) {
            return 0;
        }
        return chapter.kind() == Chapter.Kind.DUEL ? ROUND_A_DUEL : ROUND_ANY_OTHER;
    }

    /** For a machine on which it does not. */
    private static Result raceThatShows(Lab lab, Round round, Jdks jdks) {
        InstalledJvm installed = jdks.defaults().get(0);
        return Stream.generate(() -> LabRunner.run(lab, round.first(), installed))
                .limit(TRIES_AT_A_RACE)
                .filter(result -> !lab.answer(result).equals(round.shy()))
                .findFirst()
                .orElseThrow(() -> new UserError("lab.shy"));
    }

    private static Stream<Variant> special(Lab lab) {
        return lab.variants().stream().filter(variant -> variant.need().special());
    }

    private static UserFile file(Path path, Collection<?> lines) {
        return UserFile.of(
                path, lines.stream().map(line -> Json.GSON.toJson(line) + "\n").collect(joining()), true);
    }

    static void check(Pack story, Jdks jdks, StagePool stages, Faults faults) {
        for (Wanted game : faults.attempt(() -> games(story)).orElse(List.of())) {
            Recording take = Recordings.find(game.profile, game.moves).orElse(null);
            boolean stale = take == null
                    || like(take.jvm(), jdks)
                            .filter(installed -> !events(take.stage(), game.moves)
                                    .equals(events(stages.stage(installed), game.moves)))
                            .isPresent();
            if (stale) {
                faults.accept(new UserError("proof.recording", game.profile.id(), Move.spell(game.moves)));
            }
        }
        for (Lab lab : Lab.all()) {
            special(lab)
                    .filter(variant -> JvmSelector.recording(lab, variant)
                            .map(old -> stale(lab, variant, old, jdks))
                            .orElse(true))
                    .forEach(variant -> faults.accept(new UserError("proof.recording", lab.name(), variant.name())));
        }
    }

    /** An ungraded round is one that the JVM answers differently from run to run. */
    private static boolean stale(Lab lab, Variant variant, Result old, Jdks jdks) {
        boolean varies =
                lab.rounds().stream().anyMatch(round -> round.name().equals(variant.name()) && !round.graded());
        return !varies
                && like(old.jvm(), jdks)
                        .filter(installed ->
                                !lab.answer(old).equals(lab.answer(LabRunner.run(lab, variant, installed))))
                        .isPresent();
    }

    /** A JVM here of the same release and profile as a recorded one. */
    static Optional<InstalledJvm> like(Jvm recorded, Jdks jdks) {
        return jdks.newestFirst().stream()
                .filter(jdk -> jdks.usual(jdk).feature() == recorded.feature())
                .flatMap(jdk -> jdks.installed(jdk, recorded.profile()).stream())
                .findFirst();
    }

    /** A reading fits the rules only if its states, hash, age and threads do, so equal moments mean equal games. */
    private static List<WorldChange> events(Stage stage, List<Move> moves) {
        Game game = new Game(stage);
        return moves.stream()
                .flatMap(move -> game.play(move).changes().stream())
                .toList();
    }
}

package markword.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import markword.FutureJdk;
import markword.Machines;
import markword.Player;
import markword.check.SetQuestionCheck;
import markword.game.campaign.PlayerFiles;
import markword.game.quiz.SetQuestions;
import markword.lab.LabId;
import markword.lock.Concept;
import markword.lock.Profile;
import markword.progress.Progress;
import markword.progress.ProgressEvent;
import markword.stage.StagePool;
import markword.story.Faults;
import markword.story.Pack;
import markword.text.Json;
import markword.text.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringTest {
    private static final Pack WORKSHOP = Pack.playlist("workshop", LabId.names());

    @TempDir
    Path folder;

    private static ProgressEvent.Predicted answer(String chapter, String question, String said, String seen) {
        return new ProgressEvent.Predicted(chapter, Concept.THIN, question, said, seen, Profile.STACK, 17);
    }

    private static HandIn handIn(String name, ProgressEvent... events) {
        Progress progress = Progress.unsaved();
        Stream.of(events).forEach(progress::add);
        return HandIn.of(name, WORKSHOP, progress, new PlayerFiles(Path.of("target", "no-repairs"), null));
    }

    private ClassReport report(HandIn... handIns) {
        Stream.of(handIns).forEach(handIn -> handIn.write(folder.resolve(handIn.name()), false));
        return ClassReport.read(
                folder,
                null,
                new Scoring(id ->
                        Optional.of(Pack.PLAYLISTS.contains(id) ? Pack.playlist(id, LabId.names()) : Player.story())));
    }

    private JsonObject score(Player learner) throws IOException {
        Path inbox = Files.createTempDirectory(folder, "in");
        learner.run(
                "hand-in",
                "--pack",
                "workshop",
                "--name",
                "Ada",
                "--out",
                inbox.resolve("a.json").toString());
        return learner.run("report", inbox.toString(), "--json").json().get(0).getAsJsonObject("score");
    }

    @Test
    void readingTheAnswersAndPlayingAgainScoresNothing() throws IOException {
        Player learner = new Player(folder.resolve("home"));
        learner.type("enter\nexit\n\n", "play", "door", "--pack", "workshop");
        learner.type("enter\nexit\nunlocked\n", "play", "door", "--pack", "workshop");
        learner.type(Player.solutions(List.of("door")) + "\n", "play", "door", "--pack", "workshop");
        assertThat(score(learner)).hasToString("{\"right\":0,\"asked\":2}");
    }

    @Test
    void leavingALabOnceItsChallengeHasGivenTheAnswerAwayIsTooLate() throws IOException {
        Player learner = new Player(folder.resolve("home"));
        learner.type("\n1\nquit\n", "play", "lost-update", "--pack", "workshop");
        learner.type("\n2\nquit\n", "play", "lost-update", "--pack", "workshop");
        assertThat(score(learner)).hasToString("{\"right\":0,\"asked\":1}");
    }

    @Test
    void takingAMoveBackAtItsQuestionOnlyPutsTheQuestionOff() throws IOException {
        Player learner = new Player(folder.resolve("home"));
        learner.type("enter\nexit\nundo\nexit\nthin\n", "play", "door", "--pack", "workshop");
        assertThat(score(learner)).hasToString("{\"right\":0,\"asked\":1}");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25, 27})
    void everyLaptopIsScoredOnTheSameQuestions(int feature) throws IOException {
        Player learner =
                new Player(folder.resolve("home")).withOnly(feature == 27 ? FutureJdk.of(27) : Machines.jdk(feature));
        List<String> chapters = List.of("door", "rival", "name-tag", "slimming");
        chapters.forEach(id -> learner.solve(Player.solutions(List.of(id)), "play", id, "--pack", "workshop"));
        assertThat(score(learner).get("asked").getAsInt())
                .isEqualTo(chapters.stream()
                        .mapToInt(id -> SetQuestions.of(WORKSHOP.chapter(id), WORKSHOP.pins())
                                .size())
                        .sum());
    }

    @Test
    void aQuestionWhoseAnswerDependsOnTheJdkOrThatIsInASideRoomIsNotScored() {
        HandIn handIn = handIn(
                "Ada",
                answer("name-tag", "hash-ends-bias", "unlocked", "unlocked"),
                answer("door", "bias-kept", "biased", "biased"),
                answer("deadlock", "cure", "1", "1"),
                answer("lost-update", "lost-update/plain", "lost", "lost"));
        assertThat(Scoring.of(WORKSHOP).score(handIn).asked()).isZero();
    }

    @Test
    void whatToGoOverIsRankedByHowManyMissedIt() {
        ProgressEvent slip = answer("name-tag", "hash-inflates", "thin", "fat");
        ClassReport report = report(
                handIn("Ada", slip, slip, slip, answer("door", "thin-unlocked", "unlocked", "unlocked")),
                handIn("Bo", answer("door", "thin-unlocked", "thin", "unlocked")),
                handIn("Cy", answer("door", "light-unlocked", "", "unlocked")));
        assertThat(report.toGoOver())
                .extracting(missed -> missed.misses().size(), ClassReport.Missed::asked)
                .containsExactly(tuple(2, 3), tuple(1, 1));
    }

    @Test
    void hintsSolutionsAndOwnRepairsAreKeptApart() {
        ClassReport report = report(
                handIn("Ada", new ProgressEvent.Hinted("overdraft", 1), new ProgressEvent.Repaired("overdraft", true)),
                handIn(
                        "Bo",
                        new ProgressEvent.Hinted("overdraft", ProgressEvent.Hinted.SOLUTION),
                        new ProgressEvent.Repaired("overdraft", false)));
        assertThat(new ReportWording(new Texts("en"), Scoring.of(WORKSHOP))
                        .tally(report.troubles().get(0)))
                .endsWith("1 took hints, 1 read the solution; own repairs: 1 of 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"workshop", "half-day"})
    void aPlaylistsQuestionsHaveTheirAnswersOnEveryJvmHere(String id) {
        Pack pack = Pack.playlist(id, LabId.names());
        Machines.require(
                pack.pins().stream()
                        .anyMatch(pin -> Machines.HERE.installed(pin).isPresent()),
                "a JVM for " + id);
        Faults faults = new Faults();
        try (StagePool stages = new StagePool()) {
            assertThat(new SetQuestionCheck(pack, Machines.HERE, stages, faults)
                            .prove(pack.chapters().stream().map(pack::chapter).toList())
                            .questions())
                    .isGreaterThan(10);
        }
        assertThat(faults.all()).isEmpty();
    }

    @Test
    void aHandInOfVersionTwoIsScoredOnTheQuestionsThatWereSetThen() throws IOException {
        HandIn now = handIn(
                "Ada",
                answer("rival", "thin-locked", "thin", "thin"),
                answer("nap", "fat-released", "unlocked", "fat"),
                answer("name-tag", "hash-inflates", "fat", "fat"),
                answer("spin", "cost", "2", "2"));
        Files.writeString(
                folder.resolve("ada.json"),
                Json.GSON.toJson(
                        new HandIn(now.format(), 2, "Ada", "workshop", now.chapters(), now.predictions(), List.of())));
        assertThat(new Player(folder.resolve("home"))
                        .run("report", folder.toString())
                        .text())
                .contains("Ada 2/3", "1 of 1 Somebody else's bench");
    }
}

package markword.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import markword.Machines;
import markword.Player;
import markword.game.puzzle.Endless;
import markword.goal.Goal;
import markword.goal.RandomPlay;
import markword.goal.Solver;
import markword.goal.Tape;
import markword.jvm.Jvm;
import markword.lock.Profile;
import markword.lock.Traits;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.stage.Recordings;
import markword.story.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The two kinds of puzzle that are played with moves, and the tapes that the game makes up. */
class TapeAndDuelTest {
    @TempDir
    Path home;

    private Player.Run run(String moves, String... args) {
        return new Player(home).type(moves.replace(", ", "\n") + "\n", args);
    }

    @Test
    void aTapeIsPrintedByARealObjectAndWonByAnyMovesThatShowIt() {
        Machines.installed(Profile.STACK);
        assertThat(run("quit", "play", "night-shift").text())
                .containsPattern(
                        "The tape, as read from a real object on JDK \\S+ stack: 0x0000000000000001 unlocked 0x\\p{XDigit}{16} thin 0x0000000000000009 unlocked \\(age 1\\)");
        assertThat(run(
                                "rival enter, gc, rival exit, enter, rival enter, gc, exit, rival hash, rival exit, deflate",
                                "run",
                                "--chapter",
                                "night-shift",
                                "-")
                        .status())
                .isZero();
    }

    @Test
    void aWordThatIsNotOnTheTapeIsADeadEndAndSoIsAHiddenMark() {
        Machines.installed(Profile.STACK);
        assertThat(run("gc", "play", "night-shift").text())
                .contains("Dead end. The tape's next word is thin, and this one is unlocked (age 1).");
        assertThat(run("enter, gc, gc", "play", "night-shift").text())
                .contains("Dead end. The object is now older than a later word");
        assertThat(run("enter, hash", "play", "the-printout").text()).contains("Dead end. The object has a hash now.");
    }

    @Test
    void aDuelIsJudgedOnWhatBothJvmsShowed() {
        Player player = new Player(home).withOnly(25);
        assertThat(player.type("enter\nhash\n\n", "play", "new-boss").text())
                .containsSubsequence("on stack (JDK 25)", "≠ thin ─▶ FAT", "✓ fat on stack, thin on lightweight");
        assertThat(player.type("enter\nrival enter\n", "run", "--chapter", "rematch", "-")
                        .text())
                .contains("Wanted: account thin on lightweight. Seen: account fat.");
        assertThat(player.type("enter ledger\nenter\nhash\nenter ledger\n", "run", "--chapter", "new-boss", "-")
                        .status())
                .isZero();
    }

    @Test
    void aDuellistThatIsMissingIsARecording() {
        assertThat(new Player(home)
                        .withOnly(17)
                        .solve(Player.solutions(List.of("new-boss")), "play", "new-boss")
                        .text())
                .contains("RECORDING of JDK 25", "on stack (JDK 17)", "Goal met");
    }

    @ParameterizedTest
    @EnumSource(Profile.class)
    void everyEndlessTapeIsAtParAndIsSeldomWonByLuck(Profile profile) {
        Traits traits = Recordings.reference(profile).traits();
        WorldChange start = WorldChange.still(World.start(traits));
        for (long seed = 40; seed < 60; seed++) {
            Step.Play play = Endless.tape(seed, traits);
            Goal<WorldChange> goal = play.goal().after(start);
            assertThat(play.isWonOn(traits, null)).isTrue();
            assertThat(new Solver(play.limits(), 100_000)
                            .from(start, goal, 0, play.par() - 1)
                            .impossible())
                    .isTrue();
            assertThat(new RandomPlay(play.limits(), 2 * play.par()).wins(start, goal))
                    .isLessThan(RandomPlay.LUCKY_WINS);
        }
        assertThat(Endless.tape(49, traits).par())
                .isGreaterThan(Endless.tape(40, traits).par());
    }

    @Test
    void aSeedIsTheSameTapeOnEveryJvmOfAProfile() {
        for (Jvm jvm : Recordings.jvms()) {
            Traits reference = Recordings.reference(jvm.profile()).traits();
            for (long seed : List.of(3L, 77L, 3704L)) {
                assertThat(Tape.printedBy(Endless.tape(seed, jvm.traits()).solution(), World.start(jvm.traits())))
                        .isEqualTo(Tape.printedBy(Endless.tape(seed, reference).solution(), World.start(reference)));
            }
        }
    }

    private String solution(int seed) {
        List<JsonObject> chapters = new Player(home)
                .run("chapters", "--json", "--seed", String.valueOf(seed))
                .json();
        JsonObject tape = chapters.get(chapters.size() - 1);
        assertThat(tape.get("id").getAsString()).isEqualTo("endless");
        return tape.getAsJsonArray("solution").asList().stream()
                .map(JsonElement::getAsString)
                .collect(Collectors.joining(", "));
    }

    @Test
    void aScriptIsJudgedAgainstASeed() {
        assertThat(run(solution(17), "run", "--chapter", "endless", "--seed", "17", "-")
                        .status())
                .isZero();
        assertThat(run("enter", "run", "--chapter", "endless", "--seed", "17", "-")
                        .status())
                .isEqualTo(1);
        assertThat(run("enter", "run", "--chapter", "endless", "-").err()).contains("--seed N");
        assertThat(run("", "play", "endless", "--seed", "-1").err()).contains("from 0 to");
    }

    @Test
    void aStreakOutlastsASittingAndEndsAtALookAtTheSolution() {
        assertThat(run(solution(20) + ", " + solution(21), "play", "endless", "--seed", "20")
                        .text())
                .containsSubsequence("Tape 20 · level 1 · streak 0", "Streak: 1.", "Tape 21 · level 2 · streak 1");
        assertThat(run("solution, " + solution(22) + ", ", "play", "endless").text())
                .containsSubsequence(
                        "Tape 22 · level 3 · streak 2",
                        "That ends the streak",
                        "Your best: 2.",
                        "Tape 30 · level 1 · streak 0");
    }
}

package markword.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import markword.FutureJdk;
import markword.Machines;
import markword.Player;
import markword.game.Game;
import markword.game.ObservedStep;
import markword.game.Turn;
import markword.header.Layout;
import markword.header.State;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.stage.LiveStage;
import markword.stage.Stage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What single releases do that their neighbours do not. */
class ReleasesTest {
    private static Turn lastTurn(Jdk jdk, Profile profile, String moves) {
        try (Stage stage = new LiveStage(Machines.HERE.installed(jdk, profile).orElseThrow())) {
            Game game = new Game(stage);
            List<Turn> turns = Player.moves(moves).stream().map(game::play).toList();
            assertThat(turns).allSatisfy(turn -> assertThat(turn.last().cause()).isPresent());
            return turns.get(turns.size() - 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"23, FAT", "24, THIN", "25, THIN"})
    void onlyTwentyThreeMakesRoomForAMonitorThatNeedsNone(int feature, State ledger) {
        String moves = "rival enter, rival wait," + "enter ledger,".repeat(8) + "enter";
        Turn turn = lastTurn(Machines.jdk(feature), Profile.LIGHTWEIGHT, moves);
        assertThat(turn.last().now().word(Roster.LEDGER).state()).isEqualTo(ledger);
    }

    @Test
    void aNinthEntryOnTwentyThreeIsExplainedByTheFullStack() {
        assertThat(lastTurn(Machines.jdk(23), Profile.LIGHTWEIGHT, "enter,".repeat(9))
                        .events())
                .extracting(RuleEvent::rule)
                .containsExactly(Rule.LOCK_STACK_FULL);
    }

    @ParameterizedTest
    @CsvSource({"'enter, hash'", "'hash, rival enter, hash'"})
    void anEarlyTwentyOneInflatesForAHashWithNoLockRecordToBlame(String moves) {
        assertThat(lastTurn(Machines.jdk("21.0.2"), Profile.LIGHTWEIGHT, moves).events())
                .extracting(RuleEvent::rule)
                .containsExactly(Rule.LIGHT_HASH_INFLATES);
    }

    @ParameterizedTest
    @CsvSource({"26, LIGHTWEIGHT, LIGHTWEIGHT_24", "27, COMPACT, LIGHTWEIGHT_24", "28, COMPACT, TABLE"})
    void laterReleasesPlayLightweightAndCompact(int release, Profile usual, Layout lightweight) {
        Jdk jdk = FutureJdk.of(release);
        assertThat(Machines.HERE.usual(jdk).jvm().profile()).isEqualTo(usual);
        assertThat(Machines.HERE.allInstalled(jdk))
                .extracting(installed -> installed.jvm().layout())
                .containsExactly(lightweight, Layout.COMPACT);
    }

    @Test
    void aFatWordInAMonitorTableKeepsItsHash() {
        ObservedStep hashed = lastTurn(FutureJdk.of(28), Profile.LIGHTWEIGHT, "compete, rival hash")
                .last();
        assertThat(hashed.now().word(Roster.ACCOUNT).state()).isEqualTo(State.FAT);
        assertThat(hashed.now().word(Roster.ACCOUNT).hash())
                .isNotNull()
                .isEqualTo(hashed.now().thread(Roster.RIVAL).returned());
    }

    @TempDir
    Path home;

    private List<String> recorded(Player player, String... args) {
        return player.run(args).json().stream()
                .filter(chapter -> !chapter.get("live").getAsBoolean())
                .map(chapter -> chapter.get("id").getAsString())
                .toList();
    }

    @Test
    void onTwentySevenOnlyWhatItLacksIsARecording() {
        Player player = new Player(home).withOnly(FutureJdk.of(27));
        assertThat(recorded(player, "chapters", "--json"))
                .containsExactly(
                        "name-tag",
                        "the-printout",
                        "birthdays",
                        "night-shift",
                        "home-alone",
                        "out-of-favour",
                        "inheritance",
                        "bulk",
                        "new-boss",
                        "rematch",
                        "both-ways",
                        "interns");
        assertThat(recorded(player, "chapters", "--json", "--pack", "workshop"))
                .containsExactly("name-tag", "the-printout");
        assertThat(player.type("enter\nenter ledger\nenter\nwait ledger\n", "play", "solo", "--pack", "workshop")
                        .text())
                .contains("Goal met. Moves: 4, which is par.");
    }

    @Test
    void theSpinIsSeenUnderTheFlagsNewName() {
        assertThat(new Player(home)
                        .withOnly(FutureJdk.of(27))
                        .run("myths", "thin-spins")
                        .text())
                .containsPattern("compact-25 +true")
                .doesNotContain("compact-25 (recorded)");
    }

    @Tag("long")
    @Test
    void aLabWhoseFlagDidNotTakeGivesNoVerdict() {
        Jdk deaf = FutureJdk.wrapping(Machines.jdk(25), "no-spins", "*FastLockingSpins=*", "");
        Player player = new Player(home).withOnly(deaf);
        JsonObject myth = player.run("myths", "thin-spins", "--json").json().get(0);
        assertThat(myth.get("untested").toString()).contains("ignores -XX:LightweightFastLockingSpins=24");
        assertThat(myth.get("findings").toString()).doesNotContain("\"recorded\":false");
        assertThat(player.run("lab", "spin", "--json")
                        .json()
                        .get(0)
                        .getAsJsonObject("left_out")
                        .keySet())
                .containsExactly("table");

        String told = player.withOnly(FutureJdk.of(27))
                .solve("", "play", "floor-plan")
                .text();
        assertThat(told)
                .contains("8 bytes, of which 8 are header", "ignores -XX:-UseCompressedClassPointers")
                .doesNotContain("RECORDING");
        assertThat(home.resolve("progress.jsonl"))
                .content(UTF_8)
                .contains("layout/account")
                .doesNotContain("layout/wide-pointers");
    }
}

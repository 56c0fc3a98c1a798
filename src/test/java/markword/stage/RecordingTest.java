package markword.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import markword.Machines;
import markword.Player;
import markword.game.Game;
import markword.goal.Limits;
import markword.header.MarkWord;
import markword.header.State;
import markword.jvm.InstalledJvm;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.StateMachine;
import markword.lock.Verb;
import markword.lock.World;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The recording of a biased JVM can be played freely, and shows what a live one does. */
class RecordingTest {
    private static final int MOVES = 40;
    private static final Limits TWO_THREADS =
            new Limits(List.of(Roster.ME, Roster.RIVAL), List.copyOf(EnumSet.complementOf(EnumSet.of(Verb.GC))), 0);

    /** Two threads on one object, at most two blocks deep. */
    private static List<Move> promised(World world) {
        return TWO_THREADS.legalMoves(world, 0).stream()
                .filter(move -> move.keepsTo(Set.of(Roster.ACCOUNT)) && !Roster.THIRD.equals(move.whom()))
                .filter(move -> StateMachine.parts(world, move).stream()
                        .allMatch(part -> !part.actor().equals(Roster.THIRD)
                                && (world.threadState(part.actor()).blocks().size() < 2
                                        || (part.verb() != Verb.ENTER && part.verb() != Verb.SPIN))))
                .toList();
    }

    private static List<Move> walk(Game game, Random random) {
        for (int i = 0; i < MOVES; i++) {
            List<Move> open = promised(game.world());
            assertThat(game.play(open.get(random.nextInt(open.size()))).explained())
                    .isTrue();
        }
        return List.copyOf(game.moves());
    }

    /** Every word of a game, with each distinct one given a number in the order in which it first came. */
    private static List<Object> pattern(Stage stage, List<Move> moves) {
        Game game = new Game(stage);
        List<Long> words = new ArrayList<>();
        List<Object> pattern = new ArrayList<>();
        for (Move move : moves) {
            game.play(move);
            Reading.OfObject account = game.reading().object(Roster.ACCOUNT);
            pattern.add(game.world().threadStates());
            for (MarkWord word : List.of(account.word(), account.kept())) {
                // A monitor that is made again may or may not get its old address.
                long bits = word.state() == State.FAT && moves.stream().anyMatch(any -> any.verb() == Verb.DEFLATE)
                        ? 2
                        : word.bits();
                words.add(bits);
                pattern.add(word.state() + " " + words.indexOf(bits));
            }
            game.reading().threads().values().stream()
                    .filter(thread -> thread.returned() != null)
                    .forEach(thread -> assertThat(thread.returned())
                            .isEqualTo(account.kept().hash()));
        }
        return pattern;
    }

    @Test
    void everyPromisedMoveIsOnItAndOneHashShowsAllAlong() {
        Random random = new Random(3704);
        for (int i = 0; i < 300; i++) {
            Game game = new Game(Recordings.biased().stage());
            assertThat(pattern(game.stage(), walk(game, random))).isNotEmpty();
        }
    }

    @Test
    @Tag("long")
    void randomWalksChangeAndRepeatTheirWordsAsOnALiveJvm() {
        Random random = new Random(17);
        InstalledJvm installed =
                Machines.HERE.installed(Machines.jdk(17), Profile.BIASED).orElseThrow();
        try (Stage live = new LiveStage(installed)) {
            for (int i = 0; i < 200; i++) {
                List<Move> moves = walk(new Game(Recordings.biased().stage()), random);
                List<Object> recorded = pattern(Recordings.biased().stage(), moves);
                List<Object> seen = pattern(live, moves);
                for (int at = 0; at < seen.size(); at++) {
                    assertThat(recorded.get(at))
                            .as("%s", moves.subList(0, at / 3 + 1))
                            .isEqualTo(seen.get(at));
                }
            }
        }
    }

    @Test
    void aMoveThatLeavesItChangesNothing() {
        Game game = new Game(Recordings.biased().stage());
        game.play(Move.of(Roster.ME, Verb.ENTER, Roster.ACCOUNT));
        Reading before = game.reading();
        assertThatThrownBy(() -> game.play(Move.of(Roster.THIRD, Verb.NOTIFYALL, Roster.CLASS)))
                .hasMessageStartingWith("recording.left");
        assertThat(game.reading()).isEqualTo(before);
        assertThat(game.moves()).hasSize(1);
    }

    @Test
    void aRecordedPuzzleIsWonByAnyRoute(@TempDir Path home) {
        String moves = "me enter account\nnotify\nenter ledger\nexit\nrival enter ledger\n";
        assertThat(new Player(home)
                        .withOnly(25)
                        .solve(moves, "play", "out-of-favour")
                        .text())
                .contains("RECORDING of JDK 17", "Goal met. Moves: 5, which is par.");
    }

    @Test
    void runPlaysItOnlyWhenAsked(@TempDir Path home) {
        Player player = new Player(home).withOnly(25);
        String[] recorded = {"run", "--recorded", "--jvm", "biased", "--json", "-"};
        Player.Run run = player.type("enter\nexit\nrival enter\n", recorded);
        assertThat(run.json().get(0).getAsJsonObject("jvm").get("recorded").getAsBoolean())
                .isTrue();
        assertThat(run.out()).containsSubsequence("bias-taken", "bias-kept", "bias-revoked");
        Player.Run left = player.type("enter\nthird notifyall Account.class\n", recorded);
        assertThat(left.status()).isEqualTo(3);
        assertThat(left.err()).contains("stdin", "does not go as far as");
        assertThat(player.type("enter\n", "run", "--recorded", "-").text()).contains("RECORDING of JDK 17", "BIASED");
        assertThat(player.type("enter\n", "run", "--jvm", "biased", "-").status())
                .isEqualTo(3);
    }
}

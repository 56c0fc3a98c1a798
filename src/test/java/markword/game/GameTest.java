package markword.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import markword.Machines;
import markword.Player;
import markword.RuleStage;
import markword.header.State;
import markword.jvm.InstalledJvm;
import markword.lock.Activity;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.lock.Verb;
import markword.stage.LiveStage;
import markword.stage.Recording;
import markword.stage.Recordings;
import markword.stage.Stage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameTest {
    private static Game play(Stage stage, String moves) {
        Game game = new Game(stage);
        Player.moves(moves).forEach(game::play);
        return game;
    }

    private static Stage anyStage() {
        return new LiveStage(Machines.HERE.choose(null));
    }

    @ParameterizedTest
    @MethodSource("markword.Machines#all")
    void theFiftiethGameIsLikeTheFirst(InstalledJvm installed) {
        try (Stage stage = new LiveStage(installed)) {
            Set<List<RuleEvent>> stories = new HashSet<>();
            for (int i = 0; i < 50; i++) {
                Game game = new Game(stage);
                List<Turn> turns = Player.moves(
                                "enter, exit, rival enter, rival enter Account.class, rival exit, enter Account.class, hash ledger")
                        .stream()
                        .map(game::play)
                        .toList();
                assertThat(turns)
                        .allSatisfy(turn -> assertThat(turn.last().cause()).isPresent());
                assertThat(game.reading().word(Roster.LEDGER).hash())
                        .isNotNull()
                        .isEqualTo(game.reading().thread(Roster.ME).returned());
                stories.add(
                        turns.stream().flatMap(turn -> turn.events().stream()).toList());
            }
            assertThat(stories).hasSize(1);
        }
    }

    @Test
    void anImpossibleMoveChangesNothing() {
        try (Stage stage = anyStage()) {
            Game game = play(stage, "compete");
            Reading before = game.reading();
            assertThatThrownBy(() -> game.play(Move.of(Roster.ME, Verb.HASH, Roster.ACCOUNT)))
                    .hasMessageStartingWith("impossible.blocked");
            assertThat(game.reading()).isEqualTo(before);
            assertThat(game.moves()).hasSize(1);
        }
    }

    @Test
    void undoReplaysUntilARaceGoesTheSameWay() {
        Iterator<Integer> winners = List.of(1, 0, 0, 1).iterator();
        Game game = play(new RuleStage(Profile.STACK, winners::next), "enter, rival enter, third enter, exit, hash");
        assertThat(game.rewind(4)).isTrue();
        assertThat(winners).isExhausted();
        assertThat(game.moves()).hasSize(4);
        assertThat(game.reading().object(Roster.ACCOUNT).owner()).isEqualTo(Roster.THIRD);
    }

    @Test
    void undoStopsShortOfARaceThatWillNotGoTheSameWay() {
        AtomicInteger winner = new AtomicInteger(1);
        Game game = play(
                new RuleStage(Profile.STACK, () -> winner.getAndSet(0)), "enter, rival enter, third enter, exit, hash");
        assertThat(game.rewind(4)).isFalse();
        assertThat(game.moves()).hasSize(3);
        assertThat(game.reading().object(Roster.ACCOUNT).owner()).isEqualTo(Roster.ME);
    }

    @Test
    void aReadingSaysByItselfWhoWaitsForWhat() {
        try (Stage stage = anyStage()) {
            Reading seen = play(stage, "enter, enter, rival enter ledger, enter ledger, rival enter")
                    .reading();
            assertThat(seen.thread(Roster.ME))
                    .isEqualTo(new Reading.OfThread(
                            Activity.BLOCKED, Roster.LEDGER, Map.of(Roster.ACCOUNT, 2), null, null));
            assertThat(seen.who(Activity.BLOCKED, Roster.ACCOUNT)).containsExactly(Roster.RIVAL);
            assertThat(seen.deadlock()).isTrue();
        }
    }

    @Test
    void aKilledChildIsReplacedAndTheMovesReplayed() {
        try (Stage stage = anyStage()) {
            Game game = play(stage, "enter, wait, rival enter");
            ProcessHandle child = ProcessHandle.of(stage.pid()).orElseThrow();
            child.destroyForcibly();
            child.onExit().join();
            assertGoesOn(game, child);
        }
    }

    @Tag("long")
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aHungChildIsReplacedToo() throws Exception {
        try (Stage stage = anyStage()) {
            Game game = play(stage, "enter, wait, rival enter");
            ProcessHandle child = ProcessHandle.of(stage.pid()).orElseThrow();
            String stopAndSee = "kill -STOP $0; until ps -o stat= -p $0 | grep -q T; do :; done";
            assertThat(new ProcessBuilder("sh", "-c", stopAndSee, String.valueOf(child.pid()))
                            .start()
                            .waitFor())
                    .isZero();
            assertGoesOn(game, child);
        }
    }

    private static void assertGoesOn(Game game, ProcessHandle lost) {
        Turn turn = game.play(Move.of(Roster.RIVAL, Verb.NOTIFY, Roster.ACCOUNT));
        assertThat(turn.recovered()).isTrue();
        assertThat(turn.events()).extracting(RuleEvent::rule).containsExactly(Rule.NOTIFIED);
        assertThat(game.stage().pid()).isNotEqualTo(lost.pid());
        assertThat(lost.onExit().join().isAlive()).isFalse();
    }

    @Test
    void aReadingThatNoRuleAllowsIsShownAsItIs() {
        Recording real = Recordings.find(Profile.STACK, Player.moves("enter")).orElseThrow();
        List<String> hashForEnter = real.moves().stream()
                .map(move -> move.contains("hash") ? "" : move.replace("enter", "hash"))
                .toList();
        Recording forged = new Recording(
                real.jvm(), hashForEnter, real.objects(), real.threads(), real.readings(), real.positions());
        Turn turn = new Game(forged.stage()).play(Move.of(Roster.ME, Verb.HASH, Roster.ACCOUNT));
        assertThat(turn.last().cause()).isEmpty();
        assertThat(turn.last().now().word(Roster.ACCOUNT).state()).isEqualTo(State.THIN);
    }
}

package markword.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import markword.Machines;
import markword.game.ProgramGame;
import markword.game.tools.Comparison;
import markword.jvm.InstalledJvm;
import markword.lock.Profile;
import markword.program.schedule.Position;
import markword.program.schedule.ProgramStage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One schedule gives the same states every time. CI replays each 40 times, with both cores busy. */
class ReplayTest {
    private static final int REPLAYS = Integer.getInteger("markword.replays", 5);
    private static final String CROWD = """
            static final Object door = new Object(), bell = new Object();
            static final ReentrantLock lock = new ReentrantLock();
            static final Vector<Integer> guests = new Vector<>();
            static int turn;
            static void visit(int me) throws Exception {
                synchronized (door) { synchronized (bell) { guests.add(me); } }
                synchronized (bell) { while (turn != me) bell.wait(); turn++; bell.notifyAll(); }
                lock.lock();
                System.out.println(me);
                lock.unlock();
            }
            public static void main(String[] args) { go("a", () -> visit(0)); go("b", () -> visit(1)); go("c", () -> visit(2)); }""";

    @TempDir
    Path home;

    /** The newest JDK of each profile, and the oldest that is biased. */
    static Stream<org.junit.jupiter.api.Named<InstalledJvm>> jvms() {
        Stream<InstalledJvm> oldest =
                Machines.HERE.allInstalled(Profile.BIASED).reduce((newer, older) -> older).stream();
        return Stream.concat(
                        Stream.of(Profile.values()).flatMap(profile -> Machines.HERE.installed(profile).stream()),
                        oldest)
                .distinct()
                .map(installed -> org.junit.jupiter.api.Named.of(installed.jvm().id(), installed));
    }

    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    @Tag("long")
    @ParameterizedTest
    @MethodSource("jvms")
    void randomSchedulesReplayAndTheRulesExplainThem(InstalledJvm installed) {
        JavaSource source = JavaSource.read(Programs.write(home, CROWD), null);
        AtomicBoolean done = new AtomicBoolean();
        try (Javac javac = new Javac(installed.jdk());
                ProgramStage stage =
                        new ProgramStage(javac.compile(source, List.of(), Javac.FOR_SCHEDULING), installed)) {
            for (int core = 0; core < (REPLAYS > 5 ? 2 : 0); core++) {
                new Thread(() -> {
                            while (!done.get()) {
                                Thread.onSpinWait();
                            }
                        })
                        .start();
            }
            for (int seed = 0; seed < 3; seed++) {
                // The first schedule is replayed on busy cores, and the others on cores as they are.
                done.set(seed > 0);
                List<String> first = play(stage, seed);
                for (int i = 0; i < REPLAYS; i++) {
                    assertThat(play(stage, seed))
                            .as("replay %d of seed %d", i, seed)
                            .isEqualTo(first);
                }
            }
        } finally {
            done.set(true);
        }
    }

    private static List<String> play(ProgramStage stage, int seed) {
        Random random = new Random(seed);
        ProgramGame game = new ProgramGame(stage, true);
        List<String> states = new ArrayList<>();
        while (!game.isOver()) {
            ProgramGame.Turn turn =
                    game.play(game.moves().get(random.nextInt(game.moves().size())));
            Position now = turn.after();
            if (Set.of(Position.Step.ENTER, Position.Step.EXIT, Position.Step.WAIT)
                            .contains(turn.taken().action().step())
                    && !stage.jvm().traits().safepointsDeflate()) {
                assertThat(turn.rule()).as("%s", turn).isNotNull();
            }
            states.add(turn.taken() + " " + now.threads() + now.values()
                    + now.synchronizers().values().stream()
                            .map(lock -> List.of(lock.state(), lock.queue()))
                            .toList()
                    + now.monitors().values().stream()
                            .map(monitor -> monitor.header().word().state()
                                    + Comparison.contents(monitor.header().word()))
                            .toList());
        }
        assertThat(game.position().ending()).isEqualTo(Position.Ending.FINISHED);
        return states;
    }
}

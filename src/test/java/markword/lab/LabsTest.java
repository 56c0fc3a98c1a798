package markword.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import markword.jvm.InstalledJvm;
import markword.jvm.Jdks;
import markword.lock.ThreadId;
import markword.program.schedule.Position;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Only what is guaranteed is asserted. How often a free-running race shows is measured by the benchmark. */
class LabsTest {
    static Stream<Arguments> guarantees() {
        String table = """
                layout object size 16, layout object header 12, layout int-array header 16, layout wide-pointers header 16, layout account size 32,
                bytecode block monitorenter 1, bytecode block monitorexit 2, bytecode method acc_synchronized true, bytecode method monitorenter 0,
                guard if overdrawn true, guard while overdrawn false, lost-update stepped counted 1,
                lost-update synchronized counted 2000000, lost-update atomic counted 2000000, stale-flag volatile stopped true,
                reorder volatile both_zero 0, cas plain fooled true, cas stamped fooled false, wrong-lock final counted 600000,
                readers synchronized most_inside 1, readers reentrant most_inside 1, readers read-write most_inside 3,
                price none state unlocked, price thin state thin, price fat state fat, spin default spun_ms 0""";
        return Stream.of(17, 25)
                .flatMap(feature -> Stream.of(table.split(","))
                        .map(row -> row.strip().split(" "))
                        .map(row -> Arguments.of(feature, row[0], row[1], row[2], row[3])));
    }

    private static Result run(Jdks jdks, String name, String variant) {
        Lab lab = Lab.named(name);
        Optional<InstalledJvm> installed = lab.variant(variant).need().installed(jdks, null);
        Machines.require(installed.isPresent(), "a JVM for " + name + " " + variant);
        return LabRunner.run(lab, lab.variant(variant), installed.orElseThrow());
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("guarantees")
    void repairsAlwaysHoldAndSteppedFaultsAlwaysHappen(
            int feature, String lab, String variant, String measure, String value) {
        assertThat(run(new Jdks(List.of(Machines.jdk(feature)), Machines.CACHE), lab, variant)
                        .measures()
                        .get(measure)
                        .getAsString())
                .isEqualTo(value);
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "layout, compact, 24",
        "price, biased, biased",
        "inheritance, dead-owner-early-heir, thin",
        "bulk, rebias, 20",
        "bulk, revoke, 40",
        "bulk, unbiased, none",
        "virtual, before-24, pinned",
        "virtual, reentrant, free",
        "virtual, from-24, free",
        "spin, table, spins"
    })
    void whatOneKindOfJvmAlwaysDoes(String lab, String variant, String gist) {
        assertThat(Lab.named(lab).answer(run(Machines.HERE, lab, variant)).id()).isEqualTo(gist);
    }

    @Test
    void aContendedCasLosesNothing() {
        Result result = run(Machines.HERE, "cas", "contended");
        assertThat(result.measures().get("counted").getAsLong())
                .isPositive()
                .isEqualTo(result.measures().get("expected").getAsLong());
    }

    @Test
    void threadsThatTakeTurnsLoseNothing() {
        Lab lab = Lab.named("lost-update");
        assertThat(LabRunner.run(lab, lab.variant("stepped"), Machines.HERE.choose(null), ready -> ready.get(0))
                        .measures()
                        .get("counted")
                        .getAsString())
                .isEqualTo("2");
    }

    @Test
    void stoppingALabEndsItsChild() {
        Set<ProcessHandle> before = ProcessHandle.current().children().collect(Collectors.toSet());
        List<ProcessHandle> started = new ArrayList<>();
        Lab lab = Lab.named("guard");
        assertThatThrownBy(() -> LabRunner.run(lab, lab.variant("if"), Machines.HERE.choose(null), ready -> {
                    ProcessHandle.current()
                            .children()
                            .filter(child -> !before.contains(child))
                            .forEach(started::add);
                    Thread.currentThread().interrupt();
                    return ready.get(0);
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(started)
                .isNotEmpty()
                .allSatisfy(child -> assertThat(child.onExit().join().isAlive()).isFalse());
    }

    @Test
    void aLabWhoseChildDiesGoesOnWhereItWas() {
        Set<ProcessHandle> before = ProcessHandle.current().children().collect(Collectors.toSet());
        List<String> steps = new ArrayList<>();
        Lab lab = Lab.named("lost-update");
        Scheduler order = Scheduler.following(lab.variant("stepped").order());
        Result result = LabRunner.run(lab, lab.variant("stepped"), Machines.HERE.choose(null), new Scheduler() {
            @Override
            public ThreadId next(List<ThreadId> ready) {
                if (steps.size() == 2) {
                    ProcessHandle.current()
                            .children()
                            .filter(child -> !before.contains(child))
                            .forEach(child -> {
                                child.destroyForcibly();
                                child.onExit().join();
                            });
                }
                return order.next(ready);
            }

            @Override
            public void saw(Position position) {
                if (position.taken().isEmpty()) {
                    return;
                }
                Position.Taken step = position.taken().get(position.taken().size() - 1);
                steps.add(step.action().step().id());
            }
        });
        assertThat(steps).containsExactly("read", "read", "write", "write");
        assertThat(result.measures().get("counted").getAsString()).isEqualTo("1");
    }

    @Test
    void theFlagsThatMakeAResultAreShownWithIt() {
        assertThat(run(Machines.HERE, "inheritance", "dead-owner-early-heir").flags())
                .contains("-XX:BiasedLockingBulkRebiasThreshold=1000", "-XX:BiasedLockingStartupDelay=0");
        assertThat(run(Machines.HERE, "inheritance", "before-delay").flags())
                .contains("-XX:BiasedLockingStartupDelay=4000")
                .doesNotContain("-XX:BiasedLockingStartupDelay=0");
    }

    @ParameterizedTest
    @CsvSource({"8, 20", "11, 20", "17, 21"})
    void theFirstMugToBeRebiasedIsTheOneThatTheStorySays(int feature, String mug) {
        assertThat(run(new Jdks(List.of(Machines.jdk(feature)), Machines.CACHE), "bulk", "rebias")
                        .measures()
                        .get("at")
                        .getAsString())
                .isEqualTo(mug);
    }

    @Tag("long")
    @Test
    void pricesFromAnotherMachineAreNotRanked(@TempDir Path home) {
        assertThat(new Player(home).withOnly(25).type("\n2\n", "play", "price").text())
                .contains("`biased` is left out", "fat, one thread")
                .doesNotContain("RECORDING");
    }

    @Test
    void everyVariantThatIsPlayedShowsAFewLinesThatFit() {
        for (Lab lab : Lab.all()) {
            Stream.concat(lab.rounds().stream().map(Round::first), lab.repair().options().stream())
                    .forEach(variant -> assertThat(LabSource.code(lab, variant))
                            .as(lab.name() + " " + variant)
                            .hasSizeBetween(1, 13)
                            .allSatisfy(line -> assertThat(line.length()).isLessThan(77)));
        }
    }

    @Test
    void aVariantThatNoJdkHereCanRunIsLeftOutWithAReason(@TempDir Path home) {
        Player player = new Player(home).withOnly(17);
        JsonObject spin = player.run("lab", "spin", "--json").json().get(0);
        assertThat(spin.getAsJsonObject("results").keySet()).containsExactly("default");
        assertThat(spin.getAsJsonObject("left_out").get("table").getAsString()).contains("compact");
        assertThat(player.run("lab", "virtual", "--json").status()).isEqualTo(3);
    }
}

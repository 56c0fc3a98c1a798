package markword.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Holds the search against one that shares nothing with it. {@code -DexcludedGroups=none -Dmarkword.programs=1000} makes the long run. */
class RandomProgramsTest {
    @Tag("long")
    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void huntFindsJustWhatTryingEveryInterleavingFinds() {
        Random random = new Random(Long.getLong("markword.seed", 3704));
        Jdk jdk = JdkSearch.own();
        Set<String> kinds = new HashSet<>();
        try (Javac javac = new Javac(jdk)) {
            for (int i = Integer.getInteger("markword.programs", 30); i > 0; i--) {
                TinyProgram tiny = TinyProgram.random(random);
                TinyProgram.Truth truth = tiny.search();
                Program program =
                        javac.compile(new JavaSource("Tiny.java", tiny.java()), List.of(), Javac.FOR_SCHEDULING);
                HuntResult result = Hunt.run(program, jdk, Duration.ofMinutes(5), true, Hunt.Listener.NONE);
                assertThat(result.complete()).as(tiny.java()).isTrue();
                assertThat(new TinyProgram.Truth(
                                new TreeSet<>(result.outputs()),
                                result.findings().stream()
                                        .map(finding -> finding.kind().id())
                                        .collect(Collectors.toCollection(TreeSet::new))))
                        .as(tiny.java())
                        .isEqualTo(truth);
                kinds.addAll(truth.findings().isEmpty() ? Set.of("safe") : truth.findings());
            }
        }
        assertThat(kinds).containsExactlyInAnyOrder("safe", "race", "deadlock");
    }
}

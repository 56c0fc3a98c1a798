package markword.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.Machines;
import markword.jvm.JdkSearch;
import markword.program.schedule.Hunt;
import markword.program.schedule.HuntResult;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.objectweb.asm.ClassReader;

/** Holds the search against two checks that share nothing with it. {@code -DexcludedGroups=none -Dmarkword.programs=1000} makes the long run. */
class RandomProgramsTest {
    private static final int PLAIN_RUNS = 2_000;

    @Tag("long")
    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void huntFindsJustWhatTryingEveryInterleavingFinds() {
        Set<String> kinds = new HashSet<>();
        try (Javac javac = new Javac(JdkSearch.own())) {
            programs().limit(Integer.getInteger("markword.programs", 40)).forEach(tiny -> {
                TinySearch.Truth truth = new TinySearch(tiny).run();
                HuntResult result = hunt(compile(javac, tiny));
                assertThat(result.complete())
                        .as("%s%n%s", tiny.java(), result.doubts())
                        .isTrue();
                assertThat(new TinySearch.Truth(
                                new TreeSet<>(result.outputs()),
                                result.findings().stream()
                                        .map(finding -> finding.kind().id())
                                        .collect(Collectors.toCollection(TreeSet::new))))
                        .as(tiny.java())
                        .isEqualTo(truth);
                kinds.addAll(truth.findings().isEmpty() ? Set.of("safe") : truth.findings());
            });
        }
        assertThat(kinds).contains("safe", "race").containsAnyOf("deadlock", "livelock");
    }

    /** Only a safe program: any other may hang, or show what no interleaving does. */
    @Tag("long")
    @Test
    void whateverAPlainJvmPrintsIsAmongHuntsOutputs() throws ReflectiveOperationException {
        try (Javac javac = new Javac(JdkSearch.own())) {
            List<TinyProgram> safe = programs()
                    .filter(tiny -> {
                        TinySearch.Truth truth = new TinySearch(tiny).run();
                        return truth.findings().isEmpty() && truth.outputs().size() > 1;
                    })
                    .limit(Integer.getInteger("markword.programs", 40) / 10)
                    .toList();
            for (TinyProgram tiny : safe) {
                Program program = compile(javac, tiny);
                Set<String> seen = new TreeSet<>();
                for (int run = 0; run < PLAIN_RUNS; run++) {
                    seen.add(runPlainly(program));
                }
                assertThat(hunt(program).outputs()).as(tiny.java()).containsAll(seen);
            }
        }
    }

    private static Stream<TinyProgram> programs() {
        Random random = new Random(Long.getLong("markword.seed", 3704));
        return Stream.generate(() -> TinyProgram.random(random));
    }

    private static Program compile(Javac javac, TinyProgram tiny) {
        return javac.compile(new JavaSource("Tiny.java", tiny.java()), List.of(), Javac.FOR_SCHEDULING);
    }

    private static HuntResult hunt(Program program) {
        return Hunt.run(
                program,
                Machines.HERE.patched(JdkSearch.own()),
                Hunt.Effort.thorough(Duration.ofMinutes(5)),
                Hunt.Listener.NONE);
    }

    /** In this JVM, as javac made it, with classes of its own. */
    private static String runPlainly(Program program) throws ReflectiveOperationException {
        Class<?> tiny = new ClassLoader() {
            @Override
            protected Class<?> findClass(String name) {
                byte[] bytes = program.classFiles().stream()
                        .filter(file -> new ClassReader(file).getClassName().equals(name))
                        .findFirst()
                        .orElseThrow();
                return defineClass(name, bytes, 0, bytes.length);
            }
        }.loadClass("Tiny");
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        tiny.getField("out").set(null, new PrintStream(printed, true, StandardCharsets.UTF_8));
        tiny.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        return printed.toString(StandardCharsets.UTF_8);
    }
}

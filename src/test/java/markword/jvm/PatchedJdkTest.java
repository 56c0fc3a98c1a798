package markword.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.zip.ZipFile;
import markword.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchedJdkTest {
    @TempDir
    Path cache;

    private Path prepare(IntConsumer progress) {
        return new Jdks(List.of(), cache).patched(JdkSearch.own()).prepare(progress);
    }

    @Test
    void twoGamesAtOnceLeaveOneWholeJarWhichAThirdFinds() throws IOException {
        List<Integer> progress = new ArrayList<>();
        CompletableFuture<Path> other = CompletableFuture.supplyAsync(() -> prepare(percent -> {}));
        Path jar = prepare(progress::add);
        assertThat(other.join()).isEqualTo(jar);
        assertThat(progress).isSorted().hasSizeGreaterThan(5);
        assertThat(jar.getParent().toFile().list()).hasSize(1);
        try (ZipFile classes = new ZipFile(jar.toFile())) {
            assertThat(classes.getEntry("java/util/ArrayList.class")).isNotNull();
        }
        assertThat(prepare(percent -> fail("It was rewritten again"))).isEqualTo(jar);
    }

    @Test
    void aRewriteThatIsCutShortLeavesNothingToBeTakenForAJar() {
        assertThatThrownBy(() -> prepare(percent -> {
                    if (percent > 20) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(cache.resolve("patched")).isEmptyDirectory();
        assertThat(prepare(percent -> {})).isNotEmptyFile();
    }

    @Test
    void aMoveChapterNeverWaitsForIt() {
        Player player = new Player(cache.resolve("first")).with("MARKWORD_HOME", cache.toString());
        assertThat(player.type("enter\n", "play", "door").text()).contains("I step in");
        assertThat(cache.resolve("cache/patched")).doesNotExist();
    }
}

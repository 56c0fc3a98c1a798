package markword.progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import markword.Player;
import markword.lock.Concept;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressTest {
    /** Version 1, as it was released. It must open in every later release. */
    private static final String VERSION_1 = """
            {"format":"markword-progress","version":1}
            {"started":{"chapter":"door"}}
            {"tried":{"chapter":"door"}}
            {"travelled":{"from":"biasable","to":"biased","rule":"bias-taken"}}
            {"predicted":{"chapter":"door","concept":"bias","question":"bias-kept","said":"unlocked","seen":"biased","profile":"biased","jdk":17}}
            {"hinted":{"chapter":"door","level":2}}
            {"napped":{"nap":"waiting-room"}}
            {"solved":{"chapter":"door","moves":4,"par":3}}
            {"done":{"chapter":"door","measured":"偏向锁"}}
            """;

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path home;

    private Path file() {
        return home.resolve("progress.jsonl");
    }

    private Progress open(Path file) {
        return Progress.open(new ProgressFile(file), warning -> warnings.add(warning.key()));
    }

    @Test
    void versionOneOpensWholeAndKeepsEveryLine() throws IOException {
        Files.writeString(file(), VERSION_1);
        assertThat(Progress.view(new ProgressFile(file()), warning -> warnings.add(warning.key()))
                        .all(ProgressEvent.class))
                .hasSize(8);
        assertThat(file()).usingCharset(UTF_8).hasContent(VERSION_1);
        Progress progress = open(file());
        assertThat(progress.best("door")).hasValue(new ProgressEvent.Solved("door", 4, 3));
        assertThat(progress.mistakes()).isEqualTo(Map.of(Concept.BIAS, 1L));
        assertThat(progress.resumeAt(List.of("door", "rival"), List.of())).hasValue("rival");
        assertThat(Files.readString(file())).isEqualTo(VERSION_1.replace("\"version\":1", "\"version\":2"));
        assertThat(warnings).isEmpty();
        assertThat(new Player(home).run("sheet").out()).contains("偏向锁");
    }

    @Test
    void whatWasPlayedInChineseIsEnglishOnAnEnglishSheet() {
        Player player = new Player(home);
        player.type("进入\n离开\n\nrival enter\n自旋\n放弃\n\n", "play", "door", "--lang", "zh-Hans");
        player.solve("", "play", "readers", "--lang", "zh-Hans");
        assertThat(player.run("sheet").text())
                .contains("account ", "3 inside at once")
                .doesNotContainPattern("\\p{IsHan}");
    }

    @Test
    void anEditorsLineEndingsAndMarkAreNoDamage() throws IOException {
        Files.writeString(file(), "\uFEFF" + VERSION_1.strip().replace("\n", "\r\n"));
        open(file()).add(new ProgressEvent.Started("rival"));
        assertThat(open(file()).all(ProgressEvent.class)).hasSize(9);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"solved\":{\"chap",
                "\0\0\0\0",
                "{\"done\":{\"chapter\":\"x\"}}",
                "{\"napped\":{\"nap\":\"no-such\"}}",
                "[]"
            })
    void aDamagedFileIsSetAsideAndWhatCanBeReadIsKept(String damage) throws IOException {
        Files.writeString(home.resolve("progress.jsonl.damaged-1"), "an earlier one");
        Files.writeString(file(), VERSION_1 + damage);
        open(file()).add(new ProgressEvent.Started("rival"));
        assertThat(warnings).containsExactly("progress.set-aside");
        assertThat(home.resolve("progress.jsonl.damaged-1")).hasContent("an earlier one");
        assertThat(Files.readString(home.resolve("progress.jsonl.damaged-2"))).isEqualTo(VERSION_1 + damage);
        assertThat(open(file()).all(ProgressEvent.class)).hasSize(9);
    }

    @Test
    void aNewerFileIsLeftAlone() throws IOException {
        String newer = VERSION_1.replace("\"version\":1", "\"version\":3");
        Files.writeString(file(), newer);
        open(file()).add(new ProgressEvent.Started("rival"));
        assertThat(warnings).containsExactly("progress.not-saving");
        assertThat(Files.readString(file())).isEqualTo(newer);
    }

    @Test
    void withNowhereToWritePlayGoesOnAndSaysSoOnce() throws IOException {
        Files.writeString(home.resolve("blocked"), "");
        Progress progress = open(home.resolve("blocked/progress.jsonl"));
        progress.add(new ProgressEvent.Done("door", List.of()));
        progress.add(new ProgressEvent.Done("rival", List.of()));
        assertThat(warnings).containsExactly("progress.not-saving");
        assertThat(progress.done("rival")).isPresent();
    }

    @Test
    void twoGamesBothKeepTheirProgress() {
        Progress one = open(file());
        Progress other = open(file());
        one.add(new ProgressEvent.Done("door", List.of()));
        other.add(new ProgressEvent.Done("nap", List.of()));
        one.add(new ProgressEvent.Done("rival", List.of()));
        assertThat(open(file()).all(ProgressEvent.Done.class))
                .extracting(ProgressEvent.Done::chapter)
                .containsExactly("door", "nap", "rival");
    }
}

package markword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import markword.Player;
import markword.cli.context.UserFolders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "Windows 11, APPDATA,        set/markword/data,                    AppData/Local/markword/cache",
        "Windows 11, LOCALAPPDATA,   AppData/Roaming/markword/data,        set/markword/cache",
        "Mac OS X,   APPDATA,        Library/Application Support/markword, Library/Caches/markword",
        "Linux,      APPDATA,        .local/share/markword,                .cache/markword",
        "Linux,      XDG_DATA_HOME,  set/markword,                         .cache/markword",
        "Windows 11, MARKWORD_HOME,  set,                                  set/cache"
    })
    void eachSystemHasItsFolders(String system, String variable, String data, String cache) {
        Function<String, Optional<String>> variables =
                name -> Optional.of(home.resolve("set").toString()).filter(unused -> name.equals(variable));
        assertThat(UserFolders.of(system, home, variables))
                .isEqualTo(new UserFolders(home.resolve(data), home.resolve(cache)));
    }

    @Test
    void progressThatWasKeptUnderNullIsFoundAndReplacesNothing() throws IOException {
        Path stray = Files.createDirectories(home.resolve("null/markword/data")).resolve("progress.jsonl");
        Files.writeString(stray, "first");
        UserFolders folders = new UserFolders(home.resolve("data"), home.resolve("cache"));
        assertThat(folders.progress("progress.jsonl", home))
                .hasParent(home.resolve("data"))
                .hasContent("first");
        Files.writeString(stray, "second");
        assertThat(folders.progress("progress.jsonl", home)).hasContent("first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "GBK"})
    void aUtf8LocaleOverAnotherCodePageDrawsInAscii(String codePage) {
        Player player = new Player(home);
        player.charset = Charset.forName(codePage);
        assertThat(player.type("enter\nhash\n", "run", "-").out())
                .contains("+ tag")
                .doesNotContainPattern("[^\\p{ASCII}]|\\?\\?");
    }
}

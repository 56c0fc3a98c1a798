package markword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import markword.Player;
import markword.cli.context.Host;
import markword.text.TextFile;
import markword.text.UserFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing of the user's is lost, and no file is made by accident. */
class FilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"game", "2", "\"\"", "my game.", "it to a.moves", "v1.2", "and/or quit", "...", ".moves", "进度"})
    void whatPeopleSayAfterSaveIsNoFile(String typed) {
        assertThat(TextFile.typedPath(typed)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"a.moves, a.moves", "\"my first.moves\", my first.moves", "./game, ./game", "笔记.md, 笔记.md"})
    void aNameWithAnEndingOrAFolderIsOne(String typed, String file) {
        assertThat(TextFile.typedPath(typed)).hasValue(Path.of(file));
    }

    @Test
    void talkAtThePromptWritesNothing() {
        Set<String> before = Set.of(new File(".").list());
        String typed =
                "enter\nexit\nrival enter\nspin\ngiveup\n\nsave game\nsave \"\"\nsheet 2\n复习一下\n保存进度\n保存到a.moves\n";
        assertThat(new Player(folder).type(typed, "play", "door").text())
                .contains("Your progress is saved already", "Revision sheet")
                .doesNotContain("Saved");
        assertThat(new File(".").list()).containsExactlyInAnyOrderElementsOf(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"new", "sheet", "check", "report", "run", "record"})
    void anEmptyNameIsNotTheCurrentFolder(String command) {
        Player.Run run = new Player(folder).run(command, "");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("name is empty");
    }

    @Test
    void theSameContentAndAnEmptyFileAreNoLoss() throws IOException {
        Path file = Files.createFile(folder.resolve("a"));
        UserFile.of(file, "text", false).write();
        UserFile.of(file, "text", false).write();
        assertThatThrownBy(UserFile.of(file, "other", false)::write).isInstanceOf(UserFile.Occupied.class);
        assertThat(file).hasContent("text");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void forceWritesThroughALinkAndKeepsAFilePrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        UserFile.of(Files.createSymbolicLink(folder.resolve("link"), file), "new", true)
                .write();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aPackThatCannotBeWrittenLeavesNothing() throws IOException {
        Path pack = Files.createDirectory(folder.resolve("pack"));
        Files.writeString(pack.resolve("pack.yaml"), "mine");
        assertThat(new Player(folder.resolve("home"))
                        .run("new", pack.toString())
                        .status())
                .isEqualTo(2);
        assertThat(pack.toFile().list()).containsExactly("pack.yaml");
    }

    private Player.Run failing(Exception failure, String... args) {
        OutputStream broken = new OutputStream() {
            private boolean failed;

            @Override
            public void write(int b) throws IOException {
                if (failure instanceof IOException lost) {
                    throw lost;
                } else if (!failed) {
                    failed = true;
                    throw (RuntimeException) failure;
                }
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream moves = new ByteArrayInputStream("enter\n".getBytes(UTF_8));
        int status = Main.run(new Host(new Player(folder).environment, moves, broken, err, false, UTF_8), args);
        return new Player.Run(status, "", err.toString(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules", "export -", "run --json -", "sandbox", "ask tag", "run --help"})
    void outputThatCannotBeWrittenEndsTheCommand(String command) {
        Player.Run run = failing(new IOException("No space left on device"), command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).containsOnlyOnce("No space left on device");
    }

    @Test
    void aFaultOfOurOwnIsKeptWholeInAFile() {
        Player.Run run = failing(new IllegalStateException("broken", new Error("the cause")), "rules");
        assertThat(run.status()).isOne();
        Path file = Path.of(
                run.err().lines().reduce((first, last) -> last).orElseThrow().strip());
        assertThat(file).content(UTF_8).contains("at markword.cli.FilesTest", "Caused by: java.lang.Error: the cause");
    }
}

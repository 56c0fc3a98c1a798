package markword.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
    @TempDir
    Path folder;

    @Test
    void writingAFileSweepsTheDraftsOfRunsThatAreGone() throws Exception {
        Path dead = Files.createFile(folder.resolve(".markword-2000000000-" + UUID.randomUUID() + ".tmp"));
        Path alive = Files.createFile(
                folder.resolve(".markword-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp"));
        Path usersOwn = Files.createFile(folder.resolve(".markword-2000000000-notes"));
        UserFile.of(folder.resolve("sheet.txt"), "text", false).write();
        assertThat(dead).doesNotExist();
        assertThat(alive).exists();
        assertThat(usersOwn).exists();
    }

    @Test
    void aFolderGoesWithAllThatIsInIt() throws Exception {
        Path path;
        try (Scratch scratch = Scratch.folder()) {
            path = scratch.path();
            Files.writeString(Files.createDirectory(path.resolve("lib")).resolve("modules"), "half");
        }
        assertThat(path).doesNotExist();
    }
}

package markword.check;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import markword.jvm.Flags;
import markword.jvm.Jvm;
import markword.lab.LabId;
import markword.lock.Transition;
import markword.program.JavaSource;
import markword.program.Precompiled;
import markword.stage.Recordings;
import markword.story.Folder;
import markword.story.MarkedSource;
import markword.story.Pack;

/** A step of the build: puts the story's compiled programs, and the state machine's transitions, among the game's classes. */
public final class CompileStory {
    private CompileStory() {}

    public static void main(String[] args) throws IOException {
        Pack story = Pack.read(Folder.STORY, LabId.names());
        List<JavaSource> sources = story.chapters().stream()
                .flatMap(id -> story.chapter(id).sources().stream())
                .map(MarkedSource::source)
                .toList();
        Precompiled.write(sources, Flags.location(CompileStory.class).resolve(Precompiled.FOLDER));
        Files.writeString(
                Flags.location(CompileStory.class).resolve("story").resolve(Transition.PREBUILT),
                Transition.table(Recordings.jvms().stream().map(Jvm::traits).toList()));
    }
}

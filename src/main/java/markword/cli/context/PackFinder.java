package markword.cli.context;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.lab.LabId;
import markword.progress.Progress;
import markword.progress.ProgressFile;
import markword.story.Faults;
import markword.story.Folder;
import markword.story.Pack;
import org.jspecify.annotations.Nullable;

/** Finds the pack that a command is about, when the user has named it and when they have not. */
public record PackFinder(CommandContext context) {
    /** A kit's launcher sets it to the pack that the kit was made with. */
    private static final String OF_THE_KIT = "MARKWORD_KIT_PACK";

    private static final Pattern PROGRESS = Pattern.compile("progress(?:-([a-z0-9-]{1,40}))?\\.jsonl");
    private static final int MOST_NEIGHBOURS = 200;

    /** With no name it is the kit's pack, or else the story. */
    public Folder folder(@Nullable String named) {
        return Pack.folder(named == null ? context.host.variable(OF_THE_KIT).orElse(null) : named);
    }

    /** Whoever runs a kit has trusted its maker already. */
    boolean cameWithTheKit(Pack pack) {
        return context.host.variable(OF_THE_KIT).map(Pack::folder).equals(Optional.of(pack.folder()));
    }

    /**
     * A pack that comes with the game or the kit, one that has been used here, or one in or beside some folders.
     */
    public Optional<Pack> withId(String id, List<Path> near) {
        Stream<Folder> known = Stream.concat(
                Stream.of(Folder.STORY, folder(null)),
                Pack.PLAYLISTS.stream().filter(id::equals).map(Pack::folder));
        Stream<Path> onDisk = Stream.concat(
                context.files().folderOf(id).stream(), near.stream().flatMap(PackFinder::andItsFolders));
        return Stream.concat(
                        known,
                        onDisk.filter(path -> Files.isRegularFile(path.resolve(Pack.FILE)))
                                .map(Folder.OnDisk::new))
                .flatMap(folder -> new Faults().attempt(() -> Pack.read(folder, LabId.names())).stream())
                .filter(pack -> pack.id().equals(id))
                .findFirst();
    }

    private static Stream<Path> andItsFolders(Path folder) {
        return Stream.concat(
                Stream.of(folder),
                Stream.of(requireNonNullElse(folder.toFile().listFiles(File::isDirectory), new File[0]))
                        .sorted()
                        .limit(MOST_NEIGHBOURS)
                        .map(File::toPath));
    }

    /** The ids of the packs in which the player has done something, the latest first. */
    public List<String> played() {
        return Stream.of(requireNonNullElse(
                        context.host.folders().data().toFile().listFiles(), new File[0]))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .flatMap(file -> Stream.of(PROGRESS.matcher(file.getName()))
                        .filter(Matcher::matches)
                        .filter(name -> Progress.view(new ProgressFile(file.toPath()), warning -> {})
                                .hasTriedAny())
                        .map(name -> requireNonNullElse(
                                name.group(1), context.story().id())))
                .toList();
    }
}

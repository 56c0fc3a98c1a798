package markword.workshop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import markword.story.ChapterList;
import markword.story.Folder;
import markword.story.Pack;
import markword.text.Json;
import markword.text.TextFile;
import markword.text.UserFile;

/** Writes a new pack or chapter that already passes, for an instructor to change. */
public final class StarterPack {
    private static final Folder TEMPLATE = new Folder.Packed("templates/pack/");
    private static final String CHAPTER = "my-puzzle";
    private static final int LONGEST_STEM = 30;

    private StarterPack() {}

    /** A pack with one header puzzle. Returns where its files went. */
    public static List<Path> write(Path folder, String language, boolean force) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("chapter.yaml", TEMPLATE.require(language + "/chapter.yaml"));
        files.put(language + ".md", TEMPLATE.require(language + "/chapter.md"));
        return write(
                UserFile.of(folder.resolve(Pack.FILE), packFile(folder, language), force),
                folder.resolve(CHAPTER),
                files,
                force);
    }

    /** A pack of one chapter. */
    public static List<Path> write(Path folder, String language, ProgramChapter.Made chapter, boolean force) {
        return write(
                UserFile.of(
                        folder.resolve(Pack.FILE), packFile(folder, language).replace(CHAPTER, chapter.id()), force),
                folder.resolve(chapter.id()),
                chapter.files(),
                force);
    }

    /** One more chapter, at the end of a pack. A chapter that was made from a file of the same name is made again. */
    public static List<Path> add(Path folder, Pack pack, ProgramChapter.Made chapter, boolean force) {
        String id = Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1
                        ? chapter.id()
                        : chapter.id()
                                        .substring(
                                                0,
                                                Math.min(
                                                        LONGEST_STEM,
                                                        chapter.id().length())) + "-" + n)
                .filter(name -> (!pack.chapters().contains(name) && Files.notExists(folder.resolve(name)))
                        || chapter.files().keySet().stream()
                                .anyMatch(file -> file.endsWith(".java")
                                        && Files.exists(folder.resolve(name).resolve(file))))
                .findFirst()
                .orElseThrow();
        String listed =
                pack.chapters().contains(id) ? pack.folder().require(Pack.FILE) : ChapterList.with(pack.folder(), id);
        return write(UserFile.of(folder.resolve(Pack.FILE), listed, true), folder.resolve(id), chapter.files(), force);
    }

    private static String packFile(Path folder, String language) {
        return TEMPLATE.require(language + "/pack.yaml")
                .replace("{id}", id(folder))
                .replace("{title}", Json.GSON.toJson(name(folder)));
    }

    private static String name(Path folder) {
        return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    }

    private static List<Path> write(UserFile list, Path chapter, Map<String, String> contents, boolean force) {
        List<UserFile> files = new ArrayList<>(List.of(list));
        contents.forEach((name, text) -> files.add(UserFile.of(chapter.resolve(name), text, force)));
        List<Path> newFolders = Stream.iterate(
                        chapter.toAbsolutePath(), path -> path != null && Files.notExists(path), Path::getParent)
                .toList();
        try {
            Files.createDirectories(chapter);
            UserFile.writeAll(files);
        } catch (IOException e) {
            throw TextFile.trouble(chapter.toString(), e);
        } finally {
            // Only those that are still empty go.
            newFolders.forEach(path -> path.toFile().delete());
        }
        return files.stream().map(UserFile::path).toList();
    }

    /** Progress is kept by id, and two instructors may well give their folders one name. */
    private static String id(Path folder) {
        String stem = name(folder)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return (stem.isEmpty() ? "pack" : stem.substring(0, Math.min(LONGEST_STEM, stem.length()))) + "-"
                + HexFormat.of().toHexDigits((short) new Random().nextInt());
    }
}

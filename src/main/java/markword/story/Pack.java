package markword.story;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import markword.lock.Profile;
import markword.text.Languages;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/**
 * A list of chapters: the built-in story, an instructor's own, or a playlist of both. A chapter is read when asked for.
 *
 * @param titles by language, or under "" for all
 * @param pins the first of these that is here is what every chapter is played on, if it is true there
 * @param sideRooms those of its chapters that play passes by. Each opens off the one on the main road before it
 * @param labs the labs that a step may name
 */
public record Pack(
        String id,
        Map<String, String> titles,
        Folder folder,
        List<String> languages,
        List<Profile> pins,
        List<String> chapters,
        List<String> sideRooms,
        List<String> labs) {
    public static final int MOST_CHAPTERS = 200;
    public static final List<String> PLAYLISTS = List.of("workshop", "half-day", "interview");
    public static final String ENDLESS = "endless";
    /** The name by which the story is asked for, where another pack is the default. */
    public static final String STORY = "story";

    public static final String FILE = "pack.yaml";
    static final String[] KEYS = {"id", "title", "languages", "jvm", "chapters", "side-rooms"};

    /** A folder, or else the name of a playlist that comes with the game; with neither, the story. */
    public static Folder folder(@Nullable String named) {
        if (named == null || (named.equals(STORY) && !isAnotherPack(Path.of(STORY)))) {
            return Folder.STORY;
        }
        Path path = TextFile.path(named);
        if (path.endsWith(FILE) && Files.isRegularFile(path)) {
            return new Folder.OnDisk(path.resolveSibling(""));
        }
        if (!Files.exists(path.resolve(FILE)) && PLAYLISTS.contains(named)) {
            return playlistFolder(named);
        }
        if (!Files.exists(path.resolve(FILE))) {
            throw new UserError("pack.not-a-pack", named);
        }
        return new Folder.OnDisk(path);
    }

    /** In a checkout, the folder of that name is the story itself. */
    private static boolean isAnotherPack(Path path) {
        return Files.exists(path.resolve(FILE)) && Files.notExists(path.resolve("common"));
    }

    public static Pack read(Folder folder, List<String> labs) {
        Faults faults = new Faults();
        Pack pack = read(folder, labs, faults);
        faults.raise();
        return pack;
    }

    public static Pack read(Folder folder, List<String> labs, Faults faults) {
        YamlNode.Mapping fields = YamlNode.read(folder, FILE).fields(faults, KEYS);
        String id = faults.attempt(() -> fields.need("id").id()).orElse("");
        List<String> languages = faults.each(fields.get("languages"), language -> language.oneOf(Languages.all()));
        List<Profile> pins = faults.each(fields.get("jvm"), node -> node.oneOf(Profile.values()));
        YamlNode list = fields.need("chapters").fromOneTo(MOST_CHAPTERS);
        Set<String> seen = new HashSet<>();
        List<String> chapters = faults.each(Optional.of(list), node -> {
            if (!seen.add(node.id())) {
                throw node.fault("pack.twice", node.id());
            }
            if (!folder.equals(Folder.STORY) && !has(folder, node.id()) && !has(Folder.STORY, node.id())) {
                UserError missing = new UserError("pack.no-chapter", node.id());
                throw node.fault(Spelling.corrected(missing, node.id(), read(Folder.STORY, labs).chapters)
                        .orElse(missing));
            }
            return node.id();
        });
        List<String> sideRooms = faults.each(
                fields.get("side-rooms"),
                room -> room.oneOf(chapters.subList(Math.min(1, chapters.size()), chapters.size())));
        Map<String, String> titles = fields.get("title")
                .flatMap(title -> faults.attempt(title::byLanguage))
                .orElse(Map.of());
        return new Pack(
                id, titles, folder, languages.isEmpty() ? Languages.all() : languages, pins, chapters, sideRooms, labs);
    }

    private static boolean has(Folder folder, String chapter) {
        return folder.read(chapter + "/chapter.yaml").isPresent();
    }

    /** All the Java that it brings. What cannot be read cannot be run. */
    public List<MarkedSource> ownSources() {
        return chapters.stream()
                .filter(id -> !isStory())
                .flatMap(id -> new Faults().attempt(() -> chapter(id, new Faults())).stream())
                .filter(chapter -> !chapter.builtIn())
                .flatMap(chapter -> chapter.sources().stream())
                .toList();
    }

    public String title(String language) {
        return Stream.of(language, "", languages.get(0))
                .map(titles::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(id);
    }

    /** The files that it is made of, by their names inside it. Whatever else lies in its folder is left out. */
    public Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>(Map.of(FILE, folder.require(FILE)));
        for (Chapter own : chapters.stream()
                .filter(chapter -> has(folder, chapter))
                .map(this::chapter)
                .toList()) {
            own.languages().forEach(own::prose);
            Stream.of(
                            Stream.of("chapter.yaml"),
                            own.languages().stream().map(language -> language + ".md"),
                            own.sources().stream().map(source -> source.source().fileName()))
                    .flatMap(names -> names)
                    .map(name -> own.id() + "/" + name)
                    .forEach(name -> files.put(name, folder.require(name)));
        }
        return files;
    }

    public List<String> mainRoad() {
        return chapters.stream().filter(chapter -> !sideRooms.contains(chapter)).toList();
    }

    /** The chapter on the main road that comes after any chapter. */
    public Optional<String> next(String chapter) {
        return after(chapter).filter(later -> !sideRooms.contains(later)).findFirst();
    }

    public List<String> roomsAfter(String chapter) {
        return after(chapter).takeWhile(sideRooms::contains).toList();
    }

    private Stream<String> after(String chapter) {
        return chapters.stream().skip(chapters.indexOf(chapter) + 1L);
    }

    public boolean isStory() {
        return folder.equals(Folder.STORY);
    }

    /** Whether it is the story, or a playlist that comes with the game. */
    public boolean isBuiltIn() {
        return folder instanceof Folder.Packed;
    }

    public Pack story() {
        return isStory() ? this : read(Folder.STORY, labs);
    }

    public static Pack playlist(String id, List<String> labs) {
        return read(playlistFolder(id), labs);
    }

    private static Folder playlistFolder(String id) {
        return new Folder.Packed("playlists/" + id + "/");
    }

    /** What must be added to a command to make it about this pack. */
    public String option() {
        String named = folder instanceof Folder.OnDisk disk ? disk.root().toString() : id;
        if (isStory()) {
            return "";
        }
        return " --pack " + (named.isEmpty() ? "." : Spelling.quoted(named));
    }

    /** The id of a chapter that the player named, or gave the number of. */
    public String find(String named) {
        String typed = Spelling.fold(named);
        if (!chapters.contains(typed) && typed.matches("[1-9]\\d{0,2}") && Integer.parseInt(typed) <= chapters.size()) {
            return inOrderOfNumber().get(Integer.parseInt(typed) - 1);
        }
        if (!chapters.contains(typed)) {
            throw Spelling.unknown("error.no-chapter", named, chapters);
        }
        return typed;
    }

    public Chapter chapter(String chapter) {
        Faults faults = new Faults();
        Chapter read = chapter(chapter, faults);
        faults.raise();
        return read;
    }

    public Chapter chapter(String chapter, Faults faults) {
        ChapterReader reader = new ChapterReader(faults, labs);
        if (!has(folder, chapter)) {
            return reader.read(Folder.STORY, chapter, Languages.all());
        }
        // With no list of languages, a chapter is in those that it has a file for.
        List<String> written = isStory() || languages.size() < Languages.all().size()
                ? languages
                : languages.stream()
                        .filter(language ->
                                folder.read(chapter + "/" + language + ".md").isPresent())
                        .toList();
        return reader.read(folder, chapter, written.isEmpty() ? List.of(Languages.FIRST) : written);
    }

    /** A chapter's one number, counted from 1: the main road comes first, and then the side rooms. */
    public int number(String chapter) {
        return inOrderOfNumber().indexOf(chapter) + 1;
    }

    private List<String> inOrderOfNumber() {
        return Stream.concat(mainRoad().stream(), chapters.stream().filter(sideRooms::contains))
                .toList();
    }

    /** Whether a name means the tapes that the game makes up, and no chapter of this pack. */
    public boolean meansEndless(@Nullable String named) {
        return named != null && Spelling.fold(named).equals(ENDLESS) && !chapters.contains(ENDLESS);
    }
}

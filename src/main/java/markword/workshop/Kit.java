package markword.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import markword.jvm.Flags;
import markword.jvm.Jdks;
import markword.jvm.RuntimeSource;
import markword.story.Pack;
import markword.text.Scratch;
import markword.text.TextFile;
import markword.text.UserError;
import markword.text.UserFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** One zip file that plays where there is no Java: the game, a launcher and a runtime. */
public final class Kit {
    private static final Set<PosixFilePermission> PROGRAM = PosixFilePermissions.fromString("rwxr-xr-x");
    private static final Set<PosixFilePermission> DATA = PosixFilePermissions.fromString("rw-r--r--");

    /** It leaves a prompt open in the kit's folder, for the hand-in. */
    private static final String PLAYLIST_LAUNCHER = """
            @echo off
            cd /d "%~dp0"
            call "%~dp0markword.cmd" OPTION
            cmd /k
            """;

    private Kit() {}

    /**
     * Returns its size in bytes.
     *
     * @param pack what every command is about, unless it is told otherwise
     */
    public static long write(RuntimeSource source, Pack pack, Jdks here, Path file, boolean force) {
        Path jar = Flags.location(Kit.class);
        if (!Files.isRegularFile(jar)) {
            throw new UserError("kit.no-jar");
        }
        UserFile.of(file, "", force).requireRoom();
        Map<String, String> packFiles = pack.isBuiltIn() ? Map.of() : pack.files();
        try (Scratch folder = Scratch.folder()) {
            Path scratch = folder.path();
            source.cut(scratch.resolve("runtime"), here, folder::writtenBy);
            Path zip = scratch.resolve("draft");
            try (FileSystem kit =
                    FileSystems.newFileSystem(zip, Map.of("create", true, "enablePosixFileAttributes", true))) {
                addLaunchers(kit, source.isForWindows(), pack);
                for (Map.Entry<String, String> each : packFiles.entrySet()) {
                    add(kit, "pack/" + each.getKey(), each.getValue().getBytes(UTF_8), DATA);
                }
                add(kit, "markword.jar", Files.readAllBytes(jar), DATA);
                add(kit, "LICENSE", resource("LICENSE").getBytes(UTF_8), DATA);
                addRuntime(kit, scratch);
            }
            new UserFile(file, ByteBuffer.wrap(Files.readAllBytes(zip)), existing -> force).write();
            return Files.size(zip);
        } catch (IOException e) {
            throw TextFile.trouble(file.toString(), e);
        }
    }

    private static void addLaunchers(FileSystem kit, boolean forWindows, Pack pack) throws IOException {
        String playlist = pack.isStory() ? "" : pack.id();
        if (!forWindows) {
            add(
                    kit,
                    "markword",
                    withLineEnds(withPack(resource("markword"), pack.isBuiltIn() ? playlist : "$root/pack"), "\n"),
                    PROGRAM);
            return;
        }
        add(
                kit,
                "markword.cmd",
                withLineEnds(withPack(resource("markword.cmd"), pack.isBuiltIn() ? playlist : "%~dp0pack"), "\r\n"),
                PROGRAM);
        for (String name : pack.isStory() ? Pack.PLAYLISTS : List.of("lesson")) {
            add(
                    kit,
                    name + ".cmd",
                    withLineEnds(
                            PLAYLIST_LAUNCHER.replace("OPTION", pack.isStory() ? "--pack " + name : "play"), "\r\n"),
                    PROGRAM);
        }
    }

    private static String withPack(String launcher, String pack) {
        return launcher.replace("MARKWORD_KIT_PACK=\"", "MARKWORD_KIT_PACK=" + pack + "\"");
    }

    /** The links among its licences become files, which any system can unzip. */
    private static void addRuntime(FileSystem kit, Path scratch) throws IOException {
        try (Stream<Path> files = Files.walk(scratch.resolve("runtime"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name =
                        FilenameUtils.separatorsToUnix(scratch.relativize(file).toString());
                add(
                        kit,
                        name,
                        Files.readAllBytes(file),
                        name.matches("runtime/(bin/.*|lib/jspawnhelper|lib/jexec)") ? PROGRAM : DATA);
            }
        }
    }

    private static void add(FileSystem kit, String name, byte[] bytes, Set<PosixFilePermission> permissions)
            throws IOException {
        Path entry = kit.getPath("/", name);
        Files.createDirectories(entry.getParent());
        Files.setPosixFilePermissions(Files.write(entry, bytes), permissions);
    }

    private static String resource(String name) throws IOException {
        return IOUtils.resourceToString("/kit/" + name, UTF_8);
    }

    private static byte[] withLineEnds(String text, String end) {
        return text.lines().collect(joining(end, "", end)).getBytes(UTF_8);
    }
}

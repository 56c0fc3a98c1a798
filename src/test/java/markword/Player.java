package markword;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import markword.cli.Main;
import markword.cli.context.Host;
import markword.jvm.Jdk;
import markword.lab.LabId;
import markword.lock.Move;
import markword.script.Script;
import markword.script.Words;
import markword.story.Chapter;
import markword.story.Folder;
import markword.story.Pack;
import markword.story.Step;

/** Runs the game in this process, as a player with a home folder of their own. */
public final class Player {
    public record Run(int status, String out, String err) {
        public List<JsonObject> json() {
            return out.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }

        /** The output with its line breaks undone, for finding a sentence in. */
        public String text() {
            return out.replaceAll("\\s+", " ");
        }
    }

    /** JUnit would warn of the link to the shared cache each time that it deletes a home. */
    private static final Logger DELETIONS = Logger.getLogger("org.junit.jupiter.api.io");

    static {
        DELETIONS.setLevel(Level.SEVERE);
    }

    public final Path home;
    public Charset charset = UTF_8;
    public final Map<String, String> environment = new HashMap<>();

    public Player(Path home) {
        this.home = home;
        environment.putAll(Map.of("MARKWORD_HOME", home.toString(), "LANG", "en_US.UTF-8"));
        Optional.ofNullable(System.getenv("MARKWORD_JDKS")).ifPresent(jdks -> environment.put("MARKWORD_JDKS", jdks));
        // What probing and patching made is shared, or every test would do both again.
        Machines.HERE.allInstalled();
        try (Stream<Path> findings = Files.list(Machines.CACHE)) {
            Files.createDirectories(home.resolve("cache"));
            Path patched = home.resolve("cache/patched");
            if (Files.notExists(patched)) {
                Files.createSymbolicLink(patched, Files.createDirectories(Machines.CACHE.resolve("patched")));
            }
            for (Path finding : findings.filter(Files::isRegularFile).toList()) {
                Files.copy(
                        finding,
                        home.resolve("cache").resolve(finding.getFileName()),
                        StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Player withOnly(int feature) {
        return with("MARKWORD_JDKS", Machines.jdk(feature).home().toString());
    }

    public Player withOnly(Jdk jdk) {
        return with("MARKWORD_JDKS", jdk.home().toString());
    }

    public Player with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    public Run run(String... args) {
        return type("", args);
    }

    public Run type(String input, String... args) {
        return feed(input.getBytes(UTF_8), args);
    }

    public Run feed(byte[] input, String... args) {
        return start(new ByteArrayInputStream(input), new ByteArrayOutputStream(), args);
    }

    /** Answers each prompt, given all that has been shown since the last. A null ends the input. */
    public Run converse(UnaryOperator<String> answer, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InputStream typist = new InputStream() {
            private int seen;

            @Override
            public int read() {
                throw new UnsupportedOperationException("a line at a time");
            }

            @Override
            public int read(byte[] into, int at, int most) {
                String shown = out.toString(UTF_8);
                String line = answer.apply(shown.substring(seen));
                seen = shown.length();
                return line == null ? -1 : new ByteArrayInputStream((line + "\n").getBytes(UTF_8)).read(into, at, most);
            }
        };
        return start(typist, out, args);
    }

    /** Plays a chapter to its end, as {@link Solving} does. */
    public Run solve(String moves, String... command) {
        return converse(new Solving(moves, command), command);
    }

    private Run start(InputStream in, ByteArrayOutputStream out, String... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(new Host(environment, in, out, err, false, charset), args);
        assertThat(err.toString(UTF_8)).doesNotContain("fault of its own");
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public static Pack story() {
        return Pack.read(Folder.STORY, LabId.names());
    }

    public static List<Move> moves(String commaSeparated) {
        return Script.parse("test", commaSeparated.replace(',', '\n'), Words.parser())
                .moves();
    }

    /** The solutions of some chapters, a move on each line. */
    public static String solutions(List<String> chapters) {
        return chapters.stream()
                .map(story()::chapter)
                .flatMap(chapter -> Stream.concat(
                        chapter.play().stream()
                                .map(play -> Script.of("", play.solution()).text()),
                        chapter.steps(Step.Break.class).stream()
                                .map(round -> String.join("\n", round.solution()) + "\n")))
                .collect(joining());
    }

    /** A program has no recording, so it needs a JDK that locks as its chapter says. */
    public static boolean canPlay(String id, int feature) {
        Chapter chapter = story().chapter(id);
        return !chapter.kind().hasProgram()
                || chapter.profiles().stream()
                        .anyMatch(profile -> Machines.HERE
                                .installed(Machines.jdk(feature), profile)
                                .isPresent());
    }
}

package markword;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.check.RuleTable;
import markword.lab.LabId;
import markword.program.Programs;
import markword.story.Pack;
import markword.text.Languages;
import markword.text.Texts;
import markword.workshop.Handout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The docs that make claims a run can check. */
class DocsTest {

    @Test
    void theTransitionTableIsTheOneThatTheRulesGive() throws IOException {
        assertThat(Files.readString(Path.of("docs/rules.md")))
                .as("paste in the output of `markword rules`")
                .contains(RuleTable.markdown(new Texts("en")));
    }

    /** To accept a change, run with {@code -Dmarkword.accept=true}. {@code check} holds the answers against real JVMs. */
    @ParameterizedTest
    @ValueSource(strings = {"workshop", "half-day"})
    void theHandoutsAreThoseThatThePlaylistGives(String playlist) throws IOException {
        for (String language : Languages.all()) {
            for (boolean key : List.of(false, true)) {
                Path file = Path.of("docs/handouts", playlist + (key ? "-key." : ".") + language + ".md");
                String made = Handout.markdown(Pack.playlist(playlist, LabId.names()), new Texts(language), key);
                if (Boolean.getBoolean("markword.accept")) {
                    Files.createDirectories(file.getParent());
                    Files.writeString(file, made);
                }
                assertThat(file).content(UTF_8).isEqualTo(made);
                assertThat(made.contains("[x]")).isEqualTo(key);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/workshop.md", "docs/zh-Hans/workshop.md"})
    void theTimetablesHaveEveryChapterInOrderAndNoGaps(String page) throws IOException {
        List<String> chapters = new ArrayList<>();
        List<Integer> lengths = new ArrayList<>();
        int now = 0;
        for (MatchResult row : Pattern.compile("(?m)^\\| (\\d+)–(\\d+) \\|([^|]*)")
                .matcher(Files.readString(Path.of(page)))
                .results()
                .toList()) {
            if (row.group(1).equals("0") && now > 0) {
                lengths.add(now);
                now = 0;
            }
            assertThat(Integer.parseInt(row.group(1))).isEqualTo(now);
            now = Integer.parseInt(row.group(2));
            Pattern.compile("`([a-z-]+)`").matcher(row.group(3)).results().forEach(id -> chapters.add(id.group(1)));
        }
        lengths.add(now);
        assertThat(lengths).containsExactly(90, 240);
        assertThat(chapters)
                .isEqualTo(Stream.of("workshop", "half-day")
                        .flatMap(id -> Pack.playlist(id, LabId.names()).mainRoad().stream())
                        .toList());
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        try (Stream<Path> files = Stream.concat(Files.walk(Path.of("docs")), Files.list(Path.of(".")))) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                for (MatchResult link : Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)")
                        .matcher(Files.readString(page))
                        .results()
                        .toList()) {
                    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                    assertThat(target).as(page.toString()).exists();
                    if (!link.group(2).isEmpty()) {
                        assertThat(anchors(target))
                                .as("%s, from %s", target, page)
                                .contains(link.group(2));
                    }
                }
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceAll("[^\\p{L}\\p{N} -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    @Test
    void theReadmesDeadlockIsOneThatWatchDraws(@TempDir Path home) throws IOException {
        String file = Programs.file(home, "Tea.java", """
                class Tea {
                    static final Object kettle = new Object(), teapot = new Object();
                    static final java.util.concurrent.Phaser both = new java.util.concurrent.Phaser(2);
                    static void pour(Object first, Object second) { synchronized (first) { both.arriveAndAwaitAdvance();
                        synchronized (second) { }
                    } }
                    public static void main(String[] args) {
                        new Thread(() -> pour(kettle, teapot), "brewer").start();
                        new Thread(() -> pour(teapot, kettle), "pourer").start();
                    }
                }""");
        assertThat(new Player(home).run("watch", file).out()).contains(readmeBlock("Tea.java:"));
    }

    private static String readmeBlock(String having) throws IOException {
        return Stream.of(Files.readString(Path.of("README.md")).split("```(text\n)?"))
                .filter(block -> block.contains(having))
                .findFirst()
                .orElseThrow();
    }
}

package markword.story;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import markword.Player;
import markword.lab.LabId;
import markword.lock.Profile;
import markword.text.Languages;
import markword.text.Spelling;
import markword.text.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manners of the built-in story. */
class StoryTest {
    private static final Pack STORY = Player.story();
    private static final Texts ENGLISH = new Texts("en");
    private static final int SCREENFUL = 80;

    private static long words(String text) {
        return Stream.of(text.split("\\s+"))
                .filter(word -> word.matches(".*\\p{L}.*"))
                .count();
    }

    @Test
    void threeLabsNeverComeInARow() {
        String kinds = STORY.mainRoad().stream()
                .map(id -> STORY.chapter(id).kind().id())
                .collect(joining(" "));
        assertThat(STORY.chapters()).hasSize(62);
        assertThat(STORY.mainRoad()).hasSize(20).element(6).isEqualTo("overdraft");
        assertThat(kinds).doesNotContain("lab lab lab");
    }

    @Test
    void noScreenHasMuchMoreThanEightyWordsOfProse() {
        for (String id : STORY.chapters()) {
            Chapter chapter = STORY.chapter(id);
            Prose prose = chapter.prose("en");
            prose.sections()
                    .forEach(section -> assertThat(words(section.text()))
                            .as(id + " " + section.key())
                            .isLessThanOrEqualTo(SCREENFUL));
            for (Profile profile : chapter.profiles()) {
                assertThat(words(prose.text("debrief", profile) + " " + prose.text("interview", profile)))
                        .as(id)
                        .isLessThanOrEqualTo(SCREENFUL);
            }
        }
    }

    @Test
    void theTwentyProgramsAreShortAndOnlyTheFirstThreeMayBeWonWithoutThought() {
        List<Chapter> programs = STORY.chapters().stream()
                .map(STORY::chapter)
                .filter(chapter -> chapter.kind() == Chapter.Kind.PROGRAM)
                .toList();
        assertThat(programs)
                .hasSize(20)
                .allSatisfy(
                        chapter -> assertThat(chapter.sources().get(0).text().lines())
                                .hasSizeBetween(15, 45)
                                .allMatch(line -> line.length() <= 72));
        assertThat(programs.stream().flatMap(chapter -> chapter.steps(Step.Repair.class).stream()))
                .allMatch(repair -> repair.patches().size() == 3);
        for (Chapter chapter : programs) {
            List<Step.Shortcut> allowed =
                    programs.indexOf(chapter) < 3 ? List.of(Step.Shortcut.TURNS, Step.Shortcut.LUCK) : List.of();
            assertThat(chapter.steps(Step.Break.class))
                    .as(chapter.id())
                    .allMatch(round -> allowed.containsAll(round.shortcuts()));
        }
    }

    @Test
    void fewerThanAHundredWordsComeBeforeTheFirstMove(@TempDir Path home) {
        String opening = new Player(home).run().out();
        assertThat(words(opening.substring(0, opening.indexOf("\n> ")))).isLessThan(100);
    }

    @Test
    void everyLabIsInAChapterAndEveryPuzzlesSolutionIsAtPar() {
        List<Chapter> chapters = STORY.chapters().stream().map(STORY::chapter).toList();
        assertThat(chapters.stream()
                        .flatMap(chapter -> chapter.steps(Step.Experiment.class).stream())
                        .map(Step.Experiment::lab))
                .containsExactlyInAnyOrderElementsOf(LabId.names());
        assertThat(chapters.stream().flatMap(chapter -> chapter.play().stream()))
                .allSatisfy(play -> assertThat(play.solution()).hasSize(play.par()));
    }

    @ParameterizedTest
    @CsvSource({
        "zh_CN.UTF-8, zh-Hans",
        "zh_SG, zh-Hans",
        "zh_TW.Big5, zh-Hant",
        "zh-Hant-CN, zh-Hant",
        "zh_HK, zh-Hant",
        "zh-hans, zh-Hans",
        "en_GB, en"
    })
    void aLocaleChoosesItsLanguage(String locale, String language) {
        assertThat(Languages.of(locale)).hasValue(language);
    }

    /** A command is known by its whole line, so it may share a word with the moves. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void noWordMeansTwoThings(boolean commands) {
        List<String> keys = ENGLISH.templates().keySet().stream()
                .filter(key -> key.startsWith("word.")
                        && !Set.of("word.boss", "word.question").contains(key))
                .filter(key -> key.startsWith("word.order.") == commands)
                .toList();
        assertThat(keys.stream()
                        .flatMap(key -> Languages.spellings(key).stream()
                                .map(Spelling::fold)
                                .distinct()))
                .doesNotHaveDuplicates();
    }
}

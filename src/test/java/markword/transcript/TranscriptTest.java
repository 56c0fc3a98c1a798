package markword.transcript;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import markword.Player;
import markword.story.Pack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Everything that a player can see, held against the files in {@code src/test/resources/transcripts}. To accept a
 * change, run with {@code -Dmarkword.accept=true} and read the diff.
 */
class TranscriptTest {
    private static final String ORDERS = """
            undo, why, compare, again, 9, entr, hnit, dance, exit, rival, help, look, bits, goal, hint, hint, hint, \
            solution, talk boss, talk boss, talk rival, talk third, talk me, talk cat, ask, ask cas, ask lok record, \
            ask zebra, naps, nap, sheet, save, , 1, map, why, rival enter, undo, rival enter, 1, look, look ledger, \
            look door, third spin, talk boss, compare, undo, restart, chapters, quit""";
    private static final String SANDBOX = """
            hash, enter, again, enter ledger, rival enter Account.class, rival enter, third enter ledger, wait ledger, \
            third notifyall ledger, third throw, exit, gc, deflate, sleep, third interrupt me, notify ledger, look, \
            enter Account.class, talk boss, goal, hint, map, naps, save HOME/game.moves, play 2, skip, quit""";
    private static final String SCRIPT =
            "# Watch.\nenter\nhash # There.\nexit\ncompete\nrival wait\nnotify\ngc\nthrow\n";

    @TempDir
    Path home;

    static Stream<Arguments> chapters() {
        Stream<Arguments> all = Player.story().chapters().stream()
                .filter(id -> otherPrograms().noneMatch(id::equals))
                .map(id -> Arguments.of(id, 17, "en"));
        return Stream.of(
                        all,
                        Stream.of(
                                        "door",
                                        "birthdays",
                                        "out-of-favour",
                                        "floor-plan",
                                        "bulk",
                                        "new-boss",
                                        "small-office",
                                        "interns")
                                .map(id -> Arguments.of(id, 25, "en")),
                        Stream.of(Arguments.of("nap", 17, "zh-Hans"), Arguments.of("cas", 17, "zh-Hant")))
                .flatMap(group -> group);
    }

    @ParameterizedTest
    @MethodSource("chapters")
    void aChapter(String id, int feature, String language) throws IOException {
        Transcript transcript = new Transcript(home, feature);
        transcript.play(Player.solutions(List.of(id)), "play", id, "--lang", language);
        transcript.assertIs("chapters/" + id + "." + feature + "." + language);
    }

    static Stream<String> otherPrograms() {
        Pack story = Player.story();
        return story.chapters().stream()
                .filter(id -> story.chapter(id).kind().hasProgram())
                .filter(id -> !List.of("overdraft", "transfer", "the-queue", "sign-in")
                        .contains(id));
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("otherPrograms")
    void aProgram(String id) throws IOException {
        aChapter(id, Player.canPlay(id, 17) ? 17 : 25, "en");
    }

    @Test
    void everyOrderAtThePrompt() throws IOException {
        Transcript transcript = new Transcript(home, 17);
        transcript.type(ORDERS.replace(", ", "\n"), "play door");
        transcript.type(SANDBOX.replace(", ", "\n"), "sandbox");
        transcript.type("", "run HOME/game.moves");
        transcript.assertIs("prompt");
    }

    @Test
    void goalsThatAreMissed() throws IOException {
        Transcript transcript = new Transcript(home, 17);
        transcript.type("enter ledger\n\ngoal\n", "play rival");
        transcript.type("enter\nhash\n\nenter ledger\nhash ledger\nrival enter\nwait\n", "play solo");
        transcript.type("gc\n\ngc\ngc\ngoal\n", "play birthdays");
        transcript.type("enter\nrival enter\n\nundo\nexit\nrival enter\nspin\ngiveup\n\n", "play door");
        transcript.assertIs("goals");
    }

    @Test
    void commandsThatPlayScripts() throws IOException {
        Transcript transcript = new Transcript(home, 25);
        Files.writeString(home.resolve("a.moves"), SCRIPT);
        for (String command :
                List.of("run", "run --plain", "run --json", "run --jvm heavy", "compare", "compare --json", "export")) {
            transcript.type("", command + " HOME/a.moves");
        }
        transcript.type("\n\n\nb\n\n\nq\n", "replay HOME/a.moves");
        transcript.type(Player.solutions(List.of("door")) + "rival exit\n", "run --chapter door -");
        transcript.type("enter\n", "run --chapter door -");
        transcript.type("enter\nexit\nexit\n", "run --json --chapter door -");
        transcript.assertIs("scripts");
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lists  | --help; run --help; report --help; ply; run --jsn; doctor; doctor --json; chapters; chapters --json; lab; lab --json; myths; myths --json; ask thin
            myths  | myths 1; myths only-up --json; myths 12; myths volatile-increment; myths wide-header --json; myths thin-spins --jvm compact
            labs   | lab layout --json; lab bytecode --json; lab guard --json; lab cas --json; lab readers --json; lab price --json; lab virtual --json; lab readers --plain; lab spin
            decode | decode 0x1 0x5 0x00007f2190119805 0x00007f2190009905 0x00007f1122334452; decode --json 0x1234560001 0x0; decode 0xff00
            packs  | new HOME/pack; check HOME/pack; check --json HOME/pack; chapters --pack HOME/pack; check HOME; record HOME
            """)
    void commandsThatAskNothing(String name, String commands) throws IOException {
        Transcript transcript = new Transcript(home, 17);
        for (String command : commands.split("; ")) {
            transcript.type("", command);
        }
        transcript.assertIs(name);
    }

    @Test
    void aWorkshopsRound() throws IOException {
        Transcript transcript = new Transcript(home, 17);
        Files.createDirectory(home.resolve("in"));
        for (String id : List.of("door", "spin", "lost-update")) {
            new Transcript(home, 17).play(Player.solutions(List.of(id)), "play", id, "--pack", "workshop");
        }
        transcript.type("hint\n", "play nap --pack workshop");
        transcript.type("", "sheet --pack workshop");
        transcript.type("", "sheet HOME/sheet.md --pack workshop");
        transcript.type("", "hand-in --pack workshop --name Ada --out HOME/in/ada.json");
        transcript.type("", "report HOME/in --pack workshop --csv HOME/r.csv --html HOME/r.html");
        transcript.type("", "report HOME/in --json");
        for (String file : List.of("sheet.md", "r.csv", "r.html")) {
            transcript.attach(file);
        }
        transcript.assertIs("workshop");
    }
}

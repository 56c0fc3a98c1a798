package markword.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import markword.Machines;
import markword.Player;
import markword.game.Game;
import markword.game.tools.Comparison;
import markword.header.MarkWord;
import markword.jvm.Flags;
import markword.jvm.InstalledJvm;
import markword.jvm.Jvm;
import markword.lock.Profile;
import markword.lock.Reading;
import markword.script.Script;
import markword.stage.LiveStage;
import markword.stage.Recordings;
import markword.stage.Stage;
import markword.text.Texts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExportTest {
    /** Every verb that can be exported, and each way of getting the lock. */
    private static final List<String> SCRIPTS = List.of(
            "enter, exit, rival spin, spin, rival exit, hash, gc, rival spin, rival giveup, wait, rival notifyall, rival throw, enter ledger, sleep, third interrupt me, exit, exit",
            "hash ledger, enter, enter ledger, enter, notify, throw, rival interrupt me, wait, rival notify ledger, compete Account.class");

    @TempDir
    Path folder;

    @Tag("long")
    @ParameterizedTest
    @MethodSource("markword.Machines#all")
    void anExportCompilesAndSeesWhatTheGameSees(InstalledJvm installed) throws Exception {
        for (String moves : SCRIPTS) {
            Script script = Script.of("test", Player.moves(moves));
            String program = JavaExport.of(script, installed.jvm(), new Texts("en"));
            Path source = Files.writeString(folder.resolve("Moves.java"), program);
            assertThat(ToolProvider.getSystemJavaCompiler()
                            .run(
                                    null,
                                    null,
                                    null,
                                    "--release",
                                    "8",
                                    "-Xlint:-options",
                                    "-cp",
                                    Flags.classPath(),
                                    source.toString()))
                    .isZero();

            String advice = program.lines()
                    .filter(line -> line.startsWith("//   java "))
                    .findFirst()
                    .orElseThrow();
            assertThat(advice).contains("--sun-misc-unsafe-memory-access=allow");
            List<String> command = new ArrayList<>(
                    List.of(installed.jdk().java().toString(), "-cp", Flags.classPath() + File.pathSeparator + folder));
            command.addAll(
                    List.of(advice.substring(advice.lastIndexOf("\" ") + 2).split(" ")));
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            try {
                String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
                List<String> seen = Pattern.compile("0x(\\p{XDigit}{16})  (\\w+)")
                        .matcher(printed)
                        .results()
                        .map(match -> match.group(2)
                                + Comparison.contents(new MarkWord(
                                        HexFormat.fromHexDigitsToLong(match.group(1)),
                                        installed.jvm().layout())))
                        .toList();
                assertThat(seen).as(printed).isEqualTo(inTheGame(script, installed));
            } finally {
                process.destroyForcibly();
            }
        }
    }

    @Test
    void anExportRefusesAJvmThatLocksInAnotherWay() throws Exception {
        Jvm compact = Recordings.reference(Profile.COMPACT);
        Path source = Files.writeString(
                folder.resolve("Moves.java"),
                JavaExport.of(Script.of("test", Player.moves("enter")), compact, new Texts("en")));
        Process process = new ProcessBuilder(
                        Machines.jdk(17).java().toString(), "-cp", Flags.classPath(), source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("JDK 25")
                .doesNotContain("me enter");
        assertThat(process.waitFor()).isOne();
    }

    private static List<String> inTheGame(Script script, InstalledJvm installed) {
        try (Stage stage = new LiveStage(installed)) {
            Game game = new Game(stage);
            List<Reading> readings = new ArrayList<>(List.of(game.reading()));
            script.moves().forEach(move -> readings.add(game.play(move).last().now()));
            return readings.stream()
                    .flatMap(
                            reading -> Comparison.locks(script.moves()).stream().map(reading::word))
                    .map(word -> word.state().id() + Comparison.contents(word))
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'enter, deflate', stdin:2: `deflate` cannot",
        "'enter, rival enter, third enter, exit', stdin:4: This move cannot"
    })
    void deflateAndRacesAreDeclinedWithAReason(String moves, String reason) {
        Player.Run run = new Player(folder).type(moves.replace(',', '\n'), "export", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason);
    }
}

package markword.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import markword.Machines;
import markword.Player;
import markword.lock.Profile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A workshop's round: learners play, hand in, and the instructor reads the report. */
class RoundTest {
    /** Version 1, as it was released. It must open in every later release. */
    private static final String VERSION_1 = """
            {"format":"markword-hand-in","version":1,"name":"NAME","pack":"workshop",\
            "chapters":[{"id":"door","started":true,"done":true,"moves":4,"par":3,"hints":1,"solution":false},{"id":"rival","started":true,"done":false,"moves":0,"par":0,"hints":3,"solution":true}],\
            "predictions":[{"chapter":"door","concept":"thin","question":"thin-unlocked","said":"thin","seen":"unlocked","profile":"stack","jdk":21}]}
            """;

    @TempDir
    Path folder;

    private Path inbox;
    private Player instructor;

    @BeforeEach
    void start() throws IOException {
        inbox = Files.createDirectory(folder.resolve("in"));
        instructor = new Player(folder.resolve("instructor"));
    }

    private void receive(String file, String name) throws IOException {
        Files.writeString(inbox.resolve(file), VERSION_1.replace("NAME", name));
    }

    private Player.Run learn(String name, String typed) {
        Player learner = new Player(folder.resolve(name));
        learner.type(typed, "--pack", "workshop");
        return learner.run(
                "hand-in",
                "--pack",
                "workshop",
                "--name",
                name,
                "--out",
                inbox.resolve(name + ".json").toString());
    }

    @Test
    void theReportShowsWhoUnderstoodAndWhatToGoOver() throws IOException {
        Machines.installed(Profile.STACK);
        assertThat(learn("Ada", "enter\nexit\nunlocked\nrival enter\nspin\ngiveup\nfat\n\n")
                        .out())
                .contains("Ada: 1/14 chapters, 1 at par, 0 hints, 0 solutions, 2/2 predictions right");
        learn("Bo", "hint\nenter\nexit\nthin\n");
        learn("Cy", "enter\nexit\nthin\nrestart\nquit\n");
        assertThat(instructor.run("report", inbox.toString()).text())
                .contains(
                        "score thin inflate Ada 2/2 1/1 1/1 Bo 0/1 0/1 · Cy 0/1 0/1 · everyone 2/4 1/3 1/1",
                        "2 of 3 The door: After `me enter`, `me exit`: What will account's header say now? 2 said \"thin\". It was \"unlocked\".",
                        "The door: 1 done, 2 stuck, 1 took hints, 0 read the solution");
        assertThat(HandIn.read(inbox.resolve("Ada.json")).chapters()).noneMatch(HandIn.Score::stuck);
        JsonObject file = JsonParser.parseString(Files.readString(inbox.resolve("Ada.json")))
                .getAsJsonObject();
        assertThat(file.keySet())
                .containsExactly("format", "version", "name", "pack", "chapters", "predictions", "unscored");
        assertThat(file.toString()).doesNotContain(folder.getFileName().toString());
    }

    @Test
    void versionOneOpensWhole() throws IOException {
        receive("a.json", "NAME");
        HandIn.read(inbox.resolve("a.json")).write(folder.resolve("again.json"), false);
        assertThat(Files.readString(folder.resolve("again.json"))).isEqualTo(VERSION_1);
    }

    @Test
    void strayAndDamagedFilesAreNamedAndSkippedAndNamesakesKeptApart() throws IOException {
        receive("a.json", "Wei");
        Files.writeString(
                inbox.resolve("b.json"),
                "\uFEFF" + VERSION_1.replace("NAME", "wei").replace("\n", "\r\n"),
                StandardCharsets.UTF_16LE);
        Files.writeString(inbox.resolve("cut.json"), VERSION_1.substring(0, 150));
        Files.writeString(inbox.resolve("hollow.json"), VERSION_1.replace("\"said\":\"thin\",", ""));
        Files.writeString(inbox.resolve("next.json"), VERSION_1.replace("\"version\":1", "\"version\":4"));
        Files.writeString(inbox.resolve("string.json"), "\"markword-hand-in\"");
        Files.write(inbox.resolve("photo.jpg"), new byte[] {-1, -40, 0});
        Player.Run run = instructor.run("report", inbox.toString(), "--json");
        assertThat(run.status()).isZero();
        assertThat(run.json())
                .extracting(learner -> learner.get("name").getAsString())
                .containsExactly("Wei", "wei");
        assertThat(run.err())
                .contains(
                        "cut.json is a damaged",
                        "hollow.json is a damaged",
                        "next.json comes from a newer",
                        "string.json",
                        "photo.jpg",
                        "a.json, b.json");
    }

    @Test
    void handInsOfAnotherPackAreNamed() throws IOException {
        receive("a.json", "Ada");
        Files.writeString(inbox.resolve("b.json"), VERSION_1.replace("\"workshop\"", "\"other\""));
        assertThat(instructor.run("report", inbox.toString()).err()).contains("several packs: workshop, other");
        Player.Run filtered = instructor.run("report", inbox.toString(), "--pack", "workshop", "--json");
        assertThat(filtered.json()).hasSize(1);
        assertThat(filtered.err()).contains("b.json is from another pack");
    }

    @Test
    void aSolutionThatIsReadAfterWinningIsNoHelp() {
        Machines.installed(Profile.STACK);
        assertThat(learn("Di", "hint\nenter\nexit\nrival enter\nspin\ngiveup\n\nsolution\n")
                        .out())
                .contains("1 hints, 0 solutions");
    }

    @Test
    void aNameStaysTextEverywhere() throws IOException {
        List<String> names = List.of("=1+1", "<b>&", "张伟", "007", "a\\u001b[2J", "O,\\\"Neil");
        for (String name : names) {
            receive(names.indexOf(name) + ".json", name);
        }
        Player.Run run = instructor.run(
                "report",
                inbox.toString(),
                "--csv",
                folder.resolve("r.csv").toString(),
                "--html",
                folder.resolve("r.html").toString());
        String csv = Files.readString(folder.resolve("r.csv"));
        assertThat(csv).startsWith("\uFEFF");
        assertThat(CSVFormat.EXCEL.parse(new StringReader(csv)).getRecords())
                .extracting((CSVRecord row) -> row.get(0))
                .contains("'=1+1", "'<b>&", "张伟", "'007", "O,\"Neil");
        assertThat(Files.readString(folder.resolve("r.html")))
                .contains("&lt;b&gt;&amp;", "张伟")
                .doesNotContain("<b>", "<script", "http:", "https:", "\033");
        assertThat(run.out()).contains("=1+1").doesNotContain("\033");
    }

    @Test
    void nothingOfSomeoneElsesIsOverwritten() throws IOException {
        receive("a.json", "Wei");
        String file = inbox.resolve("a.json").toString();
        assertThat(instructor
                        .run("hand-in", "--pack", "workshop", "--name", "Ada", "--out", file)
                        .status())
                .isEqualTo(2);
        assertThat(instructor
                        .run("report", inbox.toString(), "--csv", file, "--force")
                        .status())
                .isEqualTo(2);
        assertThat(instructor
                        .run("hand-in", "--pack", "workshop", "--name", "Wei", "--out", file)
                        .err())
                .contains("--force");
        assertThat(Files.readString(inbox.resolve("a.json"))).isEqualTo(VERSION_1.replace("NAME", "Wei"));
        instructor.run("hand-in", "--pack", "workshop", "--name", "Wei", "--out", file, "--force");
        assertThat(HandIn.read(Path.of(file)).predictions()).isEmpty();
    }

    @Test
    void aHandInReplacesOneThatItContains() {
        learn("Ada", "hint\nenter\nexit\nunlocked\n");
        assertThat(learn("Ada", "enter\nexit\nthin\nenter\n").status()).isZero();
        assertThat(HandIn.read(inbox.resolve("Ada.json")).predictions()).hasSize(2);
    }

    @Test
    void aHandInKeepsEveryPrediction() throws IOException {
        Files.writeString(
                instructor.home.resolve("progress.jsonl"),
                "{\"format\":\"markword-progress\",\"version\":1}\n" + """
                {"predicted":{"chapter":"door","concept":"bias","question":"q","said":"a","seen":"b","profile":"stack","jdk":17}}
                """.repeat(20_000));
        instructor.run(
                "hand-in", "--name", "Ada", "--out", inbox.resolve("a.json").toString());
        assertThat(HandIn.read(inbox.resolve("a.json")).predictions()).hasSize(20_000);
    }

    @Test
    void aReportWritesBothFilesOrNeither() throws IOException {
        receive("a.json", "Ada");
        String csv = folder.resolve("r.csv").toString();
        Path html = Files.writeString(folder.resolve("r.html"), "my notes");
        assertThat(instructor
                        .run("report", inbox.toString(), "--csv", csv, "--html", html.toString())
                        .status())
                .isEqualTo(2);
        assertThat(Path.of(csv)).doesNotExist();
        assertThat(html).hasContent("my notes");
        assertThat(instructor
                        .run("report", inbox.toString(), "--csv", csv, "--html", csv)
                        .err())
                .contains("named twice");
        instructor.run("report", inbox.toString(), "--csv", csv, "--html", html.toString(), "--force");
        assertThat(html).content(UTF_8).contains("Ada");
    }

    @Test
    void theReportSaysWhoHasNotHandedIn() throws IOException {
        receive("a.json", "张伟");
        Path roster = Files.writeString(
                inbox.resolveSibling("class.csv"), "学号,姓名\r\n1,张伟\r\n2,李娜\r\n", Charset.forName("GBK"));
        assertThat(instructor
                        .run("report", inbox.toString(), "--roster", roster.toString())
                        .err())
                .contains("--encoding");
        assertThat(instructor
                        .run("report", inbox.toString(), "--roster", roster.toString(), "--encoding", "GBK")
                        .text())
                .contains("Not handed in (1): 李娜");
    }

    @Test
    void theReportEndsOnTheClassesStateMachine() throws IOException {
        Machines.installed(Profile.STACK);
        learn("Ada", "enter\nexit\nunlocked\n");
        learn("Bo", "enter\nexit\nthin\n");
        learn("Cy", "enter\nexit\n0\n");
        Path page = folder.resolve("r.html");
        assertThat(instructor
                        .run("report", inbox.toString(), "--html", page.toString())
                        .text())
                .containsPattern("The class's state machine .*◀\\S*1/2");
        assertThat(page).content(UTF_8).contains("<svg", ">1/2</text>");
    }

    @Test
    void oneWhoPlayedAnotherPackIsNamedAndLeftOutOfTheTables() throws IOException {
        receive("a.json", "Ada");
        receive("b.json", "Bo");
        Files.writeString(
                inbox.resolve("c.json"),
                VERSION_1
                        .replace("NAME", "Cy")
                        .replace("workshop", Player.story().id()));
        Player.Run run = instructor.run("report", inbox.toString());
        assertThat(run.err()).contains("To see what Cy did, add --pack story");
        assertThat(run.text()).contains("in 90 minutes", "Hand-ins: 2").doesNotContain("Cy");
        assertThat(instructor.run("report", inbox.toString(), "--json").json()).hasSize(3);
    }
}

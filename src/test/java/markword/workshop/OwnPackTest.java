package markword.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import markword.Player;
import markword.lab.LabId;
import markword.story.Folder;
import markword.story.Pack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An instructor's round with a pack of their own: making it, playing it, handing it in and reading the report. */
class OwnPackTest {
    private static final String MAIN_FIRST = """
            public class Bank
            {
                public static void main(String[] args) throws Exception
                {
                    Thread a = new Thread(Bank::add, "a");
                    Thread b = new Thread(Bank::add, "b");
                    a.start();
                    b.start();
                    a.join();
                    b.join();
                    assert total == 2 : "total: " + total;
                }

                static int total;

                static void add()
                {
                    int seen = total;
                    total = seen + 1;
                }
            }
            """;
    private static final String SOLVED = "enter\nrival exit\nfat\nexit\n\n\nB\n";

    @TempDir
    Path folder;

    private Path pack;
    private Path inbox;
    private Player instructor;
    private Player learner;

    @BeforeEach
    void start() throws IOException {
        pack = Files.createDirectory(folder.resolve("desk")).resolve("lesson");
        inbox = Files.createDirectories(folder.resolve("mail/in"));
        instructor = new Player(folder.resolve("instructor"));
        learner = new Player(folder.resolve("learner"));
        instructor.run("new", pack.toString());
    }

    private void edit(String file, String from, String to) throws IOException {
        String text = Files.readString(pack.resolve(file));
        assertThat(text).containsPattern(from);
        Files.writeString(pack.resolve(file), text.replaceAll(from, to));
    }

    private Player.Run add(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Bank.java"), source);
        return instructor.run("new", pack.toString(), "--from", file.toString());
    }

    private Player.Run handIn(String... options) {
        List<String> command = new ArrayList<>(List.of(
                "hand-in", "--name", "Ada", "--out", inbox.resolve("ada.json").toString()));
        command.addAll(List.of(options));
        return learner.run(command.toArray(String[]::new));
    }

    private String page(String... command) throws IOException {
        Path page = folder.resolve("page.html");
        Files.deleteIfExists(page);
        instructor.run(
                Stream.concat(Stream.of(command), Stream.of(page.toString())).toArray(String[]::new));
        return Files.readString(page);
    }

    @Test
    void aProgramIsAddedToAPackWithTheThreadStartsOutsideItsMarks() throws IOException {
        assertThat(add(MAIN_FIRST).text()).contains("Added a chapter");
        assertThat(pack.resolve("pack.yaml")).content(UTF_8).contains("# ", "  - my-puzzle\n  - bank\n");
        assertThat(pack.resolve("bank/Bank.java"))
                .content(UTF_8)
                .containsSubsequence(
                        "// repair: from here",
                        "static int total",
                        "total = seen + 1",
                        "// repair: to here",
                        "a.start()");
        assertThat(instructor.run("check", pack.toString(), "--trust").text()).contains("No problems");
        assertThat(add(MAIN_FIRST.replace("== 2", "> 1")).err()).contains("--force");
        assertThat(instructor
                        .run(
                                "new",
                                pack.toString(),
                                "--from",
                                folder.resolve("Bank.java").toString(),
                                "--force")
                        .text())
                .contains("Wrote the chapter afresh");
    }

    @Test
    void aProgramWithNothingToRepairIsSaidToHaveNone() throws IOException {
        Player.Run run = add("""
                public class Bank {
                    static int total;
                    public static void main(String[] args) throws Exception {
                        Thread a = new Thread(() -> total++);
                        a.start();
                        total++;
                        a.join();
                        assert total == 2;
                    }
                }""");
        assertThat(run.text()).contains("The chapter has no repair");
        assertThat(pack.resolve("bank/chapter.yaml")).content(UTF_8).doesNotContain("- repair");
    }

    @Test
    void namesMayBeChineseAndChoicesLettered() throws IOException {
        edit("pack.yaml", "(?m)^title: .*", "title：并发：第三讲");
        edit("my-puzzle/chapter.yaml", "state: fat", "state: 重量级锁");
        edit("my-puzzle/chapter.yaml", "state: blocked", "state: 阻塞");
        edit("my-puzzle/chapter.yaml", "concept: deflation", "concept: 锁降级");
        edit("my-puzzle/chapter.yaml", "answer: 2", "answer: B");
        edit("my-puzzle/en.md", "(?m)^1\\. ", "A. ");
        edit("my-puzzle/en.md", "(?m)^2\\. ", "B. ");
        edit("my-puzzle/en.md", "answer later 2", "answer later B");
        assertThat(instructor.run("check", pack.toString()).text()).contains("No problems");
        learner.type(SOLVED, "--pack", pack.toString());
        assertThat(handIn().out()).contains("2/2 predictions right");
        assertThat(instructor.run("worksheet", "--pack", pack.toString()).out()).contains("并发：第三讲");
    }

    @Test
    void aWorksheetIsAPageWithTheJavaAndOnlyItsKeyHasTheAnswers() throws IOException {
        add(MAIN_FIRST);
        edit("pack.yaml", "(?m)^title: .*", "title: Locks <b> & keys");
        edit(
                "bank/chapter.yaml",
                "prints: \\[]",
                "patches: [{\"static void add\": \"static synchronized void add\"}]\n      answer: 1");
        edit("bank/en.md", "## debrief", "1. Lock it\n\n## patch 1\n\nIt holds.\n\n## debrief");
        assertThat(page("worksheet", "--pack", pack.toString()))
                .startsWith("<!")
                .contains("Locks &lt;b&gt; &amp; keys", "total = seen + 1", "<svg", "@media print")
                .doesNotContain("synchronized", "0x3704 exit", "rival exit", "<b>");
        assertThat(page("worksheet", "--key", "--pack", pack.toString())).contains("static synchronized void add");
    }

    @Test
    void thePackThatWasPlayedIsHandedInAndTheReportFindsIt() {
        assertThat(learner.type(SOLVED + "\n".repeat(5), "--pack", pack.toString())
                        .text())
                .contains("markword hand-in --name");
        Player.Run run = handIn();
        assertThat(run.out()).contains("1/1 chapters");
        assertThat(run.err()).contains("Handing in the pack that you played");
        assertThat(new Player(folder.resolve("stranger"))
                        .run("report", inbox.toString())
                        .err())
                .contains("was not found", "--pack");
        instructor.run("check", pack.toString());
        Player.Run report = instructor.run("report", inbox.toString());
        assertThat(report.err()).isEmpty();
        assertThat(report.text()).contains("Ada 2/2").doesNotContain("solution:");
    }

    @Test
    void whoeverHasPlayedTwoPacksMustSayWhich() {
        learner.type("hint\n", "--pack", "workshop");
        learner.type(SOLVED, "--pack", pack.toString());
        Player.Run run = handIn();
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--pack workshop", "lesson");
        assertThat(handIn("--pack", "interview").err()).contains("Nothing has been played in interview");
        assertThat(inbox).isEmptyDirectory();
        assertThat(handIn("--pack", "workshop").status()).isZero();
    }

    @Test
    void aKitsPackIsEveryCommandsDefault() {
        learner.with("MARKWORD_KIT_PACK", pack.toString());
        assertThat(learner.run("chapters").out()).contains("my-puzzle").doesNotContain("door");
        assertThat(learner.run("chapters", "--pack", "story").out()).contains("door");
    }

    @Test
    void anInventedQuestionIsNamedAndNotScored() throws IOException {
        learner.type(SOLVED, "--pack", pack.toString());
        handIn();
        Path file = inbox.resolve("ada.json");
        Files.writeString(file, Files.readString(file).replace("\"later\"", "\"made-up\""));
        Player.Run report = instructor.run("report", inbox.toString(), "--pack", pack.toString());
        assertThat(report.err()).contains("ada.json has answers to questions that its pack does not ask");
        assertThat(report.text()).contains("Ada 1/1");
    }

    @Test
    void aRepairIsShownAsADiffInTextAndNeverRun() throws IOException {
        add(MAIN_FIRST);
        String[] play = {"play", "bank", "--pack", pack.toString(), "--trust"};
        learner.type("a\nb\nb\na\n\n", play);
        Path repair = learner.home
                .resolve("repairs")
                .resolve(Pack.read(new Folder.OnDisk(pack), LabId.names()).id())
                .resolve("bank/Bank.java");
        Files.writeString(
                repair,
                Files.readString(repair).replace("static void add()", "static synchronized void add() /* <script> */"));
        handIn();
        assertThat(page("report", inbox.toString(), "--pack", pack.toString(), "--html"))
                .contains("Ada: not accepted", "static synchronized void add() /* &lt;script&gt; */")
                .doesNotContain("<script");
    }
}

package markword.program;

import static markword.program.Programs.fields;
import static markword.program.Programs.printed;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import markword.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs of more than one file, and those that are compiled already. */
class ManyFilesTest {
    private static final String ACCOUNT = """
        package bank.model;
        public class Account {
            public synchronized void deposit() { }
            public synchronized void pay(Account to) { to.deposit(); }
        }""";
    private static final String BANK = """
        package bank;
        import bank.model.*;
        public class Bank {
            public static void main(String[] args) throws Exception {
                Account a = new Account(), b = new Account();
                Thread other = new Thread(() -> a.pay(b));
                other.start();
                if (args.length > 0) other.join();
                b.pay(a);
                System.out.println(String.join("", args));
            }
        }""";

    @TempDir
    Path home;

    private String save(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Programs.file(home, name, text);
    }

    private String bank() throws IOException {
        save("src/bank/model/Account.java", ACCOUNT);
        return save("src/bank/Bank.java", BANK);
    }

    @Test
    void theOtherFilesAreFoundFromThePackageAndABrokenOneIsNoObstacle() throws IOException {
        String bank = bank();
        save("src/bank/Broken.java", "package bank; class Broken { oops");
        save("src/bank/other.java", "package bank; class other { oops");
        Files.write(home.resolve("src/bank/model/a.java"), new byte[] {(byte) 0xcb, (byte) 0xf8});
        Player player = new Player(home);
        assertThat(player.run("hunt", bank).text())
                .contains("A deadlock", "Account.java:4 public synchronized void pay", "at line Account.java:3");
        assertThat(player.run("watch", bank, "--", "x").text())
                .containsSubsequence("7 main starts", "Account.java:", "4 Thread-0 enters a");
        assertThat(player.run("watch", "--json", bank, "--", "x").json())
                .filteredOn(line -> fields(line, "event").equals("enter"))
                .first()
                .satisfies(line -> assertThat(fields(line, "line", "file"))
                        .startsWith("4 ")
                        .endsWith("Account.java"));
    }

    @Test
    void aClassThatSharesAnothersFileIsFoundAndComesBeforeTheJdks() throws IOException {
        save("Lesson1.java", "public class Lesson1 { } class Lock { public String toString() { return \"own\"; } }");
        String file = save(
                "Lesson2.java",
                "public class Lesson2 { public static void main(String[] a) { System.out.println(new Lock()); } }");
        assertThat(printed(new Player(home).run("watch", "--json", file))).containsExactly("own");
    }

    @Test
    void aFileThatIsNeededAndCannotBeReadIsNamed() throws IOException {
        String bank = bank();
        Files.writeString(home.resolve("src/bank/model/Account.java"), ACCOUNT + "// 账户", Charset.forName("GBK"));
        assertThat(new Player(home).run("hunt", bank).err()).contains("Account.java is not UTF-8", "--encoding GBK");
        assertThat(new Player(home).run("hunt", bank, "--encoding", "GBK").text())
                .contains("A deadlock");
    }

    @Test
    void compiledClassesGetTheHooksToo() throws IOException {
        String bank = bank();
        String classes = home.resolve("classes").toString();
        String jar = home.resolve("bank.jar").toString();
        assertThat(run(
                                "javac",
                                "-g",
                                "-d",
                                classes,
                                "-sourcepath",
                                home.resolve("src").toString(),
                                bank)
                        + run("jar", "cfe", jar, "bank.Bank", "-C", classes, "."))
                .isZero();
        Player player = new Player(home);
        assertThat(player.run("watch", jar, "--", "paid").text())
                .contains("Account.java: 4 Thread-0 enters a", "out │ paid");
        assertThat(player.run("watch", "--main", "bank.Bank", "--class-path", classes, "--", "pa", "id")
                        .text())
                .contains("Thread-0 enters a", "out │ paid");
        assertThat(player.run("hunt", save("Alone.java", BANK), "--class-path", jar)
                        .text())
                .contains("A deadlock", "at line Account.java:3");
        assertThat(player.run("watch", jar, "--main", "bank.Nobody").err()).contains("no class bank.Nobody");
        assertThat(player.run("watch", save("bad.jar", "text")).err()).contains("bad.jar is not a jar");
        assertThat(player.run("watch").err()).contains("Name a Java file or a jar");
    }

    private static int run(String tool, String... arguments) {
        return java.util.spi.ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments);
    }

    @Test
    void aChapterIsMadeOfAllItsFiles() throws IOException {
        String pack = home.resolve("pack").toString();
        Player player = new Player(home);
        assertThat(player.run("new", pack, "--from", bank()).err()).isEmpty();
        assertThat(Files.readString(Path.of(pack, "bank", "Bank.java")))
                .containsSubsequence("package bank;", "repair: from here", "void pay", "repair: to here", "void main");
        assertThat(player.run("check", pack).status()).isZero();
    }
}

package markword.program;

import static markword.program.Programs.printed;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import markword.Machines;
import markword.Player;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs as they come out of a blog. */
class PastesTest {
    @TempDir
    Path home;

    private Player.Run watch(String text, String... options) {
        return new Player(home)
                .run(Stream.concat(
                                Stream.of("watch", "--json", Programs.file(home, "from-a-blog.java", text)),
                                Stream.of(options))
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        public static void main(String[] a) { System.out.println(new Box().n + new ArrayList<>().size()); } class Box { int n = 7; } | 7 | a class round the code; imports for ArrayList
        AtomicInteger n = new AtomicInteger(6); show(n.incrementAndGet()); void show(int i) { out.println(i); } | 7 | a main method
        @Test public void test() throws Exception { TimeUnit.MILLISECONDS.sleep(1); System.out.println(7); } | 7 | @Test
        class A { public static void main（String【】 a） { System.out.println(“（7）” + "；" + '，')； } } // ） | （7）；， | ASCII punctuation
        class A {\u00a0public static void main(String[] a) {\u3000System.out.println("a\u00a0b".length()); } } | 3 | ASCII punctuation
        import lombok.SneakyThrows; class A implements Runnable { @SneakyThrows public void run() { throw new Exception("7"); } public static void main(String[] a) { try { new A().run(); } catch (Exception e) { System.out.println(e.getMessage()); } } } | 7 | @SneakyThrows
        import lombok.extern.slf4j.Slf4j; @Slf4j(topic = "c.A") class A { public static void main(String[] a) { log.debug("{} and {}", 7, new int[] {8}); } } | [main] DEBUG 7 and [8] | a logger
        import org.slf4j.*; class A { static Logger l = LoggerFactory.getLogger(A.class); public static void main(String[] a) { l.info("7"); } } | INFO 7 | a logger
        package p; import no.such.Thing; class B { } package p; import java.util.List; class A { public static void main(String[] a) { System.out.println(List.of(7)); } } | [7] | pasted together
        class A { public static void main(String[] a) { System.out.println(ClassLayout.class.getSimpleName()); } } | ClassLayout | imports for ClassLayout
        """)
    void whatIsMissingIsSuppliedAndSaid(String paste, String prints, String said) throws IOException {
        Player.Run run = watch(paste);
        assertThat(printed(run)).as(run.err()).singleElement().asString().endsWith(prints);
        assertThat(run.err()).contains("Supplied", said);
        assertThat(Files.readString(home.resolve("from-a-blog.java"))).isEqualTo(paste);
    }

    @Test
    void everyLineKeepsItsNumberInEveryCommand() {
        String file = Programs.file(home, "Paste.java", """
            static int sold;
            @SneakyThrows(
                InterruptedException.class)
            public static void main（String[] args） {
                new Thread(() -> sold++).start();
                TimeUnit.MILLISECONDS.sleep(1);
                synchronized (args) { log.info("{}", sold); }
            }""");
        Player player = new Player(home);
        assertThat(player.run("hunt", file).text())
                .contains("A data race on sold", "5 new Thread(() -> sold++)", "7 synchronized (args)");
        assertThat(player.run("watch", file).text()).contains("7 main enters args");
        assertThat(player.run("compare", file).text()).contains("7 main enter args");
        assertThat(player.run("lab", "layout", file).text()).contains("Paste: ");
    }

    @Test
    void whatCannotBeSuppliedGetsOnePlainMessageAheadOfJavacs() {
        String undeclared =
                "public static void main(String[] args) {\nList<String> all = null;\nsynchronized (monitor) { } }";
        assertThat(watch(undeclared).err())
                .containsSubsequence(
                        "line 3 uses monitor, which is declared neither",
                        "from-a-blog.java:3: error: cannot find symbol")
                .doesNotContain("class List");
        assertThat(watch(undeclared, "--lang", "zh-Hans").err()).contains("第 3 行用到了 monitor");
        assertThat(watch("import com.acme.Clock; class A { Clock c; }").err())
                .contains("imports com.acme.Clock, which is not here", "--class-path");
        assertThat(watch("class A { void f() { } } }\nvoid g() { }").err())
                .contains("does not compile")
                .doesNotContain("public class");
    }

    @Test
    void aProgramThatNeedsANewerJavaGetsOneAndIsToldSo() {
        Machines.jdk(25);
        Assumptions.assumeTrue(Runtime.version().feature() < 21 || Boolean.getBoolean("markword.everyJdk"));
        Player.Run run = watch(
                "class A { public static void main(String[] a) throws Exception { Thread.startVirtualThread(() -> System.out.println(7)).join(); } }");
        assertThat(printed(run)).containsExactly("7");
        assertThat(run.err()).contains("needs a newer Java than", "runs on JDK 25");
        assertThat(printed(watch("class A { void main() { System.out.println(7); } }")))
                .containsExactly("7");
        assertThat(watch("class A { Object o = Thread.ofVirtual(); }", "--java", System.getProperty("java.home"))
                        .err())
                .contains("line 1 needs a newer Java");
    }
}

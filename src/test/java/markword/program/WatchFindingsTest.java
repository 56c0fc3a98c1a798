package markword.program;

import static java.util.stream.Collectors.joining;
import static markword.program.Programs.fields;
import static markword.program.Programs.last;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import markword.Player;
import markword.program.watch.WatchFinding;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WatchFindingsTest {
    private static final Map<String, String> WORDS = Map.of(
            "class-init", "static initialiser",
            "nested-monitor", "a waits on y at line 4, and still holds x",
            "own-pool", "queued in that same pool",
            "read-to-write", "holds its read lock");

    @TempDir
    Path home;

    static Stream<Arguments> programs() {
        return Stream.of(
                Arguments.of(
                        "a circle of monitors, while a heart goes on beating",
                        "deadlock [[\"a\",\"b\"]] deadlock",
                        """
                        Object x = new Object(), y = new Object(); CyclicBarrier both = new CyclicBarrier(2);
                        go("a", () -> { synchronized (x) { both.await(); synchronized (y) { } } });
                        go("b", () -> { synchronized (y) { both.await(); synchronized (x) { } } });
                        while (true) Thread.sleep(100);"""),
                Arguments.of(
                        "a circle through a ReentrantLock and a join", "deadlock [[\"main\",\"a\"]] deadlock", """
                        Lock lock = new ReentrantLock(); lock.lock(); go("a", lock::lock).join();"""),
                Arguments.of("a circle through a monitor inside the JDK", "deadlock [[\"main\",\"a\"]] deadlock", """
                        Vector<Integer> list = new Vector<>(); synchronized (list) { go("a", () -> list.add(1)).join(); }"""),
                Arguments.of("a circle through re-entry after a wait", "deadlock [[\"a\",\"main\"]] deadlock", """
                        Object x = new Object(), y = new Object();
                        until(go("a", () -> { synchronized (x) { synchronized (y) { y.wait(); } } }), Thread.State.WAITING);
                        synchronized (y) { y.notify(); synchronized (x) { } }"""),
                Arguments.of("a notify that came too early", "stuck [] never-notified", """
                        Object bell = new Object(); synchronized (bell) { bell.notify(); bell.wait(); }"""),
                Arguments.of("a notify on the wrong object", "stuck [] notified-elsewhere never-notified", """
                        Object x = new Object(), y = new Object();
                        until(go("a", () -> { synchronized (x) { x.wait(); } }), Thread.State.WAITING);
                        synchronized (y) { y.notify(); }"""),
                Arguments.of("a spare notify, while a waiter is woken in its turn", "finished []", """
                        Object x = new Object(), y = new Object();
                        until(go("a", () -> { synchronized (x) { x.wait(); } }), Thread.State.WAITING);
                        synchronized (y) { y.notify(); } synchronized (x) { x.notify(); }"""),
                Arguments.of("equal literals", "finished [] two-names", """
                        class Oven { final String lock = "busy"; void use() { synchronized (lock) { } } }
                        class Till { final String lock = "busy"; void use() { synchronized (lock) { } } }
                        new Oven().use(); new Till().use();"""),
                Arguments.of("one lock handed to two classes", "finished []", """
                        class Oven { Object lock; void use() { synchronized (lock) { } } }
                        class Till { Object lock; void use() { synchronized (lock) { } } }
                        Oven oven = new Oven(); Till till = new Till(); oven.lock = till.lock = new Object(); oven.use(); till.use();"""),
                Arguments.of("a counter that is its own lock", "finished [] reassigned", """
                        class Counter { Integer count = 0; void add() { synchronized (count) { count++; } } }
                        new Counter().add();"""),
                Arguments.of("a lock left by a thread that has ended", "stuck [] left-locked", """
                        Lock lock = new ReentrantLock(); go("a", lock::lock).join(); lock.lock();"""));
    }

    static Stream<Arguments> hangs() {
        return Stream.of(
                Arguments.of(
                        "two static initialisers that need each other",
                        "deadlock [[\"a\",\"b\"]] deadlock class-init",
                        """
                        class Meet { static final Phaser BOTH = new Phaser(2); }
                        class Salt { static int n = Meet.BOTH.arriveAndAwaitAdvance() + Pepper.n;
                            static class Pepper { static int n = Meet.BOTH.arriveAndAwaitAdvance() + Salt.n; } }
                        go("a", () -> Salt.n++); go("b", () -> Salt.Pepper.n++);"""),
                Arguments.of(
                        "an initialiser that joins a thread which needs its class",
                        "deadlock [[\"main\",\"a\"]] deadlock class-init",
                        """
                        class Salt { static int n; static { try { go("a", () -> n++).join(); } catch (Exception e) { } } }
                        Salt.n++;"""),
                Arguments.of("an initialiser that is only slow", "finished []", """
                        class Salt { static int n; static { go("a", () -> n++); for (long t = System.nanoTime(); System.nanoTime() - t < 1e9; ) { } } }
                        Salt.n++;"""),
                Arguments.of("a wait that keeps an outer lock", "stuck [] nested-monitor never-notified", """
                        Object x = new Object(), y = new Object();
                        until(go("a", () -> { synchronized (x) { synchronized (y) { y.wait(); } } }), Thread.State.WAITING);
                        synchronized (x) { }"""),
                Arguments.of("a task that waits for its own pool", "stuck [] own-pool", """
                        ExecutorService pool = Executors.newSingleThreadExecutor();
                        pool.submit(() -> pool.submit(() -> 1).get()).get();"""),
                Arguments.of("a task that waits for one that nobody runs", "stuck []", """
                        ExecutorService pool = Executors.newSingleThreadExecutor();
                        pool.submit(() -> new FutureTask<>(() -> 1).get()); pool.submit(() -> 1).get();"""),
                Arguments.of("a second reader that asks to write", "stuck [] read-to-write", """
                        ReadWriteLock shelf = new ReentrantReadWriteLock(); shelf.readLock().lock();
                        go("a", () -> { shelf.readLock().lock(); shelf.writeLock().lock(); }).join();"""),
                Arguments.of("a writer behind another thread's read", "stuck []", """
                        ReadWriteLock shelf = new ReentrantReadWriteLock(); shelf.readLock().lock();
                        go("a", () -> shelf.writeLock().lock()).join();"""),
                Arguments.of("a pool that was never shut down", "stuck []", """
                        Executors.newFixedThreadPool(1).submit(() -> { });"""),
                Arguments.of("a wait that a timer ends", "finished []", """
                        CountDownLatch rung = new CountDownLatch(1);
                        new Timer(true).schedule(new TimerTask() { public void run() { rung.countDown(); } }, 700);
                        rung.await();"""));
    }

    @Tag("long")
    @ParameterizedTest(name = "{0}")
    @MethodSource({"programs", "hangs"})
    void aProgramIsExplained(String name, String expected, String main) {
        String file =
                Programs.write(home, "public static void main(String[] args) throws Exception {\n" + main + "\n}");
        JsonObject last = last(new Player(home).run("watch", "--json", file));
        WORDS.forEach((kind, words) -> {
            if (expected.contains(kind)) {
                assertThat(new Player(home).run("watch", file).text()).contains(words);
            }
        });
        Stream<String> findings =
                last.getAsJsonArray("findings").asList().stream().map(finding -> fields(finding, "kind"));
        assertThat(Stream.concat(
                                Stream.of(fields(last, "ended", "deadlocks")
                                        .replace("[\"main\",\"a\"]", "[\"a\",\"main\"]")),
                                findings)
                        .collect(joining(" ")))
                .isEqualTo(expected.replace("[\"main\",\"a\"]", "[\"a\",\"main\"]"));
    }

    @Test
    void aProgramThatGoesOnIsEndedWhenTimeIsUp() {
        Player.Run run = new Player(home)
                .run(
                        "watch",
                        "--seconds",
                        "0.2",
                        Programs.write(home, "public static void main(String[] args) { while (true) { } }"));
        assertThat(run.status()).isEqualTo(4);
        assertThat(run.text()).contains("main: still running, at line 2.", "Time was up");
    }

    @Test
    void everyFindingNamesAChapterThatIsThere() {
        assertThat(Player.story().chapters())
                .containsAll(Stream.of(WatchFinding.Kind.values())
                        .map(WatchFinding.Kind::chapter)
                        .toList());
    }
}

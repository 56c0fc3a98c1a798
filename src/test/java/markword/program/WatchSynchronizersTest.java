package markword.program;

import static markword.program.Programs.fields;
import static markword.program.Programs.last;
import static markword.program.Programs.printed;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import markword.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The locks of {@code java.util.concurrent} in a timeline, and a timeline under a flood of output. */
class WatchSynchronizersTest {
    private static final String QUEUEING = """
        static final Lock gate = new ReentrantLock(); static final Condition open = gate.newCondition();
        public static void main(String[] args) throws Exception {
            gate.lock();
            Thread late = go("late", () -> { gate.lock(); open.signal(); gate.unlock(); });
            until(late, Thread.State.WAITING);
            Thread.sleep(30);
            go("hasty", () -> gate.tryLock()).join();
            open.await();
            gate.unlock();
        }""";

    @TempDir
    Path home;

    private Player.Run watch(String members, String... options) {
        return new Player(home)
                .run(Stream.concat(Stream.of("watch", Programs.write(home, members)), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void theTimelineSaysWhoWaitedForWhomAndHowLong() {
        assertThat(watch(QUEUEING).text())
                .containsSubsequence(
                        "main takes gate",
                        "late queues for gate, which main holds",
                        "hasty gives up on gate",
                        "main awaits open",
                        "late takes gate, after",
                        "ms behind main",
                        "late signals open",
                        "late gives back gate",
                        "main goes on from open",
                        "gate: ReentrantLock",
                        "late waited",
                        "for main, at line 5");
    }

    @Test
    void jsonHasTheEventsAndTheTimes() {
        Player.Run run = watch(QUEUEING, "--json");
        assertThat(run.json().stream()
                        .filter(line -> fields(line, "thread").equals("late"))
                        .map(line -> fields(line, "event", "holder")))
                .startsWith("queued main", "lock main", "signal null", "unlock null");
        JsonObject gate = last(run).getAsJsonArray("locks").get(0).getAsJsonObject();
        assertThat(fields(gate, "name", "synchronizer", "entries")).isEqualTo("gate ReentrantLock 2");
        assertThat(List.of(
                        gate.get("waited_ms").getAsDouble(), gate.get("held_ms").getAsDouble()))
                .allMatch(millis -> millis >= 30);
    }

    @Test
    void eachKindOfSynchronizerIsToldInItsOwnWords() {
        assertThat(watch("""
            public static void main(String[] args) throws Exception {
                ReadWriteLock book = new ReentrantReadWriteLock(); Semaphore seats = new Semaphore(1); CountDownLatch done = new CountDownLatch(1); StampedLock stamps = new StampedLock();
                book.readLock().lock(); book.readLock().unlock(); book.writeLock().lock();
                seats.acquire(); Runnable finish = done::countDown; finish.run(); done.await(); stamps.unlockWrite(stamps.writeLock());
                book.readLock().unlock();
            }""").text())
                .containsSubsequence(
                        "takes the read lock of book",
                        "takes the write lock of book",
                        "takes a permit of seats",
                        "counts done down",
                        "awaits done",
                        "gives back the write lock of stamps",
                        "and gets IllegalMonitorStateException")
                .doesNotContain("markword");
    }

    @Test
    void aFloodIsCutDownAndNothingNewInItIsLost() {
        String flood = """
            public static void main(String[] args) {
                for (int i = 0; i < 20_000; i++) synchronized (args) { System.out.println(i == 9_000 ? "something else" : "line " + i); }
            }""";
        Player.Run run = watch(flood);
        assertThat(run.out().lines().count()).isLessThan(400);
        assertThat(run.text())
                .containsSubsequence(
                        "line 100",
                        "lines left out",
                        "something else",
                        "lines left out",
                        "line 19999",
                        "Entered 20,000 times");
        assertThat(watch(flood, "--every-line").out().lines().count()).isGreaterThan(20_000);
        assertThat(printed(watch(flood, "--json"))).hasSize(20_000);
    }
}

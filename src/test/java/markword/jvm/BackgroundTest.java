package markword.jvm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackgroundTest {
    @Test
    void jdksAreFoundWhileEveryWorkerOfTheCommonPoolIsBusy(@TempDir Path cache) throws InterruptedException {
        int workers = ForkJoinPool.getCommonPoolParallelism();
        CountDownLatch busy = new CountDownLatch(workers);
        Semaphore done = new Semaphore(0);
        for (int i = 0; i < workers; i++) {
            ForkJoinPool.commonPool().execute(() -> {
                busy.countDown();
                done.acquireUninterruptibly();
            });
        }
        try {
            busy.await();
            List<Jdk> own = List.of(JdkSearch.own());
            assertEquals(own, new Jdks(own, cache).newestFirst());
        } finally {
            done.release(workers);
        }
    }
}

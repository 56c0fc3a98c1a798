public class StartingGun {
    // repair: from here
    static final Object line = new Object();
    static int laps;

    static int awaitOrders() {
        synchronized (line) {
            try {
                while (laps == 0) line.wait();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
            return laps;
        }
    }

    static void fire(int howMany) {
        synchronized (line) {
            laps = howMany;
            line.notifyAll();
        }
    }
    // repair: to here

    static void run(int expected) {
        int told = awaitOrders();
        assert told == expected : "laps: " + told;
    }

    public static void main(String[] args) throws Exception {
        Thread[] crew = {
            new Thread(() -> run(3), "me"),
            new Thread(() -> run(3), "0x3704"),
            new Thread(() -> fire(3), "third")};
        for (Thread thread : crew) thread.start();
        for (Thread thread : crew) thread.join();
    }
}

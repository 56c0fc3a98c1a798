public class Tally {
    // repair: from here
    static final Object book = new Object();
    static int cups;

    // Each thread has a number of its own, 0 or 1.
    static void drank(int who, int more) {
        synchronized (book) { cups += more; }
    }

    // It is asked only when everyone has gone home.
    static int total() { return cups; }
    // repair: to here

    public static void main(String[] args) throws Exception {
        Thread[] crew = {
            new Thread(() -> drank(0, 5), "me"),
            new Thread(() -> { drank(1, 1); drank(1, 2); }, "0x3704")};
        for (Thread thread : crew) thread.start();
        for (Thread thread : crew) thread.join();
        assert total() == 8 : "cups: " + total();
    }
}

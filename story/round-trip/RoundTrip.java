public class RoundTrip {
    static class Order {
        private int boxes;
        Order(int boxes) { this.boxes = boxes; }
        synchronized int boxes() { return boxes; }
    }

    static class Van { int load; }

    // repair: from here
    static int tickets;

    static synchronized int nextTicket() { return ++tickets; }

    static int ship(Order order, Van van) {
        synchronized (order) {
            synchronized (van) {
                load(order, van, order.boxes());
                return nextTicket();
            }
        }
    }
    // repair: to here

    static void load(Order order, Van van, int boxes) {
        assert Thread.holdsLock(order) && Thread.holdsLock(van);
        van.load += boxes;
    }

    public static void main(String[] args) throws Exception {
        Order small = new Order(2);
        Order large = new Order(9);
        Van mine = new Van();
        Van his = new Van();
        int[] got = new int[2];
        Thread[] crew = {
            new Thread(() -> got[0] = ship(small, mine), "me"),
            new Thread(() -> got[1] = ship(large, his), "0x3704")};
        for (Thread thread : crew) thread.start();
        for (Thread thread : crew) thread.join();
        assert mine.load == 2 && his.load == 9;
        assert got[0] + got[1] == 3 && got[0] * got[1] == 2;
    }
}

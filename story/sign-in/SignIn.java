public class SignIn {
    static class Badge { int number; }

    // repair: from here
    static final Object desk = new Object();
    static int swipes;

    static void swipe(Badge badge) {
        synchronized (desk) {
            synchronized (badge) { stamp(badge, badge.hashCode()); }
            swipes++;
        }
    }

    static int total() { return swipes; }
    // repair: to here

    static void stamp(Badge badge, int number) {
        assert Thread.holdsLock(badge) : "stamped without its lock";
        badge.number = number;
    }

    public static void main(String[] args) throws Exception {
        Badge mine = new Badge();
        Badge his = new Badge();
        Thread[] crew = {
            new Thread(() -> swipe(mine), "me"),
            new Thread(() -> { swipe(his); swipe(his); }, "0x3704")};
        for (Thread thread : crew) thread.start();
        for (Thread thread : crew) thread.join();
        assert total() == 3 : "swipes: " + total();
        assert mine.number == mine.hashCode() : "the wrong number";
    }
}

package markword.probe.schedule.model;

/** Sixty-four-bit digests of states. They are added up, so that a part can be taken out again. */
public final class Hashes {
    private Hashes() {}

    public static long mix(long a, long b) {
        long x = scramble(a + 0x9e3779b97f4a7c15L) + b * 0xd1342543de82ef95L;
        return scramble(x ^ b >>> 29);
    }

    public static long mix(long a, long b, long c) {
        return mix(mix(a, b), c);
    }

    public static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = scramble(hash * 31 + text.charAt(i));
        }
        return hash;
    }

    private static long scramble(long value) {
        long x = (value ^ value >>> 32) * 0xbf58476d1ce4e5b9L;
        x = (x ^ x >>> 29) * 0x94d049bb133111ebL;
        return x ^ x >>> 32;
    }
}

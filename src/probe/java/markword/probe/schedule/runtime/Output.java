package markword.probe.schedule.runtime;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.StandardCharsets;
import markword.probe.schedule.model.Hashes;
import markword.probe.schedule.model.Kind;
import markword.probe.schedule.model.Knowledge;

/** What one run has printed. */
public final class Output {
    private static final int LONGEST = 64 * 1024;

    /** One for all runs. It sends each byte to the run of the thread that wrote it. */
    public static final class Stream extends PrintStream implements Kind.Printer {
        public Stream(boolean kept) throws UnsupportedEncodingException {
            super(
                    new OutputStream() {
                        @Override
                        public void write(int oneByte) {
                            ScheduledThread me = ScheduledThread.of(Thread.currentThread());
                            if (kept && me != null) {
                                me.run.output.add(oneByte);
                            }
                        }
                    },
                    false,
                    "UTF-8");
        }

        @Override
        public void close() {}
    }

    public long hash;
    /** Digests its lines, in whatever order. */
    private long linesHash;

    private long lineHash;
    private final byte[] expected;
    /** How much of the expected text it ends with, or all of it once that has been printed. */
    private int matched;

    public boolean cut;
    public int lines;
    private byte[] bytes = new byte[64];
    private int length;

    Output(byte[] expected) {
        this.expected = expected;
    }

    public static void install() throws UnsupportedEncodingException, InterruptedException {
        System.setOut(new Stream(true));
        System.setErr(new Stream(false));
        // Once two threads have printed, the streams have no bias left to revoke in the middle of a run.
        Runnable rehearsal = () -> {
            System.out.printf("%d%n", 0);
            System.err.println();
        };
        rehearsal.run();
        Thread second = new Thread(rehearsal);
        second.start();
        second.join();
    }

    private void add(int oneByte) {
        hash = Hashes.mix(hash, oneByte);
        linesHash += oneByte == '\n' ? Hashes.mix(lineHash, 1) : 0;
        lineHash = oneByte == '\n' ? 0 : Hashes.mix(lineHash, oneByte);
        matched = lacksTheExpected() ? longestMatch((byte) oneByte) : matched;
        cut |= length == LONGEST;
        lines += oneByte == '\n' ? 1 : 0;
        if (length == bytes.length && !cut) {
            byte[] longer = new byte[2 * length];
            System.arraycopy(bytes, 0, longer, 0, length);
            bytes = longer;
        }
        if (!cut) {
            bytes[length++] = (byte) oneByte;
        }
    }

    private int longestMatch(byte next) {
        for (int kept = matched; kept >= 0; kept--) {
            int same = 0;
            while (same < kept && expected[same] == expected[matched - kept + same]) {
                same++;
            }
            if (same == kept && expected[kept] == next) {
                return kept + 1;
            }
        }
        return 0;
    }

    public boolean lacksTheExpected() {
        return matched < expected.length;
    }

    /** As much of it as is part of a state. */
    long digest(Knowledge.Printing wanted) {
        if (wanted == Knowledge.Printing.IGNORED) {
            return matched;
        }
        return wanted == Knowledge.Printing.LINES ? Hashes.mix(linesHash, lineHash, matched) : hash;
    }

    public int length() {
        return length;
    }

    public String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }
}

package markword.probe.schedule;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What one run has printed. */
final class Output {
    private static final int LONGEST = 64 * 1024;

    /** One for all runs. It sends each byte to the run of the thread that wrote it. */
    static final class Stream extends PrintStream {
        Stream(boolean kept) throws UnsupportedEncodingException {
            super(
                    new OutputStream() {
                        @Override
                        public void write(int oneByte) {
                            if (kept && Thread.currentThread() instanceof ScheduledThread) {
                                ((ScheduledThread) Thread.currentThread()).run.output.add(oneByte);
                            }
                        }
                    },
                    false,
                    "UTF-8");
        }

        @Override
        public void close() {}
    }

    long hash;
    boolean cut;
    int lines;
    private byte[] bytes = new byte[64];
    private int length;

    static void install() throws UnsupportedEncodingException, InterruptedException {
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
        cut |= length == LONGEST;
        lines += oneByte == '\n' ? 1 : 0;
        if (length == bytes.length && !cut) {
            bytes = Arrays.copyOf(bytes, 2 * length);
        }
        if (!cut) {
            bytes[length++] = (byte) oneByte;
        }
    }

    int length() {
        return length;
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }
}

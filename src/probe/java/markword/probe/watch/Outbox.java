package markword.probe.watch;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import markword.probe.Cells;
import markword.probe.Protocol;

/** The lines on their way to the game. Its caller holds the {@link SpinLock}. */
final class Outbox {
    /** A pipe takes this much in one piece, so the JVM's own printing cannot land in the middle of a line. */
    static final int WHOLE = 4096;

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final byte[] buffer = new byte[WHOLE];
    private int length;

    /** Once the JVM is shutting down, nobody may be left to flush. */
    boolean unbuffered;

    void add(Cells.Builder line) {
        byte[] bytes = line.framed();
        if (length + bytes.length > WHOLE) {
            flush();
        }
        if (bytes.length > WHOLE || unbuffered) {
            write(bytes, bytes.length);
        } else {
            System.arraycopy(bytes, 0, buffer, length, bytes.length);
            length += bytes.length;
        }
    }

    void flush() {
        int count = length;
        length = 0;
        write(buffer, count);
    }

    private void write(byte[] bytes, int count) {
        try {
            out.write(bytes, 0, count);
        } catch (IOException gameIsGone) {
            File jar = new File(System.getProperty(Protocol.Watch.OWN_JAR, ""));
            File folder = jar.getParentFile();
            if (jar.delete() && folder != null) {
                folder.delete();
            }
            Runtime.getRuntime().halt(1);
        }
    }
}

package markword.cli.context;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.apache.commons.io.output.ProxyOutputStream;

/** Standard output, whose failure ends the command. A {@link PrintWriter} would note it and go on. */
public final class CheckedOutput extends ProxyOutputStream {
    /** The disk is full, or the reader has gone. */
    public static final class Lost extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Lost(IOException cause) {
            super(cause);
        }
    }

    CheckedOutput(OutputStream out) {
        super(out);
    }

    @Override
    protected void handleIOException(IOException e) {
        // What is still in the buffers has nowhere to go, and must not fail a second time.
        out = OutputStream.nullOutputStream();
        throw new Lost(e);
    }
}

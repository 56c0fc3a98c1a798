package markword.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import markword.cli.context.Host;
import markword.text.UserError;

/** Keeps the whole trace of a fault of the game's own, for the bug report. */
final class FaultFile {
    private FaultFile() {}

    /** Returns what to tell the player. */
    static UserError keep(Throwable fault, Host host, List<String> arguments) {
        StringWriter report = new StringWriter();
        PrintWriter lines = new PrintWriter(report);
        lines.println("markword " + Main.version() + ": " + String.join(" ", arguments));
        Stream.of("java.version", "java.vendor", "os.name", "os.arch", "native.encoding")
                .forEach(property -> lines.println(property + "=" + System.getProperty(property)));
        fault.printStackTrace(lines);
        try {
            Path file =
                    Files.createTempFile(Files.createDirectories(host.folders().data()), "fault-", ".txt");
            Files.writeString(file, report.toString());
            return new UserError("error.internal", fault, file);
        } catch (IOException | UserError nowhere) {
            return new UserError("error.internal-unsaved", report);
        }
    }
}

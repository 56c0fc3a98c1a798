package markword.play;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import markword.terminal.Screen;

/** Opens a file in the player's own editor. */
final class Editor {
    private static final Pattern TAKES_A_LINE = Pattern.compile("(.*/)?(nano|pico|n?vim?|emacs|micro|joe)( .*)?");

    private Editor() {}

    /**
     * Whether it ran. One that has a window of its own may come back at once, and its saves are seen later.
     *
     * @param command as the shell would take it, with any options
     */
    static boolean open(String command, Path file, int line, Screen screen) {
        screen.flush();
        String atLine = TAKES_A_LINE.matcher(command).matches() ? command + " +" + line : command;
        List<String> shell = File.separatorChar == '\\'
                ? List.of("cmd", "/c", command + " \"%MARKWORD_FILE%\"")
                : List.of("sh", "-c", atLine + " \"$MARKWORD_FILE\"");
        ProcessBuilder builder = new ProcessBuilder(shell).inheritIO();
        builder.environment().put("MARKWORD_FILE", file.toString());
        try {
            return builder.start().onExit().join().exitValue() == 0;
        } catch (IOException noSuchShell) {
            return false;
        }
    }
}

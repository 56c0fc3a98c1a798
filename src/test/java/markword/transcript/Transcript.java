package markword.transcript;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import markword.FutureJdk;
import markword.Machines;
import markword.Player;
import markword.jvm.JdkSearch;

/** What some commands printed on one JDK, with whatever differs from run to run masked. */
final class Transcript {
    private static final Path FOLDER = Path.of("src/test/resources/transcripts");
    /** What real children sent in the variants that race or measure time. These are played back, and the rest run. */
    private static final Path LAB_RUNS = Path.of("src/test/resources/lab-runs").toAbsolutePath();

    private static final List<Map.Entry<String, String>> MASKS = List.of(
            Map.entry(
                    "0x(?!0000000|00007f2190|7f2190|00007f1122|7f1122)\\p{XDigit}{5,}|0x0000000(?!0000000)\\p{XDigit}{9}",
                    "0x_"),
            Map.entry("(?<![\\d.])(17|25)(\\.\\d+)+(-\\w+)?", "$1._"),
            Map.entry("(\"pid\"|\"cores\"):\\d+", "$1:_"),
            Map.entry(
                    "(?m)(micromamba|mamba|conda) create [^\"\n]*|mkdir -p [^\"\n]*|brew install [^\"\n]*", "INSTALL"),
            Map.entry("(?m)^ Running .*\n", ""),
            Map.entry("(?s)Question 1 of .*?(?=\n \"Now the practical)", "(random questions)"),
            Map.entry("\\d+ of 6 right", "_ of 6 right"),
            Map.entry("(?s)(Your revision sheet \\[Enter]).*", "$1"));

    private final Player player;
    private final Path jdk;
    private final StringBuilder text = new StringBuilder();

    Transcript(Path home, int feature) {
        jdk = FutureJdk.scripted("played-back-" + feature, """
                for word do
                    [ "$last" = markword.probe.LabMain ] && lab=$word
                    [ "$last" = "$lab" ] && [ -f '%1$s'/"$lab-$word.txt" ] && exec cat '%1$s'/"$lab-$word.txt"
                    last=$word
                done
                exec '%2$s' "$@"
                """.formatted(
                                LAB_RUNS, Machines.jdk(feature).java()))
                .home();
        Machines.HERE.allInstalled(JdkSearch.find(jdk, Map.of()).get(0));
        player = new Player(home).with("MARKWORD_JDKS", jdk.toString());
    }

    void type(String input, String command) {
        String home = player.home.toString();
        String[] words = command.isEmpty()
                ? new String[0]
                : command.replace("HOME", home).split(" ");
        note(command, player.type(input.replace("HOME", home), words));
    }

    void play(String moves, String... command) {
        note(String.join(" ", command), player.solve(moves, command));
    }

    private void note(String command, Player.Run run) {
        text.append("$ markword " + command + "\n" + run.out() + run.err() + "[status " + run.status() + "]\n\n");
    }

    void attach(String file) throws IOException {
        text.append("$ cat " + file + "\n"
                + Files.readString(player.home.resolve(file)).replace("\r", "") + "\n");
    }

    void assertIs(String name) throws IOException {
        String seen = text.toString().replace(player.home.toString(), "HOME").replace(jdk.toString(), "JDK");
        for (Map.Entry<String, String> mask : MASKS) {
            seen = seen.replaceAll(mask.getKey(), mask.getValue());
        }
        seen = seen.lines()
                .map(line -> line.matches(".*(0x_|\\._|[┌└]).*")
                        ? line.replaceAll("(?<=\\S) {2,}", "  ").replaceAll("─{2,}", "──")
                        : line)
                .collect(joining("\n", "", "\n"));
        Path file = FOLDER.resolve(name + ".txt");
        if (Boolean.getBoolean("markword.accept")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, seen);
        }
        if (!unwrapped(seen).equals(unwrapped(Files.readString(file)))) {
            assertThat(seen).as(file.toString()).isEqualTo(Files.readString(file));
        }
    }

    /** Where a line breaks depends on the length of what was masked. */
    private static String unwrapped(String text) {
        return text.replaceAll("\\s+", "").replaceAll("─+", "─");
    }
}

package bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Plays a few moves, and draws the board as the game sent it into the README's picture. */
public final class Picture {
    private static final List<String> LINES = List.of("enter", "exit", "1", "rival enter", "spin", "giveup", "fat");
    private static final Pattern ROW = Pattern.compile("\033\\[(\\d+);1H(.*?)\033\\[K");
    private static final Pattern RUN = Pattern.compile("\033\\[([\\d;]+)m(.*?)\033\\[0m|([^\033]+)");
    private static final Map<String, String> COLOURS =
            Map.of("31", "#ff7b72", "32", "#7ee787", "33", "#f2cc60", "35", "#d2a8ff", "36", "#79d8e6", "2", "#8b949e");
    private static final String PAPER = "#0d1117";
    private static final String INK = "#e6edf3";
    private static final int CELL_WIDTH = 9;
    private static final int CELL_HEIGHT = 19;

    private Picture() {}

    /** @param args the file to write */
    public static void main(String[] args) throws Exception {
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-size="15" \
                font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">
                <rect width="100%%" height="100%%" rx="8" fill="%s"/>
                """.formatted(82 * CELL_WIDTH, 25 * CELL_HEIGHT, PAPER));
        try (Seat seat = new Seat(Files.createTempDirectory("markword-picture"), "./markword", "play", "door")) {
            for (String line : LINES) {
                seat.type(line);
            }
            // Ctrl-L has every row sent again.
            seat.press("\f", "The door");
            ROW.matcher(seat.sent).results().forEach(row -> row(svg, Integer.parseInt(row.group(1)), row.group(2)));
        }
        Files.writeString(Path.of(args[0]), svg + "</svg>\n");
    }

    /** Each run of text is given its own place and length, so that the columns line up in any font. */
    private static void row(StringBuilder svg, int row, String sent) {
        int x = CELL_WIDTH;
        int y = row * CELL_HEIGHT + 4;
        for (MatchResult run : RUN.matcher(sent).results().toList()) {
            String text = run.group(3) == null ? run.group(2) : run.group(3);
            List<String> codes =
                    run.group(1) == null ? List.of("0") : List.of(run.group(1).split(";"));
            String colour = COLOURS.getOrDefault(codes.get(codes.size() - 1), INK);
            int width = text.length() * CELL_WIDTH;
            if (codes.contains("7")) {
                svg.append(String.format(
                        Locale.ROOT,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"18\" fill=\"%s\"/>\n",
                        x,
                        y - 14,
                        width,
                        colour));
                colour = PAPER;
            }
            if (!text.isBlank()) {
                svg.append(String.format(
                        Locale.ROOT,
                        "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=\"%s\"%s>%s</text>\n",
                        x,
                        y,
                        width,
                        colour,
                        codes.contains("1") ? " font-weight=\"bold\"" : "",
                        text.replace("&", "&amp;").replace("<", "&lt;").replace(' ', '\u00a0')));
            }
            x += width;
        }
    }
}
